import cursor from "virtual:icon/arrow-cursor";
import brush from "virtual:icon/large-paint-brush";
import bucket from "virtual:icon/paint-bucket";
import square from "virtual:icon/plain-square";
import select from "virtual:icon/select";
import tower from "virtual:icon/stone-tower";
import type { IconSource } from "@salient/shell";
import type { Tool } from "../../../editor/tools.ts";

interface ToolFace {
  readonly name: string;
  readonly icon: IconSource;
  readonly key: string;
  readonly advice: string;
}

export const TOOLS: Readonly<Record<Tool, ToolFace>> = {
  select: {
    name: "Select",
    icon: cursor,
    key: "V",
    advice: "Choose a piece to change it, or drag it. Drag the ground to look around.",
  },
  brush: { name: "Brush", icon: brush, key: "B", advice: "Drag to paint terrain." },
  rectangle: { name: "Rectangle", icon: square, key: "R", advice: "Drag from corner to corner." },
  fill: { name: "Fill", icon: bucket, key: "F", advice: "Repaints a whole patch of one terrain." },
  place: {
    name: "Place",
    icon: tower,
    key: "P",
    advice: "Puts a piece down. Units on one tile add up.",
  },
  owner: {
    name: "Owner",
    icon: "flag",
    key: "O",
    advice: "Gives the pieces that you touch to a side.",
  },
  area: {
    name: "Area",
    icon: select,
    key: "A",
    advice: "Drag out a place that objectives and triggers can speak of.",
  },
  erase: { name: "Erase", icon: "trash", key: "E", advice: "Removes the pieces that you touch." },
};

export const BRUSH_SIZES = [1, 2, 3, 5, 9];
