import { allTiles, type Grid, tileOf } from "@salient/ecs-core";
import { classes } from "@salient/shell";
import { Picture, standsUpright } from "@salient/shell/board";
import type { VNode } from "preact";
import { covers, isRandom } from "../rules/skills.ts";
import type { CreatureRow, DuelTables, Skill } from "../schema.ts";
import { AURAS, CREATURES } from "./art/creatures.ts";
import { ITEMS } from "./art/props.ts";
import { describeArea } from "./words.ts";
import "./creature-card.css";

const FIGURES = {
  hp: { label: "HP", art: ITEMS.heart },
  attack: { label: "Attack", art: ITEMS.sword },
  speed: { label: "Speed", art: ITEMS.boots },
  energy: { label: "Energy", art: ITEMS.battery },
};

/** A figure beside the picture of the item that raises it. */
export function Stat(props: {
  readonly name: keyof typeof FIGURES;
  readonly value: number | string;
}): VNode {
  const { label, art } = FIGURES[props.name];
  return (
    <span class="duel-stat">
      <Picture frame={art} />
      <span class="duel-stat-label">{label}</span> <b class="figure">{props.value}</b>
    </span>
  );
}

/** A row of the creatures table, as the content of a card or a button. */
export function CreatureCard(props: {
  readonly row: CreatureRow;
  readonly tables: DuelTables;
}): VNode {
  const { name, art, hp, attack, speed, energy, skill } = props.row;
  return (
    <span class="duel-card" style={{ "--aura": AURAS[art] }}>
      <Picture class="duel-card-art" frame={CREATURES[art]} />
      <span class="duel-card-name figure">{name}</span>
      <span class="duel-card-stats">
        <Stat name="hp" value={hp} />
        <Stat name="attack" value={attack} />
        <Stat name="speed" value={speed} />
        <Stat name="energy" value={`+${energy}`} />
      </span>
      <span class="duel-card-skill">
        <AreaDiagram skill={skill} isUpright={standsUpright(props.tables.rules)} />
        <span>
          <b class="figure">{skill.name}</b> hits {describeArea(skill, props.tables)}.
        </span>
      </span>
    </span>
  );
}

const DIAGRAM: Grid = { shape: "square", width: 9, height: 9 };
const SAMPLE_COLUMNS = [0, 2, 3, 6, 8];

function AreaDiagram(props: { readonly skill: Skill; readonly isUpright: boolean }): VNode {
  const { skill, isUpright } = props;
  const { width } = DIAGRAM;
  const centre = tileOf(DIAGRAM, [width >> 1, width >> 1]);
  const isHit = (tile: number): boolean =>
    isRandom(skill) ? SAMPLE_COLUMNS.includes(tile % width) : covers(DIAGRAM, skill, centre, tile);
  const squares = (tiles: readonly number[]): string =>
    tiles.map((tile) => `M${tile % width} ${Math.floor(tile / width)}h.82v.82h-.82z`).join("");
  return (
    <svg
      class={classes(isUpright && "is-upright")}
      viewBox={`0 0 ${width} ${width}`}
      aria-hidden="true"
    >
      <path d={squares(allTiles(DIAGRAM))} fill="#ffffff1a" />
      <path d={squares(allTiles(DIAGRAM).filter(isHit))} fill="var(--aura)" />
      <path d={squares([centre])} fill="#fff" />
    </svg>
  );
}
