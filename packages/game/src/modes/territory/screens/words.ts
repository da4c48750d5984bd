// How Territory's screens name sides and write figures.
import type { BuildingType } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";

const SIDE_NAMES = ["Blue", "Orange", "Violet", "Yellow"];
const EXACT = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 2 });
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const LONGEST_EXACT = 99_999;

export function playerName(player: number): string {
  return SIDE_NAMES[player] ?? "Neutral";
}

export function figure(value: number): string {
  return (value > LONGEST_EXACT ? SHORT : EXACT).format(value);
}

/** Hit points, damage or defence, which the simulation counts in thousandths. */
export function points(thousandths: number): string {
  const value = thousandths / THOUSANDTHS;
  return value < 1 ? String(value) : figure(value);
}

/** The same to two or three digits, where the exact figure would be noise. */
export function roughly(thousandths: number): string {
  const step = thousandths < 10 * THOUSANDTHS ? THOUSANDTHS / 10 : THOUSANDTHS;
  return points(Math.round(thousandths / step) * step || thousandths);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Gold for each turn, on average. */
export function incomeOf({ income, incomeEvery }: BuildingType): number {
  return income / incomeEvery;
}

/** A multiplier, which the simulation counts in thousandths. */
export function multiplier(thousandths: number): string {
  return `×${points(thousandths)}`;
}

/** Such as "a, b or c". */
export function listed(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export function signed(value: number): string {
  return value < 0 ? `−${figure(-value)}` : `+${figure(value)}`;
}
