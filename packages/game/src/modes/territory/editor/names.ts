// The names by which one part of a mission speaks of another.
import type { Json } from "@salient/ecs-core";
import { valueAt } from "@salient/runtime/kit";
import { type MapFile, mapMembers, type Path, PIECE_LISTS } from "./map-file.ts";

export type NameKind = "area" | "piece" | "objective" | "trigger";

/** The keys whose text names something of each kind. */
const MENTIONS: Readonly<Record<NameKind, readonly string[]>> = {
  area: ["area"],
  piece: ["named", "lost"],
  objective: ["done", "failed", "reveal", "complete", "fail", "objective"],
  trigger: ["trigger"],
};

export function kindMentionedBy(key: Path[number] | undefined): NameKind | undefined {
  return (Object.keys(MENTIONS) as NameKind[]).find((kind) => MENTIONS[kind].includes(`${key}`));
}

export function namesOf(file: MapFile, kind: NameKind): string[] {
  if (kind === "area") return Object.keys(file.areas ?? {});
  const made = actionsOf(file).map(
    (action) => valueAt(action, ["spawn"]) ?? valueAt(action, ["build"]),
  );
  const names =
    kind === "piece"
      ? [...PIECE_LISTS.flatMap((list) => file[list] ?? []), ...made].map((piece) =>
          valueAt(piece, ["name"]),
        )
      : listOf(file[`${kind}s`]).map((entry) => valueAt(entry, ["id"]));
  return [...new Set(names.filter((name) => typeof name === "string"))];
}

/** Such as "area-3". */
export function freeName(file: MapFile, kind: NameKind): string {
  const taken = new Set(namesOf(file, kind));
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  return `${kind}-${number}`;
}

/** Has whatever spoke of `from` speak of `to`, unless something still goes by the old name. */
export function followRename(file: MapFile, kind: NameKind, from: string, to: string): MapFile {
  if (namesOf(file, kind).includes(from)) return file;
  return mapMembers(file, (key, member) =>
    member === from && MENTIONS[kind].includes(key) ? to : member,
  );
}

export function renameArea(file: MapFile, from: string, to: string): MapFile {
  const entries = Object.entries(file.areas ?? {});
  const areas = Object.fromEntries(entries.map(([id, area]) => [id === from ? to : id, area]));
  return followRename({ ...file, areas }, "area", from, to);
}

export function actionsOf({ triggers }: MapFile): Json[] {
  return listOf(triggers).flatMap((trigger) => listOf(valueAt(trigger, ["then"])));
}

export function listOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}
