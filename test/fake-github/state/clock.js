const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Real time plus an offset, so that time still passes while a test waits. */
export class Clock {
  #offset = 0;

  /** In milliseconds, but always a whole second, as GitHub's timestamps are. */
  now() {
    return Math.floor((Date.now() + this.#offset) / 1000) * 1000;
  }

  advance(duration) {
    const [, amount, unit] = /^([\d.]+)([smhd])$/.exec(duration) ?? [];
    const ms = typeof duration === "number" ? duration : amount * UNIT_MS[unit];
    if (!(ms >= 0)) throw new Error(`Cannot advance by ${duration}. Give milliseconds, or text such as "15m" or "3d".`);
    this.#offset += ms;
  }
}
