import { oval, rect } from "@salient/shell/board";
import type { BuildingIcon } from "../../schema/art-names.ts";
import { BRASS, INK } from "../colour.ts";
import { area, detail, line, type Part, repeat } from "./drawing.ts";

/** A building in a square of 64, which it may rise above. It stands on y = 56. */
export interface BuildingArt {
  readonly parts: readonly Part[];
  /** Where the owner's shape goes, and its radius. */
  readonly emblem: readonly [x: number, y: number, radius: number];
  /** Draws it larger than its tile. */
  readonly scale?: number;
}

const STONE = 0xe6dfcf;
const STONE_SHADE = 0xb3ab9c;
const CONCRETE = 0xc5c8c4;
const CONCRETE_SHADE = 0x92979a;
const PLASTER = 0xfaefd6;
const PLASTER_SHADE = 0xd3c1a0;
const TIMBER = 0xb07c45;
const TIMBER_SHADE = 0x7c5230;
const SACK = 0xe6cf98;
const BRICK = 0xb9674a;
const WINDOW = 0x33435a;

const sacks = (y: number, places: readonly number[]): Part[] =>
  places.flatMap((x) => [
    area(0xbfa36b, rect(x, y, 14, 9, 4)),
    detail(SACK, rect(x + 0.5, y + 0.3, 12.5, 5.8, 2.9)),
  ]);

const turret = (x: number): Part[] => [
  area(STONE, rect(x, 27, 15, 29)),
  detail(STONE_SHADE, rect(x + 10.5, 27, 4.5, 29)),
  detail(WINDOW, rect(x + 4.5, 35, 4, 8, 2)),
  area("colour", `M${x - 2} 28l9.5-15 9.5 15z`),
  detail("dark", `M${x + 7.5} 13l9.5 15h-7z`),
];

