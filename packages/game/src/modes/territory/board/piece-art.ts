import { NOBODY, type Traits } from "@salient/ecs-core";
import { type Atlas, clamp, type Frame, type Stage } from "@salient/renderer";
import { rowIndex } from "@salient/runtime/kit";
import type { Texture } from "pixi.js";
import type { BuildingIcon, UnitIcon } from "../schema/art-names.ts";
import { BUILDING_ART } from "./art/buildings.ts";
import {
  auraFrame,
  badgeFrame,
  buildingFrame,
  earthworkFrame,
  planeFrame,
  scaffoldFrame,
  shellFrame,
  unitFrame,
} from "./art/piece-frames.ts";
import { type Look, withPicture } from "./art/piece-looks.ts";
import { UNIT_ART, type Weapon } from "./art/units.ts";
import {
  type BuildingFigures,
  chooseBuildingArt,
  chooseUnitArt,
  type UnitFigures,
} from "./art-choice.ts";
import { atlasRoom } from "./pictures/atlas-room.ts";

export interface Roster {
  readonly units: readonly UnitFigures[];
  readonly buildings: readonly BuildingFigures[];
  readonly traits: Traits;
  readonly sides: number;
}

/** Rows with the same icon share a frame. */
function frameName(
  table: string,
  { icon, picture }: Look<string>,
  kind: number,
  side: number,
): string {
  return `${table} ${picture ? kind : icon} ${side}`;
}

/** A mod with hundreds of pictures must still fit on one texture. */
function resolutionFor({ pixelRatio }: Stage, frames: number): number {
  return Math.min(clamp(2 * pixelRatio, 2.5, 3.5), atlasRoom(frames));
}

/** The pictures of one match's pieces, by row of their table and by side. */
export class PieceArt {
  readonly #roster: Roster;
  readonly #units: readonly Look<UnitIcon>[];
  readonly #buildings: readonly Look<BuildingIcon>[];
  readonly #atlas: Atlas;
  /** By side and then by row, because these are read for every piece drawn. */
  readonly #unitTextures: Texture[][] = [];

  constructor(stage: Stage, roster: Roster) {
    this.#roster = roster;
    this.#units = chooseUnitArt(roster.units).map((look, row) =>
      withPicture(look, roster.units[row]),
    );
    this.#buildings = chooseBuildingArt(roster.buildings).map((look, row) =>
      withPicture(look, roster.buildings[row]),
    );
    const frames: Record<string, Frame> = {
      shell: shellFrame(),
      scaffold: scaffoldFrame(),
      earthwork: earthworkFrame(),
      aura: auraFrame(),
    };
    for (let side = NOBODY; side < roster.sides; side++) {
      for (const [kind, look] of this.#buildings.entries())
        frames[frameName("building", look, kind, side)] = buildingFrame(look, side);
      if (side === NOBODY) continue;
      for (const [kind, look] of this.#units.entries())
        frames[frameName("unit", look, kind, side)] = unitFrame(look, side);
      frames[`plane ${side}`] = planeFrame(side);
      frames[`badge ${side}`] = badgeFrame(side);
    }
    this.#atlas = stage.createAtlas(frames, resolutionFor(stage, Object.keys(frames).length));
    for (let side = 0; side < roster.sides; side++) {
      this.#unitTextures.push(
        this.#units.map((look, kind) => this.#atlas.texture(frameName("unit", look, kind, side))),
      );
    }
  }

  unit(kind: number, side: number): Texture {
    return this.#unitTextures[side][kind];
  }

  unitTag(kind: number): string {
    return this.#units[kind].tag;
  }

  weapon(kind: number): Weapon {
    return UNIT_ART[this.#units[kind].icon].weapon;
  }

  building(kind: number, side: number): Texture {
    return this.#atlas.texture(frameName("building", this.#buildings[kind], kind, side));
  }

  buildingKind(id: string): number {
    const kind = rowIndex(this.#roster.buildings, id);
    if (kind < 0) throw new Error(`There is no building "${id}" to draw.`);
    return kind;
  }

  buildingTag(kind: number): string {
    return this.#buildings[kind].tag;
  }

  buildingScale(kind: number): number {
    const { icon, picture } = this.#buildings[kind];
    return picture ? 1 : (BUILDING_ART[icon].scale ?? 1);
  }

  get shell(): Texture {
    return this.#atlas.texture("shell");
  }

  get scaffold(): Texture {
    return this.#atlas.texture("scaffold");
  }

  get earthwork(): Texture {
    return this.#atlas.texture("earthwork");
  }

  get aura(): Texture {
    return this.#atlas.texture("aura");
  }

  get traits(): Traits {
    return this.#roster.traits;
  }

  plane(side: number): Texture {
    return this.#atlas.texture(`plane ${side}`);
  }

  badge(side: number): Texture {
    return this.#atlas.texture(`badge ${side}`);
  }
}
