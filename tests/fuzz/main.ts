import { runCommand } from "../trials/command.ts";
import { READERS } from "./trial.ts";

await runCommand({
  name: "fuzz",
  module: new URL("trial.ts", import.meta.url),
  countFlag: "rounds",
  count: 2000,
  kindFlag: "reader",
  kinds: READERS,
});
