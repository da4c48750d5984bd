import { oval, rect } from "@salient/shell/board";
import type { UnitIcon } from "../../schema/art-names.ts";
import { BRASS, INK, WHITE } from "../colour.ts";
import { area, detail, line, type Part, repeat } from "./drawing.ts";

export type Weapon = "rifle" | "burst" | "marksman" | "shell" | "cannon" | "rocket";

/** A figure that faces right in a square of 64, and stands on y = 55. */
export interface UnitArt {
  readonly weapon: Weapon;
  readonly parts: readonly Part[];
}

const SKIN = 0xf6cfa4;
const STEEL = 0xc3ccd6;
const IRON = 0x4b5563;
const RUBBER = 0x2f3640;
const WOOD = 0x9a6435;
const CANVAS = 0xd2bd8a;
const GLASS = 0xdff4ff;

const wheel = (x: number, y: number, radius: number): Part[] => [
  area(RUBBER, oval(x, y, radius)),
  detail(STEEL, oval(x, y, radius * 0.48)),
  detail(IRON, oval(x, y, radius * 0.18)),
];

const legs: Part[] = [
  area("dark", "M24 40h8l-3 12h-8zM32 40h7l4 12h-8z"),
  area(RUBBER, "M20.5 51h8.5l1.5 4.5H20zM35 51h8l4 4.5H35.5z"),
];

