import { runWorker } from "@salient/shell/worker";
import { campaignMode } from "../mode.ts";

runWorker(campaignMode);
