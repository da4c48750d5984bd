// The entry of the match server's worker threads.
import { loadPlugins } from "../plugins.ts";

export { step, survey, think } from "@salient/server/jobs";

await loadPlugins();
