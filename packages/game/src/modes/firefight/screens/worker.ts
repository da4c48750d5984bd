import { runWorker } from "@salient/shell/worker";
import { firefightMode } from "../mode.ts";

runWorker(firefightMode);
