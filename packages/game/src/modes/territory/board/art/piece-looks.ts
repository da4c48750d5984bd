import { pictureOf } from "../pictures/own-pictures.ts";

/** What a row is drawn with: a mod's picture, or else one of the game's. */
export interface Look<Icon> {
  readonly icon: Icon;
  /** A letter or two to wear, when an earlier row looks the same. */
  readonly tag: string;
  readonly picture?: HTMLImageElement;
}

export function withPicture<Icon>(look: Look<Icon>, row: { readonly image?: string }): Look<Icon> {
  const picture = pictureOf(row.image);
  return picture ? { ...look, tag: "", picture } : look;
}
