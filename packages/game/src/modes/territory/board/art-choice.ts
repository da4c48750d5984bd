// Chooses art for the rows of the tables. It needs no DOM.
import {
  BUILDING_ICONS,
  type BuildingIcon,
  TERRAIN_LOOKS,
  type TerrainLook,
  UNIT_ICONS,
  type UnitIcon,
} from "../schema/art-names.ts";
import type { TerrainStyle } from "./terrain/landscape.ts";

interface Row {
  readonly id: string;
  readonly icon?: string | null;
  readonly image?: string;
}

export interface UnitFigures extends Row {
  readonly hp: number;
  readonly damage: number;
  readonly movement: number;
  readonly range: number;
}

export interface BuildingFigures extends Row {
  readonly income: number;
  readonly rangeBonus: number;
  readonly recruits?: boolean | readonly string[];
  readonly cost?: number | null;
  readonly captureTurns?: number | null;
}

export interface TerrainFigures {
  readonly id: string;
  readonly look?: string | null;
  readonly moveCost?: number | null;
  readonly buildable: boolean;
  readonly defence: number;
  readonly rangeBonus: number;
}

export interface Choice<Icon> {
  readonly icon: Icon;
  /** A letter or two to wear, when an earlier row has the same icon. */
  readonly tag: string;
}

export function chooseUnitArt(rows: readonly UnitFigures[]): Choice<UnitIcon>[] {
  return tagged(
    rows,
    assign(rows, UNIT_ICONS, (row) => row.icon, unitCandidates),
  );
}

export function chooseBuildingArt(rows: readonly BuildingFigures[]): Choice<BuildingIcon>[] {
  return tagged(
    rows,
    assign(rows, BUILDING_ICONS, (row) => row.icon, buildingCandidates),
  );
}

const STAINS = [0xc2553a, 0x7a5cc9, 0xf2e9d0, 0x1f2f3a, 0x2bb5a0, 0xe07ab0, 0xf0c020];

export function chooseTerrainArt(rows: readonly TerrainFigures[]): TerrainStyle[] {
  const looks = assign(rows, TERRAIN_LOOKS, (row) => row.look, terrainCandidates);
  return looks.map((look, index) => {
    const repeats = looks.slice(0, index).filter((earlier) => earlier === look).length;
    return { look, stain: repeats ? STAINS[(repeats - 1) % STAINS.length] : null };
  });
}

/** A row gets the art that it names, else the art named as it is, else the fittest that is free. */
function assign<Entry extends { readonly id: string }, Name extends string>(
  rows: readonly Entry[],
  names: readonly Name[],
  wish: (row: Entry) => string | null | undefined,
  candidates: (row: Entry) => Name[],
): Name[] {
  const named = rows.map((row) => names.find((name) => name === (wish(row) ?? row.id)));
  const taken = new Set(named);
  return rows.map((row, index) => {
    const fitting = candidates(row);
    const name = named[index] ?? fitting.find((candidate) => !taken.has(candidate)) ?? fitting[0];
    taken.add(name);
    return name;
  });
}

function tagged<Icon>(rows: readonly Row[], icons: readonly Icon[]): Choice<Icon>[] {
  const worn = new Set<string>();
  return icons.map((icon, index) => {
    if (icons.indexOf(icon) === index) return { icon, tag: "" };
    const letter = /[a-z]/i.exec(rows[index].id)?.[0].toUpperCase() ?? "#";
    let tag = letter;
    for (let number = 2; worn.has(`${icon} ${tag}`); number++) tag = letter + number;
    worn.add(`${icon} ${tag}`);
    return { icon, tag };
  });
}

function unitCandidates({ hp, damage, movement, range }: UnitFigures): UnitIcon[] {
  if (movement >= 4) return range >= 4 ? ["helicopter", "jeep"] : ["jeep", "helicopter"];
  if (hp >= 15) return ["tank"];
  if (range >= 6 && damage >= 4) return ["rocket", "artillery", "mortar"];
  if (damage >= 4) return ["artillery", "mortar", "rocket"];
  if (range >= 4) return ["sniper", "mortar"];
  return hp >= 8 ? ["commander", "soldier"] : ["soldier", "commander"];
}

function buildingCandidates(row: BuildingFigures): BuildingIcon[] {
  if (row.recruits) return ["barracks", "factory"];
  if (row.captureTurns) return ["residential", "factory"];
  if (row.rangeBonus > 0) return ["tower"];
  return row.income > 0 ? ["factory", "bunker"] : ["wall", "sandbags"];
}

function terrainCandidates({
  moveCost,
  buildable,
  defence,
  rangeBonus,
}: TerrainFigures): TerrainLook[] {
  if (!moveCost) return ["water", "lava"];
  if (rangeBonus > 0) return buildable ? ["hills"] : ["mountain"];
  if (defence > 0) return ["forest"];
  if (moveCost > 1) return buildable ? ["desert", "snow"] : ["swamp", "snow"];
  return buildable ? ["plains", "desert", "road"] : ["road", "desert"];
}
