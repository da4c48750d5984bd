// The scenario that the editor works on. Every edit is a function from one of these to the next.
import {
  type Cell,
  formatPath,
  type Grid,
  isJsonObject,
  type Json,
  type JsonObject,
  type Problem,
} from "@salient/ecs-core";
import { cell } from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_MAP_SIDE, PLAYER_COUNTS } from "../schema/limits.ts";

export type Path = Problem["path"];

export const MAX_PLAYERS = Math.max(...PLAYER_COUNTS);

const piece = z.object({
  type: z.string(),
  owner: z.int().min(0).nullish(),
  at: cell,
  count: z.number().optional(),
  name: z.string().optional(),
});

const area = z.object({
  at: cell,
  to: cell.optional(),
  radius: z.number().optional(),
  name: z.string().optional(),
});

/** What the board cannot be drawn without. Any other fault is a problem to be mended in the editor. */
const drawable = z.object({
  map: z
    .array(
      z
        .string()
        .min(1)
        .max(2 * MAX_MAP_SIDE),
    )
    .min(1)
    .max(MAX_MAP_SIDE),
  players: z
    .array(z.object({ team: z.number().optional() }))
    .max(MAX_PLAYERS)
    .optional(),
  seats: z.array(z.string()).optional(),
  buildings: z.array(piece).optional(),
  units: z.array(piece).optional(),
  areas: z.record(z.string(), area).optional(),
});

export type Piece = z.infer<typeof piece>;
export type MapFile = JsonObject & z.infer<typeof drawable>;

export const PIECE_LISTS = ["buildings", "units"] as const;
export type PieceList = (typeof PIECE_LISTS)[number];

/** Throws, naming the keys at fault, if there is no telling what is where. */
export function asMapFile(value: JsonObject): MapFile {
  const { error } = drawable.safeParse(value);
  if (!error) return value as MapFile;
  const faults = error.issues.map(
    ({ path, message }) => `${formatPath(path as Path)}: ${message}.`,
  );
  throw new Error(["The map cannot be drawn.", ...faults].join("\n"));
}

/** The short keys come before the map, so that they are seen. */
const KEY_ORDER =
  `$schema mode name description title briefing ruleset seed mod seats players turnLimit
  fog victory map areas buildings units objectives triggers bots`.split(/\s+/);

export function inUsualOrder(file: MapFile): MapFile {
  const first = KEY_ORDER.filter((key) => key in file).map((key) => [key, file[key]]);
  return { ...Object.fromEntries(first), ...file };
}

export function gridOf({ map }: MapFile): Grid {
  return { shape: "square", width: Math.min([...map[0]].length, MAX_MAP_SIDE), height: map.length };
}

export function playersOf({ players = [{}, {}] }: MapFile): NonNullable<MapFile["players"]> {
  return players;
}

export function nameOfMap({ name, title }: JsonObject): string {
  return (
    [name, title].find((text): text is string => typeof text === "string" && text !== "") ??
    "Untitled map"
  );
}

export function isSameCell([x, y]: Cell, other: Cell): boolean {
  return x === other[0] && y === other[1];
}

export function isCell(value: Json | undefined): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** The keys under which a pair of numbers is a tile. */
export const CELL_KEYS: ReadonlySet<string> = new Set(["at", "to", "from", "advance", "look"]);

/** A copy in which `change` has seen each member by its key. Those it keeps are looked into. */
export function mapMembers<Root extends Json>(
  root: Root,
  change: (key: string, member: Json | undefined) => Json | undefined,
): Root {
  if (Array.isArray(root)) return root.map((item) => mapMembers(item, change)) as Json as Root;
  if (!isJsonObject(root)) return root;
  return Object.fromEntries(
    Object.entries(root).map(([key, member]) => {
      const changed = change(key, member);
      return [
        key,
        changed === member && member !== undefined ? mapMembers(member, change) : changed,
      ];
    }),
  ) as Root;
}

/** Every tile that a part of a file names, with the path to it from there. */
export function cellsIn(value: Json | undefined, path: Path = []): { path: Path; at: Cell }[] {
  if (isCell(value) && CELL_KEYS.has(`${path.at(-1)}`)) return [{ path, at: value }];
  if (typeof value !== "object" || value === null) return [];
  const members = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return members.flatMap(([step, member]) => cellsIn(member, [...path, step]));
}

/** A copy with one value changed. `undefined` takes it out of its object or its list. */
export function withValue<Root extends Json>(
  root: Root,
  path: Path,
  value: Json | undefined,
): Root {
  return replaced(root, path, value) as Root;
}

function replaced(
  old: Json | undefined,
  [step, ...rest]: Path,
  value: Json | undefined,
): Json | undefined {
  if (step === undefined) return value;
  if (typeof step === "number") {
    const list: readonly Json[] = Array.isArray(old) ? old : [];
    const item = replaced(list[step], rest, value);
    return item === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, item);
  }
  const object = isJsonObject(old) ? old : {};
  const member = replaced(Object.hasOwn(object, step) ? object[step] : undefined, rest, value);
  if (member !== undefined) return { ...object, [step]: member };
  return Object.fromEntries(Object.entries(object).filter(([key]) => key !== step));
}
