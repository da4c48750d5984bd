// The entry of the lab's worker threads.
import { loadPlugins } from "../plugins.ts";

export { playBatch as default } from "./play-batch.ts";

await loadPlugins();
