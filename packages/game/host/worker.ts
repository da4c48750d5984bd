import { runWorker } from "@salient/shell/worker";
import { importPlugin } from "./plugin.ts";

runWorker(importPlugin(self.name).then(({ mode }) => mode));
