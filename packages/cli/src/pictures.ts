import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { messageOf, PICTURE_LIMITS, printable } from "@salient/runtime";

/** How the two formats begin, read as Latin-1. */
const SIGNATURE = /^(\x89PNG|RIFF.{4}WEBP)/s;

const warned = new Set<string>();

/** Reads the pictures in a mod's folder. One that cannot be used gets a warning, and the game goes on. */
export function picturesBeside(modPath: string): (path: string) => string | undefined {
  return (path) => {
    try {
      return readPicture(dirname(modPath), path).toString("base64");
    } catch (error) {
      const warning = printable(
        `${modPath}: The game's own picture stands in for ${path}. ${causeOf(error)}`,
      );
      if (!warned.has(warning)) console.error(warning);
      warned.add(warning);
      return undefined;
    }
  };
}

function readPicture(folder: string, path: string): Buffer {
  const real = realpathSync(join(folder, path));
  const within = relative(realpathSync(folder), real);
  if (within.split(sep)[0] === ".." || isAbsolute(within))
    throw new Error("It is a link that leads out of the mod's folder.");
  const stats = statSync(real);
  if (stats.size > PICTURE_LIMITS.bytes) {
    const [size, most] = [stats.size, PICTURE_LIMITS.bytes].map((bytes) => Math.ceil(bytes / 1024));
    throw new Error(`It has ${size} kB, and ${most} kB is the most.`);
  }
  const bytes = stats.isFile() ? readFileSync(real) : Buffer.alloc(0);
  if (!SIGNATURE.test(bytes.toString("latin1"))) throw new Error("It is not a PNG or a WebP.");
  return bytes;
}

function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code === "ENOENT"
    ? "There is no such file."
    : messageOf(error);
}
