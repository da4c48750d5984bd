import { cardFor, startApp } from "@salient/game/app";
import { hexGame, territoryCardFor } from "@salient/game/games";
import { thinIce } from "../src/mode.ts";
import landRush from "./land-rush.js";

startApp({ games: [territoryCardFor(landRush), hexGame, cardFor(thinIce)] });
