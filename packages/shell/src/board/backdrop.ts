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
  // A whole number: at a fraction, PixiJS may round the size anew, which clears the canvas.
  const resolution = 2 * Math.max(backdrop.width, backdrop.height) <= MOST_PIXELS ? 2 : 1;
  ground.addChild(stage.createAtlas({ backdrop }, resolution).sprite("backdrop"));
}
