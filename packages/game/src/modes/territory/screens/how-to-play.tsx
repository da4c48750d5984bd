import type { BattleRules } from "@salient/ecs-core";
import { Checkbox } from "@salient/shell";
import type { ComponentChildren, VNode } from "preact";
import { compileRules } from "../compile-rules.ts";
import type { TerritoryTables } from "../schema/tables.ts";
import { showsHints } from "./coach/lesson-context.ts";
import { Portrait } from "./panels/parts.tsx";
import { BUILD_KEYS, blueprints, MORE_CARDS_KEY, RECRUIT_KEYS, SHORTCUTS } from "./shortcuts.ts";
import { counted, figure, incomeOf, points } from "./words.ts";
import "./how-to-play.css";

type Row = readonly ComponentChildren[];

const NONE = "–";

/** The reference. Every figure comes from the active tables. */
export function HowToPlay({ tables }: { readonly tables: TerritoryTables }): VNode {
  const rules = compileRules(tables);
  return (
    <>
      <Basics rules={rules} />
      <Figures tables={tables} rules={rules} />
      <Controls rules={rules} />
      <Checkbox
        label="Show hints at the start of a match"
        value={showsHints.value}
        onChange={(isOn) => {
          showsHints.value = isOn;
        }}
      />
    </>
  );
}

function Basics({ rules }: { readonly rules: BattleRules }): VNode {
  const hq = rules.buildings[rules.hq].name;
  return (
    <>
      <h3>The goal</h3>
      <p>
        Destroy or capture every rival {hq}. If time runs out first, the side with the most
        territory wins: each tile near your buildings counts 1, and each building{" "}
        {rules.buildingPoints}. A tie goes to the healthier {hq}, and then to the richer side.
      </p>
      <h3>Growing</h3>
      <p>
        Buildings pay gold. Capture the grey ones by walking in, and build your own. Builders pay
        when they arrive, and wait there if you cannot. A building lets out{" "}
        {counted(rules.recruitsPerTurn, "recruit")} a turn, and an open tile holds{" "}
        {counted(rules.stackLimit, "unit")}.
      </p>
      <h3>Fighting</h3>
      <ul>
        <li>Units fire by themselves, sharing their damage among the enemy stacks in reach.</li>
        <li>
          <b>Defence comes off all the damage that a tile takes in a turn.</b> A weak attack does
          nothing at all, so mass your fire.
        </li>
        <li>
          A stack's defence is that of its ground and its own building, plus{" "}
          {points(rules.entrench)} for each unit that stood still.
        </li>
        <li>Buildings are harmed only by units that are told to attack them.</li>
        <li>
          An air strike destroys any building but the {hq}, with everyone in it. It costs{" "}
          {figure(rules.strikeCost)} gold, and the next can fly{" "}
          {counted(rules.strikeCooldown, "turn")} later.
        </li>
      </ul>
    </>
  );
}

function Figures({ tables, rules }: { tables: TerritoryTables; rules: BattleRules }): VNode {
  const named = (type: BattleRules["units" | "buildings"][number]): VNode => (
    <>
      <Portrait tables={tables} of={type} side={0} /> {type.name}
    </>
  );
  const bonus = (value: number): string => (value > 0 ? `+${value}` : NONE);
  const units = rules.units.map((type) => {
    const { cost, hp, damage, range, movement } = type;
    return [named(type), figure(cost), points(hp), points(damage), range, movement];
  });
  const buildings = rules.buildings.map((type) => [
    named(type),
    type.cost === null ? NONE : figure(type.cost),
    figure(incomeOf(type)),
    points(type.hp),
    points(type.defence),
    bonus(type.rangeBonus),
    type.capacity,
    type.territoryRadius,
    [
      type.recruits && "recruits",
      type.captureTurns !== null && `captured in ${counted(type.captureTurns, "turn")}`,
      type.spacing > 1 && `${type.spacing} tiles from other income`,
      type.limit !== null && `at most ${type.limit}`,
    ]
      .filter(Boolean)
      .join("; "),
  ]);
  const terrain = rules.terrain.map(({ name, moveCost, defence, rangeBonus, buildable }) => [
    name,
    moveCost || "impassable",
    defence > 0 ? `+${points(defence)}` : NONE,
    bonus(rangeBonus),
    buildable ? "yes" : "no",
  ]);
  return (
    <>
      <Table title="Units" heads="Unit, Cost, Health, Damage, Range, Movement" rows={units} />
      <Table
        title="Buildings"
        heads="Building, Cost, Income, Health, Defence, Range, Holds, Claims, Notes"
        rows={buildings}
      />
      <Table title="Terrain" heads="Ground, Move cost, Defence, Range, Buildable" rows={terrain} />
    </>
  );
}

function Controls({ rules }: { readonly rules: BattleRules }): VNode {
  const cap = (text: string): VNode => <kbd>{text}</kbd>;
  const keys = (letters: string, count: number): VNode =>
    cap([...letters.slice(0, count)].join(" "));
  const gestures = [
    ["Select", "Click, or drag a box", "Tap", "Arrows, then Enter"],
    ["Add to the selection", "Shift-click", "Queue button, then tap", "Shift+Enter"],
    ["Move, capture or attack", "Right-click", "Tap the goal", "Enter on the goal"],
    ["Queue orders", "Hold Shift", "Queue button", "Hold Shift"],
    ["Explain a tile", "Point at it", "Press and hold", "Arrows"],
    ["Pan", "Right-drag, or arrows", "Drag", "Shift+arrows"],
    ["Zoom", "Wheel", "Pinch", "[ and ]"],
  ];
  const commands = [
    [
      "Recruit",
      keys(RECRUIT_KEYS, rules.units.length),
      `With Shift, ${rules.recruitsPerTurn} at once.`,
    ],
    [
      "Build",
      keys(BUILD_KEYS, blueprints(rules).length),
      "Selected units that are free go, or else the nearest one.",
    ],
    [
      "More cards",
      cap(MORE_CARDS_KEY),
      "Go through the cards that a mod leaves without a letter. Enter presses one.",
    ],
    ...Object.values(SHORTCUTS).map(({ label, key, help }) => [label, cap(key), help]),
    ["Groups", cap("1 to 9"), "Recall a group. With Ctrl or Shift, make one."],
    ["Clock", cap("Space"), "Pause. A full stop plays one turn, and + and - set the speed."],
  ];
  return (
    <>
      <Table title="Controls" heads="To, Mouse, Touch, Keyboard" rows={gestures} />
      <Table title="Keys" heads="Command, Key, Effect" rows={commands} />
    </>
  );
}

function Table(props: { title: string; heads: string; rows: readonly Row[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="territory-table" aria-label={props.title} tabIndex={0}>
      <h3>{props.title}</h3>
      <table>
        <thead>
          <tr>
            {props.heads.split(", ").map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