export const BUILDING_ART: Readonly<Record<BuildingIcon, BuildingArt>> = {
  hq: {
    emblem: [32, 25, 4.8],
    scale: 1.3,
    parts: [
      line(BRASS, 1.6, "M32 4v-17"),
      area("colour", "M33-13q5-2 8 0t8 0l-3 4.5 3 4.5q-5 2-8 0t-8 0z"),
      area(STONE, rect(19, 14, 26, 30)),
      detail(STONE_SHADE, "M40 14h5v30h-5zM19 14h26v4H19z"),
      area("colour", "M15 15.5L25 2h14l10 13.5z"),
      detail("dark", "M36 2h3l10 13.5h-8z"),
      detail("light", "M20.5 12.5l5.5-7.5", 1.8),
      area("colour", "M25 18h14v14l-7 3.5-7-3.5z"),
      area(STONE, "M14 56V36h5v3h5.5v-1h15v1H45v-3h5v20z"),
      detail(STONE_SHADE, "M14 52h36v4H14z"),
      area(TIMBER_SHADE, "M26 56v-8a6 6 0 0 1 12 0v8z"),
      detail(BRASS, "M32 43v12.5", 1),
      ...turret(2),
      ...turret(47),
    ],
  },
  tower: {
    emblem: [32, 24.5, 3.6],
    scale: 1.08,
    parts: [
      line(TIMBER_SHADE, 2, "M24 31l18 13H22l18-13M22 44l22 11M42 44L20 55"),
      line(TIMBER, 3.4, "M24.5 29L19 56M39.5 29L45 56"),
      area(WINDOW, rect(21, 9, 22, 12)),
      detail(TIMBER, "M22 10v10M32 10v10M42 10v10", 2.2),
      area("colour", rect(18, 19, 28, 11, 1)),
      detail("dark", rect(41, 19, 5, 11)),
      area("colour", "M14 10.5L32-5l18 15.5z"),
      detail("dark", "M32-5l18 15.5H38z"),
      detail("light", "M20.5 8L30 0", 1.8),
    ],
  },
  bunker: {
    emblem: [32, 24.5, 4.2],
    parts: [
      line(CONCRETE_SHADE, 1.4, "M49 30V12"),
      area("colour", "M12 32q2-16 20-16t20 16z"),
      detail("dark", "M41 17.5q9.5 4 11 14.5h-7q0-9-4-14.5z"),
      detail("light", "M17.5 27q2-5 7-7", 2),
      area(CONCRETE, "M3 53l5-21q24-4 48 0l5 21q-29 7-58 0z"),
      detail(CONCRETE_SHADE, "M47 31l9 1 5 21-11 2.2z"),
      detail(0xe6e8e2, "M10 34q18-2.8 35-1", 2),
      detail(INK, `${rect(20, 38.5, 24, 6, 2)}M9.5 39l6-.5-.4 5.5-6.6.5zM51 39l4 .4 1 5-4.3-.4z`),
      detail("colour", "M4.2 48q27 5.5 55.6 0l.7 3q-28 6-57 0z"),
      line(0x707a86, 2.6, "M32 41.5l7 3"),
    ],
  },
  barracks: {
    emblem: [19, 28, 4],
    scale: 1.08,
    parts: [
      line(BRASS, 1.6, "M48 22V1"),
      area("colour", "M49 1l13 4.5L49 10z"),
      area("colour", "M19 18h27q16 2 16 27v10H19z"),
      detail("light", "M27 20.8h19q4 .6 6.5 3", 2.4),
      detail("dark", "M30 18.5q14 4 14 26M39 18.5q14 4 14 26", 1.3),
      area(PLASTER_SHADE, rect(34, 44, 28, 11)),
      detail(
        WINDOW,
        repeat([39, 47, 55], (x) => rect(x, 46.5, 4.5, 4.5)),
      ),
      area("dark", "M1 56V43q0-25 18-25t18 25v13z"),
      detail(PLASTER, "M4.5 56V43q0-21.5 14.5-21.5T33.5 43v13z"),
      detail("colour", oval(19, 28.5, 6)),
      area(TIMBER_SHADE, rect(12, 39, 14, 17)),
      detail(INK, "M19 39.5v16", 1),
    ],
  },
  sandbags: {
    emblem: [40, 15, 3.4],
    parts: [
      line(TIMBER, 1.8, "M32 34V9"),
      area("colour", "M33 9h18l-4 6 4 6H33z"),
      ...sacks(45, [2, 48]),
      ...sacks(47, [17, 33]),
      ...sacks(38, [8, 42]),
      ...sacks(39.5, [25]),
      ...sacks(31.5, [17, 33]),
    ],
  },
  residential: {
    emblem: [27, 32, 3.6],
    parts: [
      area(PLASTER, "M37 48V20l11-11 11 11v28z"),
      detail(PLASTER_SHADE, "M54 15l5 5v28h-5z"),
      detail(WINDOW, `${rect(45.5, 21, 5, 6)}${rect(47, 33, 5, 6)}`),
      area("colour", "M33.5 20L48 4l14.5 16-3.5 3-11-11.5L37 23z"),
      area(BRICK, rect(12, 16, 6, 10)),
      area(PLASTER, rect(7, 38, 36, 18)),
      detail(PLASTER_SHADE, "M7 38h36v18h-4V43H7z"),
      detail(TIMBER_SHADE, rect(21, 45, 7, 11)),
      detail(WINDOW, `${rect(11, 45, 6, 6)}${rect(31.5, 45, 5.5, 6)}`),
      area("colour", "M3 40l7-16.5h30L47 40z"),
      detail("light", "M12 26h26", 2),
      detail("dark", "M4.2 37h41.6l1.2 3H3z"),
    ],
  },
  factory: {
    emblem: [15, 42, 4],
    parts: [
      area(BRICK, "M47 32l1.5-32h8L58 32z"),
      detail("colour", "M48.3 4h8.4l.2 5h-8.8z"),
      area("colour", "M4 32V17l14 10V17l14 10V17l15 11v4z"),
      area(CONCRETE, rect(4, 31, 56, 25)),
      detail(CONCRETE_SHADE, rect(53, 31, 7, 25)),
      detail("colour", oval(15, 42, 7)),
      detail(WINDOW, `${rect(28, 41, 20, 15)}${rect(28, 34.5, 20, 3)}`),
    ],
  },
  wall: {
    emblem: [32, 39, 4],
    parts: [
      area(STONE, "M2 56V22h10v7h6v-7h11v7h6v-7h11v7h6v-7h10v34z"),
      detail(STONE_SHADE, "M3 38h58M3 47h58M12 38v9M52 38v9M19 47v8M45 47v8M18 31v7M46 31v7", 1.3),
      area("colour", "M25 31h14v16l-7 4-7-4z"),
    ],
  },
};
