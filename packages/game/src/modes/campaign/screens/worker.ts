import { runWorker } from "@salient/shell/worker";
import { campaign } from "../mode.ts";

runWorker(campaign);
