import { type Key, keyId } from "../gate/keys.js";

export interface Job {
  installation: number;
  owner: string;
  repo: string;
  key: Key;
}

/** Works on a job. It resolves with how long to wait at least before trying again, or with nothing when done. */
export type Worker = (job: Job) => Promise<{ retryAfterMs: number } | undefined>;

export interface Backlog {
  /** Jobs that wait for their turn or are being worked on. */
  pending: number;
  /** Jobs that wait to be tried again. */
  retrying: number;
}

/** Jobs with one id coalesce while they wait and never run at once; one that is added while it runs, runs again. */
export interface Queue {
  add(job: Job): Promise<void>;
  backlog(): Promise<Backlog>;
  close(): Promise<void>;
}

export const jobId = ({ owner, repo, key }: Job): string => `${owner}/${repo}/${keyId(key)}`;

/** After this many tries, a job is left to the next sweep. */
export const ATTEMPTS = 6;

export const backoffMs = (attempt: number): number => 250 * 4 ** (attempt - 1);
