import type { VNode } from "preact";
import { Button, IconButton, NumberField, Segmented, SideBadge } from "../../../../app/index.ts";
import { sortedIds } from "../../../shared/rows.ts";
import { type Recruit, rolledCount } from "../../armies.ts";
import type { Opening } from "../../opening.ts";
import {
  type Army,
  type Bounds,
  boundsOf,
  type HexTables,
  LIMITS,
  type ListedUnit,
  type RolledArmy,
} from "../../schema.ts";
import { LIVERIES } from "../sides.ts";
import { asListed, hasOwnStarts, recruitsOf, withUsualStarts } from "./edits.ts";

interface ArmyProps<Of extends Army = Army> {
  readonly tables: HexTables;
  readonly opening: Opening;
  readonly owner: number;
  readonly army: Of;
  onChange(army: Army): void;
}

const KINDS = [
  { value: "standard", label: "Standard" },
  { value: "rolled", label: "Rolled" },
  { value: "listed", label: "Listed" },
] as const;
type Kind = (typeof KINDS)[number]["value"];

const FIGURES = [
  ["hp", "HP"],
  ["damage", "Damage"],
  ["speed", "Speed"],
] as const;

function kindOf(army: Army): Kind {
  if (Array.isArray(army)) return "listed";
  return FIGURES.some(([name]) => army[name] !== undefined) ? "rolled" : "standard";
}

function usualRow({ units }: HexTables, type?: string, index = 0): HexTables["units"][string] {
  const ids = sortedIds(units);
  return (type !== undefined && units[type]) || units[ids[index % ids.length]];
}

function convert(kind: Kind, tables: HexTables, recruits: readonly Recruit[]): Army {
  if (kind === "listed") return recruits.length > 0 ? recruits.map(asListed) : [{}];
  const count = Math.max(1, recruits.length);
  if (kind === "standard") return { count };
  const { hp, damage, speed } = usualRow(tables);
  return { count, hp: boundsOf(hp), damage: boundsOf(damage), speed: boundsOf(speed) };
}

export function ArmyForm(props: ArmyProps): VNode {
  const { tables, opening, owner, army, onChange } = props;
  const { name, colour } = LIVERIES[owner];
  return (
    <fieldset class="hex-army stack" style={{ "--army": colour }}>
      <legend class="figure">
        <SideBadge player={owner} colour={colour}>
          {name} army
        </SideBadge>
      </legend>
      <Segmented
        label={`How the ${name.toLowerCase()} army is made`}
        hideLabel
        options={KINDS}
        value={kindOf(army)}
        onChange={(kind) => onChange(convert(kind, tables, recruitsOf(opening, owner)))}
      />
      {Array.isArray(army) ? <UnitList {...props} army={army} /> : <Rolls {...props} army={army} />}
      {hasOwnStarts(army) && (
        <Button size="small" icon="undo" onClick={() => onChange(withUsualStarts(army))}>
          Usual start cells
        </Button>
      )}
    </fieldset>
  );
}

interface FigureProps<Value> {
  readonly name: keyof typeof LIMITS;
  readonly label: string;
  readonly value: Value;
  readonly hideLabel?: boolean;
  onChange(value: Value): void;
}

export function Figure(props: FigureProps<number>): VNode {
  const [min, max] = LIMITS[props.name];
  return <NumberField {...props} min={min} max={max} />;
}

function BoundsFields(props: FigureProps<Bounds>): VNode {
  const { label, onChange } = props;
  const [lower, upper] = props.value;
  return (
    <>
      <Figure
        {...props}
        label={`${label} from`}
        value={lower}
        onChange={(to) => onChange([to, upper])}
      />
      <Figure
        {...props}
        label={`${label} up to`}
        value={upper}
        onChange={(to) => onChange([lower, to])}
      />
    </>
  );
}

function Rolls({ tables, opening, army, onChange }: ArmyProps<RolledArmy>): VNode {
  return (
    <>
      <Figure
        name="count"
        label="Units"
        value={rolledCount(tables, opening.grid, army)}
        onChange={(count) => onChange({ ...withUsualStarts(army), count })}
      />
      {kindOf(army) === "rolled" && (
        <div class="hex-bounds">
          {FIGURES.map(([name, label]) => (
            <BoundsFields
              key={name}
              {...{ name, label }}
              value={boundsOf(army[name] ?? usualRow(tables, army.type)[name])}
              onChange={(bounds) => onChange({ ...army, [name]: bounds })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function UnitList({ tables, army, onChange }: ArmyProps<ListedUnit[]>): VNode {
  const fields = (unit: ListedUnit, index: number): VNode => {
    const { hp, damage, speed } = { ...usualRow(tables, unit.type, index), ...unit };
    const change = (figures: ListedUnit): void =>
      onChange(army.with(index, { ...unit, ...figures }));
    const label = `Unit ${index + 1}`;
    return (
      <div key={index} class="hex-unit">
        <Figure
          name="hp"
          label={`${label} HP`}
          hideLabel
          value={hp}
          onChange={(hp) => change({ hp })}
        />
        <BoundsFields
          name="damage"
          label={`${label} damage`}
          hideLabel
          value={boundsOf(damage)}
          onChange={(damage) => change({ damage })}
        />
        <Figure
          name="speed"
          label={`${label} speed`}
          hideLabel
          value={speed}
          onChange={(speed) => change({ speed })}
        />
        <IconButton
          icon="trash"
          variant="ghost"
          label={`Remove unit ${index + 1}`}
          disabled={army.length === 1}
          onClick={() => onChange(army.toSpliced(index, 1))}
        />
      </div>
    );
  };
  return (
    <div class="hex-units">
      <div class="hex-unit muted" aria-hidden="true">
        <span>HP</span>
        <span>Damage</span>
        <span>up to</span>
        <span>Speed</span>
      </div>
      {army.map(fields)}
      <Button
        size="small"
        icon="plus"
        disabled={army.length >= LIMITS.count[1]}
        onClick={() => onChange([...army, {}])}
      >
        Add a unit
      </Button>
    </div>
  );
}
