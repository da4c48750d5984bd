import { availableParallelism, cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { TERRITORY_TURN_MS } from "@salient/game";
import { Command, InvalidArgumentError } from "commander";
import { type LoadPlan, runLoad } from "./load.ts";
import { startServer } from "./server-process.ts";

const SALIENT = fileURLToPath(new URL("../../../packages/cli/dist/salient.js", import.meta.url));
const TARGET_MS = 100;

function between(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

const { disk, ...plan } = new Command("npm run bench:server --")
  .description("Start a server on 127.0.0.1, play Territory matches on it, and time the orders.")
  .option("--matches <n>", "two-player matches at once", between(1, 500), 200)
  .option("--seconds <n>", "how long to play", between(5, 300), 60)
  .option("--turn-ms <n>", "the clock", between(50, 5000), TERRITORY_TURN_MS)
  .option("--order-ms <n>", "each player's mean time between orders", between(250, 10_000), 1000)
  .option("--fog", "play under fog of war, where each player is sent a view of every turn")
  .option("--disk <folder>", "where the journals go, if not in the temporary folder")
  .parse()
  .opts<LoadPlan & { disk?: string }>();

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
console.log(`Load average before the run: ${loadavg()[0].toFixed(1)}`);
console.log(
  `${plan.matches} matches for ${plan.seconds} s, at ${plan.turnMs} ms a turn${plan.fog ? ", under fog" : ""}`,
);

const server = await startServer(SALIENT, disk);
const { ackMs, ...counts } = await runLoad(server.url, plan).finally(server.stop);
const isWhole = counts.lost + counts.repeated + counts.drifts === 0;
const isMet = isWhole && ackMs.p99 < TARGET_MS;

console.log(`
Turns played      ${counts.turns}
Orders            ${counts.acknowledged} acknowledged, ${counts.refused} refused by the rules
                  ${counts.lost} lost, ${counts.repeated} applied twice
Clients drifted   ${counts.drifts}
Acknowledgement   median ${ackMs.median.toFixed(1)} ms, 99th percentile ${ackMs.p99.toFixed(1)} ms, slowest ${ackMs.max.toFixed(1)} ms

The target (no order lost, 99th percentile under ${TARGET_MS} ms) is ${isMet ? "met" : "NOT met"}.`);
if (!isMet) process.exitCode = 1;
