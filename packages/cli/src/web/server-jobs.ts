// The entry of the match server's worker threads. Importing the games registers them.
import "@salient/game";

export { survey, think } from "@salient/server/jobs";
