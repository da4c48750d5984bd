import type { Mode } from "@salient/ecs-core";
import {
  isEmbeddedPicture,
  openMod,
  PICTURE_LIMITS,
  picturesNamedIn,
  readMod,
  type SourceFile,
  valueAt,
} from "@salient/runtime";
import { editText } from "./text/edit-text.ts";

/** Pixels a side: about what the board shows at its closest, on a dense screen. */
const KEPT_SIDE = 192;
/** The share of its side that is left after each try to make a picture small enough. */
const SHRINK = 0.75;
/** Base64 takes four characters for three bytes. */
const MAX_URI_LENGTH = (PICTURE_LIMITS.bytes * 4) / 3;

export function isPictureFile({ type }: { readonly type: string }): boolean {
  return type.startsWith("image/");
}

/** A mod as JSON that needs no file beside it. Throws a `FileError` if it cannot be read. */
export function selfContained(mode: Mode, file: SourceFile): string {
  const document = openMod(mode, file);
  if (!file.pictureAt) return document.text;
  const { value, patch } = readMod(mode, document);
  return picturesNamedIn(mode, value).reduce((text, { path }) => {
    const image = valueAt(patch, path);
    return isEmbeddedPicture(image) ? editText({ mode, base: {} }, text, path, image) : text;
  }, document.text);
}

/** Any picture that the browser can read, as the data URI of a PNG that is small enough for a mod. */
export async function embedPicture(file: File): Promise<string> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  });
  const longest = Math.max(bitmap.width, bitmap.height);
  for (let scale = Math.min(1, KEPT_SIDE / longest); ; scale *= SHRINK) {
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(bitmap, 0, 0, width, height);
    const uri = canvas.toDataURL("image/png");
    if (uri.length <= MAX_URI_LENGTH) return uri;
  }
}
