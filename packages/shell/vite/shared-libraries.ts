/** What the page gives to a plug-in that imports it. A plug-in's build must leave these out. */
export const SHARED_LIBRARIES: readonly string[] = [
  "@salient/ecs-core",
  "@salient/renderer",
  "@salient/game",
  "@salient/game/kit",
  "@salient/game/app",
  "@salient/game/shell",
  "@salient/game/board",
  "@salient/game/worker",
  "@salient/game/games",
  "@salient/game/territory",
  "zod",
  "preact",
  "preact/hooks",
  "preact/jsx-runtime",
  "@preact/signals",
  "pixi.js",
];
