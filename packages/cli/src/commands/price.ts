import { describePrice, findPrice } from "@salient/runtime";
import type { Command } from "commander";
import { addLabOptions, botsOption, gamesOption, reportOption } from "../lab/options.ts";
import { type PointsOptions, showPoints } from "../lab/points.ts";
import { examples } from "../options.ts";

const DEFAULT_GAMES = 40;

export function addPrice(program: Command): void {
  const command = program
    .command("price")
    .description("search for the cost at which having a unit or building stops being an advantage")
    .argument("<id>", "the unit or building")
    .addOption(botsOption("normal"))
    .addOption(gamesOption("how many matches at each of about 13 costs", DEFAULT_GAMES));
  addLabOptions(command)
    .addOption(reportOption())
    .addHelpText("after", examples("salient price rocket --mod mods/rockets.json"))
    .action(price);
}

function price(id: string, options: PointsOptions): Promise<void> {
  return showPoints(options, async ({ mode, plan }, play) => {
    const found = await findPrice(mode, plan, id, play);
    const played = `${plan.bots[0]} with ${id} against ${plan.bots[1]} without, from seed ${found.seed}`;
    return { found, name: `${found.table}.${id}.cost`, played, verdict: describePrice(found) };
  });
}
