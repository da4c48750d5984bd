import { SpritePool } from "@salient/renderer";
import { Container } from "pixi.js";
import { OVERLAY_PAINTERS, type Pen } from "./overlay-painters.ts";
import type { Overlays } from "./overlays.ts";

type Name = keyof Overlays;

const UNDER_PIECES: readonly Name[] = [
  "threat",
  "buildSites",
  "reach",
  "deadZone",
  "auras",
  "orders",
  "rallies",
  "selection",
];
const OVER_PIECES: readonly Name[] = [
  "paths",
  "ghosts",
  "hover",
  "pings",
  "reticle",
  "captions",
  "box",
];

interface Layer {
  readonly name: Name;
  readonly pool: SpritePool;
  shown?: { readonly value: unknown; readonly weight: number };
}

/** Redraws an overlay only when it is given a different value, or the zoom calls for another weight. */
export class OverlayView {
  readonly under = new Container({ isRenderGroup: true });
  readonly over = new Container({ isRenderGroup: true });
  readonly #layers: Layer[] = [
    ...UNDER_PIECES.map((name) => ({ name, pool: this.under.addChild(new SpritePool()) })),
    ...OVER_PIECES.map((name) => ({ name, pool: this.over.addChild(new SpritePool()) })),
  ];

  update(overlays: Overlays, pen: Omit<Pen, "pool">): void {
    for (const layer of this.#layers) {
      const { name, pool, shown } = layer;
      if (shown?.value === overlays[name] && shown?.weight === pen.weight) continue;
      layer.shown = { value: overlays[name], weight: pen.weight };
      pool.begin();
      paint(name, { ...pen, pool }, overlays);
      pool.end();
    }
  }
}

function paint<Which extends Name>(name: Which, pen: Pen, overlays: Overlays): void {
  OVERLAY_PAINTERS[name](pen, overlays[name]);
}
