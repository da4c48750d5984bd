import { Button, Segmented, type SetupProps } from "@salient/shell";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { SIDES } from "../../rules/armies.ts";
import { type Opening, planOpening } from "../../rules/opening.ts";
import type { HexTypes } from "../../rules/world.ts";
import { type HexTables, setupSchema } from "../../schema.ts";
import { ArmyForm } from "./army-form.tsx";
import { wallGrid, withArmy } from "./edits.ts";
import { type EditorProps, FieldEditor } from "./field-editor.tsx";
import { FigureField } from "./fields.tsx";
import "./setup.css";

const WALL_KINDS = [
  { value: "random", label: "Random" },
  { value: "painted", label: "Painted" },
] as const;

export function Setup(props: SetupProps<HexTypes>): VNode {
  const { tables, setup, onChange } = props;
  const opening = useOpening(props);
  return (
    <div class="hex-setup">
      <FieldEditor {...{ setup, opening, onChange }} />
      <FieldForm {...{ tables, setup, opening, onChange }} />
      <div class="hex-armies">
        {SIDES.map((side, owner) => (
          <ArmyForm
            key={side}
            {...{ tables, opening, owner }}
            army={setup[side] ?? {}}
            onChange={(army) => onChange(withArmy(setup, owner, army))}
          />
        ))}
      </div>
    </div>
  );
}

/** The opening of the latest set-up whose figures were in range. The shell reports the faults. */
function useOpening({ tables, setup, seed }: SetupProps<HexTypes>): Opening {
  const inRange = useRef({});
  if (setupSchema.safeParse(setup).success) inRange.current = setup;
  const config = { tables, setup: inRange.current, seed };
  return useMemo(() => planOpening(config), [tables, config.setup, seed]);
}

function FieldForm(props: EditorProps & { readonly tables: HexTables }): VNode {
  const { tables, setup, opening, onChange } = props;
  const { width = opening.grid.width, height = opening.grid.height } = setup;
  const walls = setup.walls ?? tables.rules.walls;
  // Typing "20" passes through "2", which must not cut the painting for good.
  const uncut = useRef<{ readonly opening: Opening; readonly resizedTo: unknown } | null>(null);

  const resize = (size: { width: number; height: number }): void => {
    const source = uncut.current?.resizedTo === walls ? uncut.current.opening : opening;
    const fits = Array.isArray(walls) && setupSchema.safeParse(size).success;
    const resized = fits ? { walls: wallGrid(source, size.width, size.height) } : {};
    uncut.current = Array.isArray(walls)
      ? { opening: source, resizedTo: resized.walls ?? walls }
      : null;
    onChange({ ...setup, ...size, ...resized });
  };
  const clear = (): void =>
    onChange({ ...setup, walls: wallGrid({ ...opening, walls: new Set() }) });
  return (
    <div class="hex-field-form">
      <FigureField
        name="width"
        label="Width"
        value={width}
        onChange={(width) => resize({ width, height })}
      />
      <FigureField
        name="height"
        label="Height"
        value={height}
        onChange={(height) => resize({ width, height })}
      />
      <Segmented
        label="Walls"
        options={WALL_KINDS}
        value={Array.isArray(walls) ? "painted" : "random"}
        onChange={(kind) =>
          onChange({ ...setup, walls: kind === "painted" ? wallGrid(opening) : tables.rules.walls })
        }
      />
      {Array.isArray(walls) ? (
        <Button icon="trash" onClick={clear}>
          Clear walls
        </Button>
      ) : (
        <FigureField
          name="walls"
          label="Walls, per cent"
          value={walls}
          onChange={(share) => onChange({ ...setup, walls: share })}
        />
      )}
    </div>
  );
}
