import { contractAt, contractFilesAmong, type ContractReading } from "./contract.js";
import { governingContract } from "./governing-contract.js";
import { changesOf, type Scene, view } from "./scene.js";

/** The contract before and after the task's edit of it. Nothing if the task leaves it alone. */
export const contractEditOf = view(
  (scene: Scene): { before: ContractReading; after: ContractReading; file: string } | undefined => {
    const { task, ask, contract } = scene;
    const { files, mergeBase } = changesOf(scene);
    const [file] = contractFilesAmong(
      contract,
      files.map(({ path }) => path),
    );
    if (file === undefined || governingContract(scene).whose !== "base") return undefined;
    // What the base has added since the task began is not something that the task took away.
    const [before, after] = ask.all(
      () => contractAt(ask, mergeBase),
      () => contractAt(ask, task.content),
    );
    return { before, after, file };
  },
);
