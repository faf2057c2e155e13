import { hasStatus, isForbidden } from "./errors.js";

/** GitHub answers 403 or 404 for what a token may not see. */
export const unlessHidden = <Value, Hidden>(reading: Promise<Value>, hidden: Hidden): Promise<Value | Hidden> =>
  reading.catch((error: unknown) => {
    if (isForbidden(error) || hasStatus(error, 404)) return hidden;
    throw error;
  });
