export { runWorker } from "./session/game-worker.ts";
