import { readdirSync, readFileSync } from "node:fs";
import { readScenario, runScenario } from "@salient/game";
import { expect, test } from "vitest";

const folder = new URL("cases/territory/", import.meta.url);

/** One line for each piece, in an order of our own. */
function listPieces(pieces) {
  return pieces
    .flatMap(({ type, owner, at, hp, count = 1 }) =>
      Array(count).fill(`${type} of ${owner} at ${at} with ${hp} hp`),
    )
    .sort();
}

test.each(readdirSync(folder))("%s comes out as worked", async (name) => {
  const content = readFileSync(new URL(name, folder));
  const scenario = await readScenario({ name, content });
  const output = runScenario(scenario);
  const isWholeHq = ({ type, hp }) =>
    type === "hq" && hp === scenario.config.tables.buildings.hq.hp;
  const actual = {
    turn: output.turn,
    result: output.result,
    units: listPieces(output.units),
    buildings: listPieces(output.buildings.filter((building) => !isWholeHq(building))),
    gold: output.players.map(({ gold }) => gold),
    territory: output.players.map(({ territory }) => territory),
    rejected: output.rejected.map(({ index }) => index),
  };
  const expectations = Object.entries(JSON.parse(content.toString()).expect);
  expect(expectations).not.toEqual([]);
  for (const [key, expected] of expectations) {
    const isPieces = key === "units" || key === "buildings";
    expect(actual[key], key).toEqual(isPieces ? listPieces(expected) : expected);
  }
});
