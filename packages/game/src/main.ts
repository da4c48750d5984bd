import { startApp } from "@salient/shell/app";
import { GAMES } from "./games.ts";

startApp({ games: GAMES });
