import type { Frame } from "@salient/renderer";
import { Brush } from "./brush.ts";
import type { BoardParts } from "./scene.ts";

const MOST_PIXELS = 3000;

/** Paints the whole ground as one picture, in the layout's coordinates and `margin` beyond them. */
export function addBackdrop(
  { stage, layout, ground }: BoardParts,
  margin: number,
  paint: (brush: Brush) => void,
): void {
  const backdrop: Frame = {
    width: layout.width + 2 * margin,
    height: layout.height + 2 * margin,
    anchor: { x: margin, y: margin },
    paint(context) {
      context.translate(margin, margin);
      paint(new Brush(context));
    },
  };
  const resolution = Math.min(2, MOST_PIXELS / Math.max(backdrop.width, backdrop.height));
  ground.addChild(stage.createAtlas({ backdrop }, resolution).sprite("backdrop"));
}
