import { startApp } from "@salient/game/app";
import game from "./game.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

startApp({ games: [{ ...game, startWorker }] });
