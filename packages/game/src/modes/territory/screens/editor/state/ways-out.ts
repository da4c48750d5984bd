// Playing a map, hosting it, and handing it to someone else.
import type { Seat } from "@salient/runtime/kit";
import {
  download,
  hostMatch,
  packText,
  type ScenarioMatch,
  startMatch,
  toast,
} from "@salient/shell";
import { type MapFile, nameOfMap, playersOf } from "../../../editor/map-file.ts";
import { territoryMode } from "../../../mode.ts";
import type { TerritoryTypes } from "../../../types.ts";
import type { Draft } from "./draft.ts";
import type { Editor } from "./editor.ts";

export const PAGE = "/editor";
export const LINK_PARAMETER = "map";

/** As the file says, or else a person against bots. */
export function seatsOf(file: MapFile): Seat[] {
  return playersOf(file).map((_, seat) => file.seats?.[seat] ?? (seat === 0 ? "human" : "normal"));
}

/** The map's match. If it has none, the editor shows why. */
export function matchOf(editor: Editor): ScenarioMatch<TerritoryTypes> | undefined {
  const { match } = editor.draft.peek().check();
  if (match) return { ...match, seats: seatsOf(editor.file.peek()) };
  editor.tab.value = "Check";
  toast("The map cannot be played until its errors are mended.", "error");
  return undefined;
}

export function play(editor: Editor): void {
  const match = matchOf(editor);
  const back = { label: "Editor", address: `${PAGE}/${editor.id}` };
  if (match) startMatch(territoryMode.id, match, { back });
}

export function host(editor: Editor): void {
  const match = matchOf(editor);
  if (!match) return;
  const file = editor.file.peek();
  const seats = file.seats ?? match.seats.map(() => "human");
  const { mods } = editor.rules.peek();
  hostMatch(territoryMode.id, { title: nameOfMap(file), match: { ...match, seats }, mods });
}

export function exportMap({ text, value }: Pick<Draft, "text" | "value">): void {
  const words = nameOfMap(value)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["map"];
  download(`${words.join("-")}.json`, text);
}

export async function linkTo({ text }: Draft): Promise<string> {
  return new URL(`#${PAGE}?${LINK_PARAMETER}=${await packText(text)}`, location.href).href;
}
