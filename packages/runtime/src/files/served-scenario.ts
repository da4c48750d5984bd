import type { ServedMod } from "./served-mods.ts";

/** Where a page finds the scenario of `salient play FILE`, and the `meta` tag that says there is one. */
export const SERVED_SCENARIO = { path: "scenario.json", meta: "salient-served-scenario" } as const;

export interface ServedScenario {
  /** The scenario, and then its mods. */
  readonly files: readonly ServedMod[];
  readonly ruleset?: string;
}

export function announceServedScenario(html: string): string {
  return html.replace("</head>", `<meta name="${SERVED_SCENARIO.meta}" /></head>`);
}
