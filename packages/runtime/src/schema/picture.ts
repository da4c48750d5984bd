// A row's own picture. It travels inside the tables, and so with every save and online match.
import * as z from "zod";

export const PICTURE_LIMITS = { bytes: 64 * 1024, side: 512 } as const;

const DATA_URI = /^data:image\/(png|webp);base64,/;
/** Base64 takes four characters for three bytes. */
const MAX_DATA_LENGTH = Math.ceil(PICTURE_LIMITS.bytes / 3) * 4;
const MAX_PATH_LENGTH = 200;

/** Only such a picture is ever shown. Any other text could be an address, and nothing is fetched. */
export function isEmbeddedPicture(image: unknown): image is `data:${string}` {
  return typeof image === "string" && DATA_URI.test(image);
}

/** A path that stays inside the mod's folder, on any system. */
export function isPicturePath(image: string): boolean {
  const isInside = !/^\/|[\\:\0]/.test(image) && !image.split("/").includes("..");
  return isInside && image.length <= MAX_PATH_LENGTH && /\.(png|webp)$/i.test(image);
}

export const picture = z
  .string()
  .refine(
    (image) => isEmbeddedPicture(image) || isPicturePath(image),
    'Use a PNG or WebP: a path inside the mod\'s folder, such as "art/knight.png", or a data URI.',
  )
  .refine(
    (image) => image.replace(DATA_URI, "").length <= MAX_DATA_LENGTH,
    `A picture has at most ${PICTURE_LIMITS.bytes / 1024} kB.`,
  )
  .meta({
    format: "picture",
    description: "Its own picture, a PNG or WebP. Magenta takes the side's colour.",
  });
