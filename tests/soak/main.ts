import { MODE_IDS } from "@salient/game";
import { runCommand } from "../trials/command.ts";

await runCommand({
  name: "soak",
  module: new URL("trial.ts", import.meta.url),
  countFlag: "matches",
  count: 1000,
  kindFlag: "mode",
  kinds: MODE_IDS,
});