export const UNIT_ART: Readonly<Record<UnitIcon, UnitArt>> = {
  soldier: {
    weapon: "rifle",
    parts: [
      ...legs,
      area(CANVAS, rect(16, 26, 10, 14, 3)),
      area("colour", rect(22, 25, 18, 18, 5)),
      detail("dark", "M22 39h18v2H22z"),
      area(SKIN, oval(32.5, 20.5, 8, 7.5)),
      detail(INK, oval(36.5, 22.3, 1.2, 1.6)),
      area("colour", "M20.5 18c0-17 23-17 23 0l2.5 1.5H30l-3 4h-7.5z"),
      detail("light", "M24.5 13.5q2-5.5 8-5.5", 2.6),
      line(STEEL, 2.4, "M42 33.5 55 29.5"),
      area(WOOD, "M25 37.5l20-7 1.2 4-19 8z"),
      line("colour", 5, "M27.5 30.5l3 6.5 6 .5"),
      area(SKIN, oval(38.5, 37, 2.6)),
    ],
  },
  commander: {
    weapon: "burst",
    parts: [
      line(BRASS, 2, "M21 54V-2"),
      area("colour", "M20-1Q13-4 9-1T-1 0l4 7-4 8q6 2 10-1t11 0z"),
      detail(WHITE, "M12 1.5l1.4 3.2 3.4.3-2.6 2.3.8 3.4-3-1.8-3 1.8.8-3.4L7.2 5l3.4-.3z"),
      area(RUBBER, "M27 46h6v9.5h-6zM36 46h6v6l4 3.5H36z"),
      line(STEEL, 2.2, "M51 28Q58 20 59 9"),
      line("colour", 5.5, "M40 30l5 2.5 4-3"),
      area(BRASS, oval(51, 28, 2.8)),
      area("colour", "M28 25h12q3 1 3 6l3 17H22l3-17q0-5 3-6z"),
      detail("dark", "M25 32l-3 16h8l1-16z"),
      detail(WHITE, "M28.5 27l12.5 11", 2.6),
      detail(BRASS, "M25 39.5h18.5", 2.4),
      area(BRASS, rect(23, 25, 8, 3.5, 1.7)),
      area(SKIN, oval(35, 19.5, 7.5, 7)),
      detail(INK, `${oval(38.5, 19.5, 1.1, 1.4)}M36 23.5q4-2.5 7.5 0-4 1.5-7.5 0z`),
      area("colour", "M27 15l-2.5-6Q36 6 46 2.5L43 15z"),
      area(RUBBER, "M27 12.5h16l5.5 4.5-8-1H27z"),
      detail(BRASS, oval(40, 8.5, 2.2)),
    ],
  },
  sniper: {
    weapon: "marksman",
    parts: [
      area(RUBBER, "M1 47h6l2 8.5H2z"),
      area("dark", "M7 48.5l14-3v10H7z"),
      line(IRON, 1.8, "M50 55l4-13 4 13"),
      area("colour", "M11 50q3-12 15-14l11 7 2 12.5-6-2-4 2-5-2.5-5 2.5-3-3z"),
      detail("light", "M16.5 45.5q3-5 7.5-6", 2.4),
      area("colour", "M23 36q0-8-3-13 17-3 20 7 2 7-1 12l-11 2q-5-3-5-8z"),
      detail("light", "M25 26q6-1 9 1.5", 2.2),
      area(SKIN, "M31.5 32q4-2 8.5-1v9q-8 2-8.5-8z"),
      detail(INK, oval(36.7, 34.3, 1.1, 1.4)),
      line(STEEL, 2.2, "M48 40.5h17"),
      area(IRON, rect(62, 38.3, 5, 4.4, 1)),
      area(WOOD, "M29 41l8-2h15v4H39l-9 4z"),
      area(IRON, "M41 33.5h7l4-1v5.5l-4-1h-7z"),
      detail(GLASS, "M51 33.7v3", 1.6),
      line("colour", 5, "M28 45l5 7 7-5"),
      area(SKIN, oval(42, 45, 2.5)),
    ],
  },
  artillery: {
    weapon: "shell",
    parts: [
      area("dark", "M28 38l3 7L7 55.5H1v-6l4 1z"),
      area(STEEL, "M32 27L53 9l4 4.5L37 33z"),
      area(IRON, "M50.5 9l5-4.5 6 7-5 4.5z"),
      area("colour", "M15 37l22-18 7.5 8.5L22 45.5z"),
      detail("light", "M19.5 36.5l15-12.3", 2.2),
      area("colour", "M29 17.5l5.5-1.5L47 39v8h-7z"),
      detail("light", "M33.5 20l10 19", 1.8),
      area(RUBBER, oval(31, 44.5, 11.5)),
      detail(CANVAS, oval(31, 44.5, 8.3)),
      detail(WOOD, "M31 37v15M23.5 44.5h15M25.7 39.2l10.6 10.6M36.3 39.2L25.7 49.8", 1.7),
      area("colour", oval(31, 44.5, 3.2)),
    ],
  },
  tank: {
    weapon: "cannon",
    parts: [
      line(STEEL, 4, "M42 24h19"),
      area(IRON, rect(58, 20.5, 7, 7, 1.5)),
      area("dark", rect(21, 12, 13, 6, 2.5)),
      area("colour", "M13 32l1.5-11q.5-4.5 6-4.5h15q6 0 9 5V32z"),
      detail("light", "M18.5 20.3h16", 2.6),
      detail("dark", "M13.5 28.5h31V32H13z"),
      area(RUBBER, "M4 40h54q3 7-7 15.5H11Q1 47 4 40z"),
      detail(
        STEEL,
        repeat([13, 22, 31, 40, 49], (x) => oval(x, 49, 3.7)),
      ),
      detail(
        IRON,
        repeat([13, 22, 31, 40, 49], (x) => oval(x, 49, 1.4)),
      ),
      area("colour", "M2 43l3-11.5h43L60 39v4z"),
      detail("light", "M8 34.3h38.5", 2.4),
      detail("dark", "M2.7 40.3H60V43H2z"),
    ],
  },
  jeep: {
    weapon: "burst",
    parts: [
      line(IRON, 2.4, "M20 34V21"),
      line(STEEL, 2.4, "M24 18.5h14"),
      area(IRON, rect(13, 15.5, 13, 6, 1.5)),
      area(GLASS, "M35 23h3.5l5 11H38z"),
      area("colour", "M6 32h17l3 5h8l3-5 19 2q3 1 3 13H6z"),
      detail("light", "M9 35h12M40 35.5l14 1.3", 2.2),
      ...wheel(17, 48, 7.5),
      ...wheel(47, 48, 7.5),
    ],
  },
  rocket: {
    weapon: "rocket",
    parts: [
      line(IRON, 3, "M27 40l-3-13"),
      area("dark", "M2 24l12 1 3 7-5 8z"),
      area(0xeef2f6, "M6 28L36 9l5.5 8.5L11 36.5z"),
      area("colour", "M36 9q7-4 14-3-2 7-8.5 11.5z"),
      detail("colour", "M18 20.5l4-2.5 5.4 8.5-4 2.5z"),
      area("colour", "M4 39h36V27h12l8 11v10H4z"),
      detail(GLASS, "M44 30h6.5l5 7H44z"),
      detail("light", "M7 41.5h30", 2),
      ...[12, 26, 49].flatMap((x) => wheel(x, 49.5, 6)),
    ],
  },
  helicopter: {
    weapon: "burst",
    parts: [
      line(IRON, 2.2, "M32 40l-1 8M46 40l1 8M24 48h29l3-2M38 20v-7"),
      line(STEEL, 2.4, "M13 12h50"),
      area("colour", "M2 18h5l4 8h12q4-7 16-7 18 0 20 14 0 9-18 9-14 0-19-9L6 31z"),
      detail("light", "M26 26q3-3.5 10-3.5", 2.4),
      detail("dark", "M25 36h33q-3 6-17 6-11 0-16-6z"),
      area(GLASS, "M43 22q11 1 13 11H43z"),
    ],
  },
  mortar: {
    weapon: "shell",
    parts: [
      line(IRON, 2.2, "M47 37l10 18"),
      line(STEEL, 6.5, "M38 52l14-27"),
      line("colour", 7, "M50.5 28l2-4"),
      area(IRON, rect(31, 52, 14, 3.5, 1)),
      area("dark", "M7 50h7l2-6h12v11.5H7z"),
      area("colour", rect(12, 32, 16, 16, 5)),
      area(SKIN, oval(22, 27.5, 7.5, 7)),
      detail(INK, oval(26, 29, 1.1, 1.5)),
      area("colour", "M11 25c0-15 21-15 21 0l2 1.5H20l-3 3.5h-7z"),
      detail("light", "M15 21q2-4.5 7-4.5", 2.4),
      line("colour", 4.5, "M20 38l7 4 8-2"),
    ],
  },
};

/** The bomber from above, flying right, in the same square. */
export const PLANE: readonly Part[] = [
  area(IRON, `${rect(36, 17, 12, 5, 2.5)}${rect(36, 42, 12, 5, 2.5)}`),
  area("colour", "M30 2q5-2 7 1l6 25v8l-6 25q-2 3-7 1l-2-26v-8zM4 20h5l5 12-5 12H4l1-12z"),
  detail("light", "M35 5l5 21M35 59l5-21", 1.8),
  detail(WHITE, `${oval(33.5, 11, 2.4)}${oval(33.5, 53, 2.4)}`),
  area("colour", "M3 32q20-5.5 46-5 11 1 12 5-1 4-12 5-26 .5-46-5z"),
  detail("light", "M14 31.5l26-1", 2),
  area(GLASS, oval(50, 32, 5, 2.5)),
];
