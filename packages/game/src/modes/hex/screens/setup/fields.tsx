import { listRows } from "@salient/runtime/kit";
import { NumberField, Select } from "@salient/shell";
import type { VNode } from "preact";
import { type Bounds, type HexTables, LIMITS } from "../../schema.ts";

interface FigureProps<Value> {
  readonly name: keyof typeof LIMITS;
  readonly label: string;
  readonly value: Value;
  readonly hideLabel?: boolean;
  onChange(value: Value): void;
}

export function FigureField(props: FigureProps<number>): VNode {
  const [min, max] = LIMITS[props.name];
  return <NumberField {...props} min={min} max={max} />;
}

export function BoundsFields(props: FigureProps<Bounds>): VNode {
  const { label, onChange } = props;
  const [lower, upper] = props.value;
  return (
    <>
      <FigureField
        {...props}
        label={`${label} from`}
        value={lower}
        onChange={(to) => onChange([to, upper])}
      />
      <FigureField
        {...props}
        label={`${label} up to`}
        value={upper}
        onChange={(to) => onChange([lower, to])}
      />
    </>
  );
}

interface TypeProps {
  readonly tables: HexTables;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: string | undefined;
  onChange(type: string | undefined): void;
}

/** No row has an empty id. */
const IN_TURN = "";

/** Chooses a row of `units`. Tables with only one leave nothing to choose. */
export function TypeField({ tables, value, onChange, ...labelled }: TypeProps): VNode | null {
  const rows = listRows(tables.units).map(({ id, name }) => ({ value: id, label: name }));
  if (rows.length === 1) return null;
  return (
    <Select
      {...labelled}
      options={[{ value: IN_TURN, label: "Each type in turn" }, ...rows]}
      value={value ?? IN_TURN}
      onChange={(type) => onChange(type === IN_TURN ? undefined : type)}
    />
  );
}
