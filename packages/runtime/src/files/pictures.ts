import { isJsonObject, type JsonObject, type Mode } from "@salient/ecs-core";
import { isPicturePath } from "../schema/picture.ts";
import { memberOf, valueAt } from "./shape/shape.ts";
import { rowTablesOf } from "./sheet/row-tables.ts";
import type { SourceFile } from "./text/decode.ts";

/** "RIF", with which a WebP begins, in base64. */
const WEBP_START = "UklG";

export interface NamedPicture {
  /** Its table, row and key. */
  readonly path: readonly [string, string, string];
  /** Relative to the mod's folder. */
  readonly file: string;
}

/** The picture files that a patch names. */
export function picturesNamedIn(mode: Mode, patch: JsonObject): NamedPicture[] {
  return [...rowTablesOf(mode)].flatMap(([table, { properties = {} }]) => {
    const rows = memberOf(patch, table);
    const keys = Object.keys(properties).filter((key) => properties[key].format === "picture");
    return Object.entries(isJsonObject(rows) ? rows : {}).flatMap(([id, row]) =>
      keys.flatMap((key): NamedPicture[] => {
        const file = memberOf(row, key);
        return typeof file === "string" && isPicturePath(file)
          ? [{ path: [table, id, key], file }]
          : [];
      }),
    );
  });
}

/** The patch with its picture files inside it. One that cannot be had stays a path, and is not shown. */
export function withPictures(
  mode: Mode,
  patch: JsonObject,
  pictureAt: SourceFile["pictureAt"],
): JsonObject {
  if (!pictureAt) return patch;
  const embedded: JsonObject = JSON.parse(JSON.stringify(patch));
  for (const { path, file } of picturesNamedIn(mode, patch)) {
    const base64 = pictureAt(file);
    if (base64 === undefined) continue;
    const type = base64.startsWith(WEBP_START) ? "webp" : "png";
    const row = valueAt(embedded, path.slice(0, -1)) as Record<string, string>;
    row[path[2]] = `data:image/${type};base64,${base64}`;
  }
  return embedded;
}
