import type { Mode } from "@salient/ecs-core";
import type { GameRules } from "@salient/runtime";

/** A plug-in's default export: a mode, or a game that has some or all of a menu card. */
export async function importPlugin(url: string): Promise<{ game?: GameRules; mode: Mode }> {
  const exported: Mode | GameRules = (await import(/* @vite-ignore */ url)).default;
  return "loadMode" in exported
    ? { game: exported, mode: await exported.loadMode() }
    : { mode: exported };
}
