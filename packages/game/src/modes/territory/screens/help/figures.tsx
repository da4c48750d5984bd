import { type BuildingType, NO_CLASS, type UnitType } from "@salient/ecs-core";
import type { ComponentChildren, VNode } from "preact";
import { terrainPortrait } from "../../board/terrain-portrait.ts";
import { nameOf } from "../../name-of.ts";
import { type TerritoryTables, terrainRows } from "../../schema/tables.ts";
import { contenders, matchup } from "../insight/counters.ts";
import {
  battleFacts,
  blueprintFacts,
  buildingFacts,
  buildingSightFact,
  classFactsOn,
  limitFacts,
  type Rulebook,
  sightFacts,
  trainingFact,
} from "../insight/trait-facts.ts";
import { Portrait } from "../panels/parts.tsx";
import { counted, figure, incomeOf, points } from "../words.ts";
import { Table } from "./table.tsx";

interface Props extends Rulebook {
  readonly tables: TerritoryTables;
}

const NONE = "–";

const bonus = (value: number): string => (value > 0 ? `+${value}` : NONE);

function named(tables: TerritoryTables, type: UnitType | BuildingType, side = 0): VNode {
  return (
    <>
      <Portrait tables={tables} of={type} side={side} /> <span>{type.name}</span>
    </>
  );
}

export function CounterChart({ tables, rules }: Props): VNode | null {
  const types = contenders(rules);
  if (types.length < 2) return null;
  const cell = (own: number, enemy: number): ComponentChildren => {
    const result = matchup(rules, own, enemy);
    return own === enemy ? NONE : <span data-result={result}>{result}</span>;
  };
  return (
    <Table
      title="Counters"
      class="territory-chart"
      heads={["Yours", ...types.map((row) => named(tables, rules.units[row], 1))]}
      rows={types.map((own) => [
        named(tables, rules.units[own]),
        ...types.map((enemy) => cell(own, enemy)),
      ])}
    >
      <p>How equal gold of two units fares on open ground.</p>
    </Table>
  );
}

export function Figures(props: Props): VNode {
  return (
    <>
      <Units {...props} />
      <Buildings {...props} />
      <Terrain {...props} />
      <Factions {...props} />
    </>
  );
}

function Units(book: Props): VNode {
  const { tables, rules, traits } = book;
  return (
    <Table
      title="Units"
      heads={["Unit", "Cost", "Health", "Damage", "Range", "Movement"]}
      rows={rules.units.map((type) => {
        const { cost, hp, damage, range, movement } = type;
        return [named(tables, type), figure(cost), points(hp), points(damage), range, movement];
      })}
      notes={traits.units.map(({ class: kind, upkeep }, row) => [
        tables.units[rules.units[row].id].description,
        kind !== NO_CLASS && `${traits.classes[kind].name}.`,
        ...battleFacts(book, row),
        ...limitFacts(book, row),
        ...sightFacts(book, row),
        trainingFact(book, row),
        upkeep > 0 && `Upkeep ${points(upkeep)} a turn.`,
      ])}
    />
  );
}

function Buildings(book: Props): VNode {
  const { tables, rules, traits } = book;
  return (
    <Table
      title="Buildings"
      heads={["Building", "Cost", "Income", "Health", "Defence", "Range", "Holds", "Claims"]}
      rows={rules.buildings.map((type) => [
        named(tables, type),
        type.cost === null ? NONE : figure(type.cost),
        figure(incomeOf(type)),
        points(type.hp),
        points(type.defence),
        bonus(type.rangeBonus),
        type.capacity,
        type.territoryRadius,
      ])}
      notes={rules.buildings.map((type, row) => [
        tables.buildings[type.id].description,
        type.recruits && !traits.buildings[row].recruitTypes && "Recruits.",
        type.captureTurns !== null && `Captured in ${counted(type.captureTurns, "turn")}.`,
        type.spacing > 1 && `${type.spacing} tiles from other income.`,
        type.limit !== null && `At most ${type.limit}.`,
        ...buildingFacts(book, row),
        buildingSightFact(book, row),
        ...blueprintFacts(book, row),
      ])}
    />
  );
}

function Terrain(book: Props): VNode {
  const { terrain } = book.rules;
  return (
    <Table
      title="Terrain"
      heads={["Ground", "Move cost", "Defence", "Range", "Buildable"]}
      rows={terrain.map(({ name, moveCost, defence, rangeBonus, buildable }, row) => [
        <>
          <img
            class="territory-portrait territory-tile"
            src={terrainPortrait(book.tables, row)}
            alt=""
          />{" "}
          <span>{name}</span>
        </>,
        moveCost || "impassable",
        defence > 0 ? `+${points(defence)}` : NONE,
        bonus(rangeBonus),
        buildable ? "yes" : "no",
      ])}
      notes={terrain.map(({ id }, row) => [
        terrainRows(book.tables)[id].description,
        ...classFactsOn(book, row),
      ])}
    />
  );
}

function Factions({ tables, rules }: Props): VNode | null {
  const names = (
    ids: readonly string[] | undefined,
    types: readonly (UnitType | BuildingType)[],
  ): string => ids?.map((id) => types.find((type) => type.id === id)?.name).join(", ") ?? "all";
  const rows = Object.entries(tables.factions ?? {}).map(([id, row]) => {
    const { startingGold = tables.rules.startingGold, startingUnits = tables.rules.startingUnits } =
      row;
    const troops = Object.entries(startingUnits).map(
      ([unit, count]) => `${count} × ${names([unit], rules.units)}`,
    );
    const opening = [`${figure(startingGold)} gold`, ...troops].join(", ");
    return [
      nameOf(id, row),
      names(row.units, rules.units),
      names(row.buildings, rules.buildings),
      opening,
    ];
  });
  const heads = ["Faction", "Recruits", "Builds", "Starts with"];
  return rows.length > 0 ? <Table title="Factions" heads={heads} rows={rows} /> : null;
}
