import { createRandom, randomInt, randomItem } from "@salient/ecs-core";

const UNITS = ["soldier", "commander", "sniper", "artillery", "tank"];
const BUILDINGS = ["hq", "tower", "bunker", "barracks", "sandbags", "residential"];
const CLASSES = ["foot", "wheels", "wings"];

/** A valid mod in which any trait may be on any row. Soldiers stay able to build and be recruited. */
export function randomTraits(seed) {
  const random = createRandom(seed);
  const pick = (...items) => randomItem(random, items);
  const rare = (make, odds = 3) => (randomInt(random, 1, odds) === 1 ? make() : undefined);
  const rows = (ids, make) => Object.fromEntries(ids.map((id) => [id, make(id)]));
  const some = (ids, make) => rows(ids, () => rare(make, 2));
  const multiplier = () => pick(0, 0.001, 0.333, 0.5, 1.5, 4, 100);
  const aura = () => ({
    radius: pick(0, 1, 3, 30),
    heal: rare(() => pick(0.3, 7), 2),
    ...pick({ damage: pick(0, 0.5, 1.337, 20) }, { heal: 1 }),
    class: rare(() => pick(...CLASSES)),
  });
  const mod = {
    classes: rows(CLASSES, () => ({
      moveCost: rare(() => some(["water", "mountain", "forest"], () => pick(false, 1, 5)), 2),
      exposure: rare(() => some(["plains", "forest", "hills"], multiplier), 2),
    })),
    units: rows(UNITS, (id) => ({
      damage: rare(() => pick(0, 0.777, 40, 1_000_000), 6),
      cost: rare(() => 5),
      class: pick(undefined, ...CLASSES),
      versus: rare(() => some([...CLASSES, "building"], multiplier), 2),
      pierce: rare(() => true),
      minRange: rare(() => pick(1, 2, 3, 6)),
      dugInRange: rare(() => pick(1, 8)),
      aura: rare(aura),
      training: rare(() => pick(2, 8)),
      upkeep: rare(() => pick(0.5, 30)),
      captures: rare(() => false),
      ...(id !== "soldier" && { builds: rare(() => false), recruitable: rare(() => false, 6) }),
    })),
    buildings: rows(BUILDINGS, (id) => ({
      aura: rare(aura),
      buildTurns: rare(() => pick(1, 3)),
      costStep: rare(() => 10),
      strikeProof: rare(() => true),
      ...(id === "barracks" && { recruits: rare(() => ["tank", "sniper"]) }),
    })),
    rules: {
      spread: pick("tiles", "units"),
      casualties: pick("shared", "weakest-first"),
      returnFire: pick(true, false),
      keepProgress: pick(true, false),
      airStrikes: rare(() => false, 6),
      domination: rare(() => ({ share: 0.9, turns: 20 })),
    },
  };
  return JSON.parse(JSON.stringify(mod));
}
