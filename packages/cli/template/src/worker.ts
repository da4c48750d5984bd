import { runWorker } from "@salient/game/worker";
import { thinIce } from "./mode.ts";

runWorker(thinIce);
