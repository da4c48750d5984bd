import { runWorker } from "@salient/shell/worker";
import { territoryMode } from "../mode.ts";

runWorker(territoryMode);
