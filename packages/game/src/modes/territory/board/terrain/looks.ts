import type { TerrainLook } from "../../schema/art-names.ts";
import type { Stop } from "./autotile.ts";
import type { SceneryKind } from "./scenery-art.ts";

export interface Look {
  /** What stands for it on the minimap. */
  readonly colour: number;
  /** For the shading of slopes. Plains are at 0. */
  readonly height: number;
  /** Its ground, from outside its edge (0) through the edge (0.5) to its heart (1), if it has any. */
  readonly ramp: readonly Stop[];
  /** What may stand on a cell: each entry is tried at each of its spots. */
  readonly scenery: readonly Sprinkle[];
}

export interface Sprinkle {
  /** Which one is used changes slowly across the map. */
  readonly kinds: readonly SceneryKind[];
  /** Used instead where all four neighbours are of the same terrain. */
  readonly inner?: readonly SceneryKind[];
  readonly likelihood: number;
  /** In cells from the middle of the cell, as is `jitter`. */
  readonly spots: readonly (readonly [x: number, y: number])[];
  readonly jitter: number;
  /** Shifts odd and even rows opposite ways by this much, so that large things form no columns. */
  readonly stagger?: number;
}

const anywhere = (kind: SceneryKind, likelihood: number, jitter = 0.35): Sprinkle => ({
  kinds: [kind],
  likelihood,
  spots: [[0, 0]],
  jitter,
});

/** A patch with a faint halo, a crisp rim and a plain inside. */
const patch = (rim: number, inside: number): Stop[] => [
  [0.16, rim, 0],
  [0.385, rim, 0.3],
  [0.4, rim, 1],
  [0.85, inside, 1],
];

export const LOOKS: Readonly<Record<TerrainLook, Look>> = {
  plains: {
    colour: 0x9ab262,
    height: 0,
    ramp: patch(0x9ab262, 0x9ab262),
    scenery: [
      { kinds: [], inner: ["meadow"], likelihood: 0.45, spots: [[0, -0.25]], jitter: 0.3 },
      anywhere("bush", 0.06),
      anywhere("tuft", 0.55),
      anywhere("tuft", 0.3),
      anywhere("flowers", 0.13),
      anywhere("stones", 0.025),
    ],
  },
  desert: {
    colour: 0xe2c98a,
    height: 0,
    ramp: patch(0xd5c382, 0xe6cc8c),
    scenery: [anywhere("stones", 0.2), anywhere("ripple", 0.5, 0.2)],
  },
  snow: {
    colour: 0xe9f0f4,
    height: 0.2,
    ramp: patch(0xd3e0e6, 0xeef3f6),
    scenery: [anywhere("stones", 0.15)],
  },
  hills: {
    colour: 0xbdb56a,
    height: 0.8,
    ramp: [
      [0.15, 0xb0b565, 0],
      [0.385, 0xb0b565, 0.5],
      [0.4, 0xb0b666, 1],
      [0.9, 0xb6b56a, 1],
    ],
    scenery: [
      { kinds: ["hill"], likelihood: 1, spots: [[0, 0.2]], jitter: 0.17, stagger: 0.14 },
      anywhere("tuft", 0.8, 0.45),
      anywhere("stones", 0.12, 0.45),
      anywhere("bush", 0.1, 0.45),
    ],
  },
  swamp: {
    colour: 0x66836a,
    height: -0.2,
    ramp: [
      [0.16, 0x77874f, 0],
      [0.385, 0x77874f, 0.45],
      [0.4, 0x7f8f52, 1],
      [0.62, 0x758c5a, 1],
      [0.9, 0x6c8a63, 1],
    ],
    scenery: [
      anywhere("tuft", 0.8, 0.45),
      { kinds: ["pool"], likelihood: 0.85, spots: [[0, -0.05]], jitter: 0.16 },
      {
        kinds: ["reeds"],
        likelihood: 0.7,
        spots: [
          [-0.24, 0.3],
          [0.25, 0.1],
        ],
        jitter: 0.13,
      },
    ],
  },
  forest: {
    colour: 0x4a7d45,
    height: 0.15,
    ramp: patch(0x6c9850, 0x4b7643),
    scenery: [
      {
        kinds: ["pine", "oak"],
        likelihood: 0.94,
        spots: [
          [-0.27, -0.08],
          [0.2, -0.16],
          [-0.14, 0.36],
          [0.29, 0.29],
        ],
        jitter: 0.09,
      },
    ],
  },
  road: { colour: 0xb9a583, height: 0, ramp: patch(0x9c8c69, 0xc4b08c), scenery: [] },
  mountain: {
    colour: 0x968d80,
    height: 1.7,
    ramp: patch(0xaaa27c, 0x9c9380),
    scenery: [
      {
        kinds: ["crag"],
        inner: ["peak"],
        likelihood: 1,
        spots: [[0, 0.3]],
        jitter: 0.14,
        stagger: 0.17,
      },
      anywhere("stones", 0.4),
    ],
  },
  lava: {
    colour: 0xe2582a,
    height: -0.2,
    ramp: [
      [0.2, 0x3b3030, 0],
      [0.3, 0x3b3030, 1],
      [0.5, 0x4a2c26, 1],
      [0.52, 0xffc04a, 1],
      [0.9, 0xd9481f, 1],
    ],
    scenery: [anywhere("ripple", 0.4, 0.1)],
  },
  water: {
    colour: 0x4a9db5,
    height: -0.3,
    ramp: [
      [0.1, 0xc9c67c, 0],
      [0.215, 0xc9c67c, 0.55],
      [0.23, 0xecdca4, 1],
      [0.39, 0xe6d197, 1],
      [0.455, 0xc4b384, 1],
      [0.47, 0xf4fbf3, 1],
      [0.5, 0xe6f7ef, 1],
      [0.52, 0x93d6c9, 1],
      [0.66, 0x74c4c2, 1],
      [0.68, 0x9ad9d2, 1],
      [0.71, 0x6bbdc0, 1],
      [0.98, 0x52a8ba, 1],
    ],
    scenery: [{ kinds: [], inner: ["ripple"], likelihood: 0.4, spots: [[0, 0]], jitter: 0.35 }],
  },
  ford: {
    colour: 0xa9d8c4,
    height: -0.2,
    ramp: [
      [0.12, 0xa5dcc8, 0],
      [0.45, 0xb4dfc4, 0.8],
      [0.9, 0xcfe0b4, 0.9],
    ],
    scenery: [],
  },
  track: { colour: 0xdcc79a, height: 0, ramp: [], scenery: [] },
  bridge: { colour: 0xb98d58, height: -0.3, ramp: [], scenery: [] },
};

/** Water runs through a ford, and under a bridge. */
export function isWet(look: TerrainLook): boolean {
  return look === "water" || look === "ford" || look === "bridge";
}
