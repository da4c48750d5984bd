// Text that is short enough, and plain enough, to be part of an address.
import { bytesToBase64Url, fromBase64 } from "../mods/base64.ts";

const FORMAT = "deflate";
/** A link comes from anyone, and a few kilobytes can unpack to gigabytes. */
const MAX_UNPACKED = 4 * 1024 * 1024;

export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(FORMAT));
  return bytesToBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** Throws if it is not whole. */
export async function unpackText(packed: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_UNPACKED) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([fromBase64(packed)]).stream();
    const unpacked = bytes.pipeThrough(new DecompressionStream(FORMAT)).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    throw new Error(
      size > MAX_UNPACKED
        ? "The link holds too much to be opened. Ask for the file."
        : "The link is cut off or damaged. Ask for it again.",
    );
  }
}
