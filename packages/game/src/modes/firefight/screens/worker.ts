import { runWorker } from "@salient/shell/worker";
import { firefight } from "../mode.ts";

runWorker(firefight);
