import { sortedIds } from "@salient/runtime/kit";
import { Button, IconButton, Segmented, SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { rolledCount } from "../../rules/armies.ts";
import type { Opening } from "../../rules/opening.ts";
import {
  type Army,
  boundsOf,
  type HexTables,
  LIMITS,
  type ListedUnit,
  type RolledArmy,
} from "../../schema.ts";
import { LIVERIES } from "../sides.ts";
import {
  asListed,
  hasOwnStarts,
  recruitsOf,
  withType,
  withUsualFigures,
  withUsualStarts,
} from "./edits.ts";
import { BoundsFields, FigureField, TypeField } from "./fields.tsx";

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

function convert(kind: Kind, { tables, opening, owner, army }: ArmyProps): Army {
  const recruits = recruitsOf(opening, owner);
  if (kind === "listed") return recruits.length > 0 ? recruits.map(asListed) : [{}];
  const type = Array.isArray(army) ? undefined : army.type;
  const standard = withType<RolledArmy>({ count: Math.max(1, recruits.length) }, type);
  if (kind === "standard") return standard;
  const { hp, damage, speed } = usualRow(tables, type);
  return { ...standard, hp: boundsOf(hp), damage: boundsOf(damage), speed: boundsOf(speed) };
}

export function ArmyForm(props: ArmyProps): VNode {
  const { owner, army, onChange } = props;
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
        onChange={(kind) => onChange(convert(kind, props))}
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

function Rolls({ tables, opening, army, onChange }: ArmyProps<RolledArmy>): VNode {
  return (
    <>
      <FigureField
        name="count"
        label="Units"
        value={rolledCount(tables, opening.grid, army)}
        onChange={(count) => onChange({ ...withUsualStarts(army), count })}
      />
      <TypeField
        tables={tables}
        label="Type"
        value={army.type}
        onChange={(type) => onChange(withType(army, type))}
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
        <div class="hex-unit-type">
          <TypeField
            tables={tables}
            label={`${label} type`}
            hideLabel
            value={unit.type}
            onChange={(type) => onChange(army.with(index, withType(withUsualFigures(unit), type)))}
          />
        </div>
        <FigureField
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
        <FigureField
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
