/** For a command that may have given up on a request to GitHub, which would keep the process alive. */
export const printAndExit = (text: string, exitCode = 0): void =>
  void process.stdout.write(`${text}\n`, () => process.exit(exitCode));
