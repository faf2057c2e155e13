import PQueue from "p-queue";
import { tell } from "./output.js";

const AT_ONCE = 4;
const LINE_EVERY = 10;

/** Works through a long list a few at a time, and shows how far it is: in place on a terminal, else now and then. */
export async function withProgress<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const { isTTY } = process.stderr;
  const queue = new PQueue({ concurrency: AT_ONCE });
  let done = 0;
  const step = async (item: Item): Promise<Result> => {
    const result = await work(item);
    const line = `${label} ${++done}/${items.length}`;
    if (isTTY) process.stderr.write(`\r${line}`);
    else if (done % LINE_EVERY === 0 || done === items.length) tell(line);
    return result;
  };
  try {
    return await Promise.all(items.map((item) => queue.add(() => step(item))));
  } finally {
    queue.clear();
    if (isTTY) process.stderr.write("\r\u001B[K");
  }
}
