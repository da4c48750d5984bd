// The pictures that mods bring. A row whose picture cannot be shown keeps the game's own art.
import { type Signal, signal } from "@preact/signals";
import { isEmbeddedPicture, messageOf, PICTURE_LIMITS } from "@salient/runtime/kit";
import { toast } from "@salient/shell";
import { nameOf } from "../../name-of.ts";
import type { TerritoryTables } from "../../schema/tables.ts";

interface Loading {
  readonly picture: Signal<HTMLImageElement | undefined>;
  /** Settles with the reason why it cannot be shown, if there is one. */
  readonly fault: Promise<string | undefined>;
}

const loadings = new Map<string, Loading>();

/** The picture, once it has loaded. A component that asks too early is drawn again then. */
export function pictureOf(image: string | undefined): HTMLImageElement | undefined {
  return image === undefined ? undefined : loadingOf(image).picture.value;
}

/** Loads every picture of the tables, and tells the player of those that cannot be shown. */
export async function loadPictures({ units, buildings, terrain }: TerritoryTables): Promise<void> {
  const faults: string[] = [];
  for (const [id, row] of [units, buildings, terrain].flatMap((rows) =>
    Object.entries<{ name?: string; image?: string }>(rows),
  )) {
    const fault = row.image && (await loadingOf(row.image).fault);
    if (fault) faults.push(`${nameOf(id, row)} keeps the game's own picture. ${fault}`);
  }
  const more = faults.length > 1 ? ` Pictures that fail too: ${faults.length - 1}.` : "";
  if (faults.length > 0) toast(faults[0] + more, "error");
}

function loadingOf(image: string): Loading {
  const known = loadings.get(image);
  if (known) return known;
  const picture = signal<HTMLImageElement>();
  const fault = load(image).then((loaded): undefined => {
    picture.value = loaded;
  }, messageOf);
  loadings.set(image, { picture, fault });
  return { picture, fault };
}

async function load(image: string): Promise<HTMLImageElement> {
  if (!isEmbeddedPicture(image)) throw new Error(`The file ${image} did not come with the mod.`);
  const picture = new Image();
  // Unlike `decode`, this gives the size before any memory is spent on the pixels.
  await new Promise((resolve, reject) => {
    picture.onload = resolve;
    picture.onerror = () => reject(new Error("The mod's is damaged, or no PNG or WebP."));
    picture.src = image;
  });
  const { naturalWidth: width, naturalHeight: height } = picture;
  const { side } = PICTURE_LIMITS;
  if (Math.max(width, height) <= side) return picture;
  throw new Error(`The mod's has ${width} x ${height} pixels, and ${side} x ${side} is the most.`);
}
