import { runWorker } from "@salient/shell/worker";
import { hexMode } from "../mode.ts";

runWorker(hexMode);
