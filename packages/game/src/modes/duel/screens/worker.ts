import { runWorker } from "@salient/shell/worker";
import { duelMode } from "../mode.ts";

runWorker(duelMode);
