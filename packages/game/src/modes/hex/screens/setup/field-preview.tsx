import { useSignal } from "@preact/signals";
import { allTiles, type Cell, cellOf } from "@salient/ecs-core";
import { clamp, hexLayout, type Layout, sameCell } from "@salient/renderer";
import { pictureUrl, polygon, spokenPlace } from "@salient/shell/board";
import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Recruit, SIDES } from "../../rules/armies.ts";
import type { Opening } from "../../rules/opening.ts";
import { CELL_SIZE } from "../art/field.ts";
import { WARRIORS } from "../art/warriors.ts";
import { LIVERIES } from "../sides.ts";
import { recruitAt } from "./edits.ts";
import { isWallAt } from "./tools.ts";

interface PreviewProps {
  readonly opening: Opening;
  readonly held: Cell | null;
  onPress(cell: Cell): void;
  /** The pointer, still down, has entered another cell. */
  onDrag(cell: Cell): void;
}

const MARGIN = 12;
const ARROWS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The field as it will open, to edit by pointer or keyboard. */
export function FieldPreview({ opening, held, onPress, onDrag }: PreviewProps): VNode {
  const { grid, units } = opening;
  const layout = hexLayout(grid.width, grid.height, CELL_SIZE);
  const onField = ([x, y]: Cell): Cell => [
    clamp(x, 0, grid.width - 1),
    clamp(y, 0, grid.height - 1),
  ];
  const wanted = useSignal<Cell>([1, 0]);
  const cursor = onField(wanted.value);
  const dragged = useRef<Cell | null>(null);

  const follow = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    const toField = event.currentTarget.getScreenCTM()?.inverse();
    const cell = layout.cellAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(toField));
    const last = dragged.current;
    const isPress = event.type === "pointerdown" && event.button === 0;
    dragged.current = event.buttons === 1 && (isPress || last) ? (cell ?? last) : null;
    if (!cell) return;
    if (!sameCell(cell, cursor)) wanted.value = cell;
    if (isPress) onPress(cell);
    else if (dragged.current && !sameCell(cell, last)) onDrag(cell);
  };
  const press = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step) wanted.value = onField([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (event.key === "Enter" || event.key === " ") onPress(cursor);
    else return;
    event.preventDefault();
  };

  const cells = allTiles(grid).map((tile) => cellOf(grid, tile));
  const outlines = (list: readonly Cell[], inset: number): string =>
    list.map((cell) => polygon(layout.outline(cell, inset))).join("");
  const walls = cells.filter((cell) => isWallAt(opening, cell));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
    <div class="hex-preview" role="application" tabIndex={0} aria-label="Field" onKeyDown={press}>
      <svg
        viewBox={`${-MARGIN} ${-MARGIN} ${layout.width + 2 * MARGIN} ${layout.height + 2 * MARGIN}`}
        aria-hidden="true"
        onPointerDown={follow}
        onPointerMove={follow}
      >
        <path d={outlines(cells, -4)} fill="#6b5736" />
        <path d={outlines(cells, 1.5)} fill="#dcc997" />
        <path d={outlines(walls, 1.5)} fill="#101116" stroke="#3a3d4a" stroke-width="2" />
        {held && <path d={outlines([held], 1.5)} fill="#fff" />}
        {units.map((unit) => (
          <Figure key={unit.source.join()} unit={unit} layout={layout} />
        ))}
        <path class="hex-preview-cursor" d={outlines([cursor], 2)} />
      </svg>
      <p class="visually-hidden" aria-live="polite">
        {spokenPlace(cursor)}: {contents(opening, cursor)}
      </p>
    </div>
  );
}

function contents(opening: Opening, cell: Cell): string {
  const unit = recruitAt(opening, cell);
  if (unit) return `${SIDES[unit.owner]} unit`;
  return isWallAt(opening, cell) ? "wall" : "empty";
}

function Figure({ unit, layout }: { readonly unit: Recruit; readonly layout: Layout }): VNode {
  const { x, y } = layout.centre(unit.at);
  const frame = WARRIORS[unit.owner];
  return (
    <>
      <path
        d={polygon(layout.outline(unit.at, 2))}
        fill={LIVERIES[unit.owner].colour}
        opacity="0.4"
      />
      <image
        href={pictureUrl(frame)}
        transform={`translate(${x} ${y}) scale(${unit.owner === 0 ? 1 : -1} 1)`}
        x={-frame.width / 2}
        y={-frame.height * 0.58}
        width={frame.width}
        height={frame.height}
      />
    </>
  );
}
