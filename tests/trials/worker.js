// A worker thread cannot load TypeScript by itself.
import { register } from "tsx/esm/api";

register();

/** The heap's limit does not count typed arrays, where worlds keep most of their state. */
const MAX_BUFFER_BYTES = 1024 * 1024 * 1024;

export default async function run({ module, kind, seed }) {
  const { trial } = await import(module);
  const tally = await trial(kind, seed);
  const { arrayBuffers } = process.memoryUsage();
  if (arrayBuffers > MAX_BUFFER_BYTES) throw new Error(`It took ${arrayBuffers} bytes of buffers.`);
  return tally;
}
