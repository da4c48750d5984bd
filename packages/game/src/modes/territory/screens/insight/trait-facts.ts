// Each trait of the tables as a short sentence. A row without traits has none.
import {
  type Aura,
  type BattleRules,
  NO_CLASS,
  type Traits,
  type UnitClass,
  WHOLE,
} from "@salient/ecs-core";
import { trainsAlike } from "../command/recruiting.ts";
import { counted, figure, listed, multiplier, points } from "../words.ts";

/** A world will do. */
export interface Rulebook {
  readonly rules: BattleRules;
  readonly traits: Traits;
}

type Fact = string | false | null;

const told = (facts: readonly Fact[]): string[] => facts.flatMap((fact) => fact || []);
const lower = ({ name }: { readonly name: string }): string => name.toLowerCase();

/** Whom its fire hurts more, and less. */
function firingFacts({ traits }: Rulebook, row: number): string[] {
  const { versus, versusBuilding, pierce } = traits.units[row];
  const targets = [
    ...traits.classes.map((kind, place) => ({ name: lower(kind), factor: versus[place] })),
    { name: "buildings", factor: versusBuilding },
  ];
  const against = (opening: string, test: (factor: number) => boolean): Fact => {
    const named = targets
      .filter(({ factor }) => test(factor))
      .map(({ name, factor }) => (factor > 0 ? `${name} (${multiplier(factor)})` : name));
    return named.length > 0 && `${opening} ${listed(named)}.`;
  };
  return told([
    against("Strong against", (factor) => factor > WHOLE),
    against("Weak against", (factor) => factor > 0 && factor < WHOLE),
    against("Cannot harm", (factor) => factor === 0),
    pierce && "Ignores defence and cover.",
  ]);
}

/** What it does in a fight. */
export function battleFacts(book: Rulebook, row: number): string[] {
  const { minRange, dugInRange, aura } = book.traits.units[row];
  return told([
    aura && auraFact(book, aura),
    ...firingFacts(book, row),
    dugInRange > 0 && `+${dugInRange} range while it stands still.`,
    minRange > 1 && `Cannot fire within ${counted(minRange - 1, "tile")}.`,
  ]);
}

/** What matters under fog, where the tables say so. */
export function sightFacts({ rules, traits }: Rulebook, row: number): string[] {
  const { sight, hidesIn } = traits.units[row];
  const cover = hidesIn.map((terrain) => lower(rules.terrain[terrain]));
  return told([
    sight !== null && `Sees ${counted(sight, "tile")}.`,
    cover.length > 0 && `Hides in ${listed(cover)} until it fires.`,
  ]);
}

export function buildingSightFact({ traits }: Rulebook, row: number): string | null {
  const { sight } = traits.buildings[row];
  return sight === null ? null : `Sees ${counted(sight, "tile")}.`;
}

/** What it may not do. */
export function limitFacts({ traits }: Rulebook, row: number): string[] {
  const { builds, captures, recruitable } = traits.units[row];
  const barred = told([!builds && "build", !captures && "capture", !recruitable && "be recruited"]);
  return told([barred.length > 0 && `Cannot ${listed(barred, "disjunction")}.`]);
}

/** `null` where every unit trains alike. */
export function trainingFact({ rules, traits }: Rulebook, row: number): string | null {
  if (trainsAlike(rules)) return null;
  const turns = traits.units[row].training / rules.recruitsPerTurn;
  const rounded = (value: number): number => Math.round(10 * value) / 10;
  return turns < 1
    ? `Trains ${figure(rounded(1 / turns))} a turn.`
    : `Takes ${counted(rounded(turns), "turn")} to train.`;
}

/** How a class takes the terrain, where it differs from the rest. */
export function groundFacts({ rules }: Rulebook, kind: UnitClass): string[] {
  const { terrain } = rules;
  const names = (test: (row: number) => boolean): string[] =>
    terrain.filter((_, row) => test(row)).map(lower);
  const barred = names((row) => kind.moveCost[row] === 0 && terrain[row].moveCost > 0);
  const opened = names((row) => kind.moveCost[row] > 0 && terrain[row].moveCost === 0);
  return told([
    barred.length > 0 && `Cannot enter ${listed(barred, "disjunction")}.`,
    opened.length > 0 && `Crosses ${listed(opened)}.`,
    ...terrain.flatMap((ground, row) => {
      const [cost, exposure] = [kind.moveCost[row], kind.exposure[row]];
      const isOwnCost = cost > 0 && ground.moveCost > 0 && cost !== ground.moveCost;
      return [
        isOwnCost && `${ground.name} costs ${cost} movement.`,
        exposure !== WHOLE && `Takes ${multiplier(exposure)} damage in ${lower(ground)}.`,
      ];
    }),
  ]);
}

/** The same from the terrain's side: the classes that take it differently. */
export function classFactsOn({ rules, traits }: Rulebook, terrain: number): string[] {
  const usual = rules.terrain[terrain].moveCost;
  return told(
    traits.classes.map((kind, row) => {
      const [cost, exposure] = [kind.moveCost[terrain], kind.exposure[terrain]];
      const facts = told([
        cost !== usual && (cost === 0 ? "cannot enter" : `${cost} movement`),
        exposure !== WHOLE && `${multiplier(exposure)} damage taken`,
      ]);
      return row !== NO_CLASS && facts.length > 0 && `${kind.name}: ${facts.join(", ")}.`;
    }),
  );
}

/** What a building does once it stands. */
export function buildingFacts(book: Rulebook, row: number): string[] {
  const { rules, traits } = book;
  const { aura, recruitTypes, strikeProof } = traits.buildings[row];
  const recruits = recruitTypes?.map((type) => rules.units[type].name) ?? [];
  return told([
    aura && auraFact(book, aura),
    recruits.length > 0 && `Recruits ${listed(recruits)}.`,
    strikeProof && traits.airStrikes && "Safe from air strikes.",
  ]);
}

/** What it takes to put one up, beyond its price. */
export function blueprintFacts({ traits }: Rulebook, row: number): string[] {
  const { buildTurns, costStep } = traits.buildings[row];
  return told([
    buildTurns > 0 && `Takes ${counted(buildTurns, "turn")} to build.`,
    costStep > 0 && `Each one that you have adds ${figure(costStep)} to the price.`,
  ]);
}

export function strikeProofNames({ rules, traits }: Rulebook): string {
  const immune = rules.buildings.filter(
    (_, row) => row === rules.hq || traits.buildings[row].strikeProof,
  );
  return listed(
    immune.map(({ name }) => name),
    "disjunction",
  );
}

function auraFact({ traits }: Rulebook, aura: Aura): string {
  const whom = aura.class === null ? "units" : lower(traits.classes[aura.class]);
  const gifts = told([
    aura.damage !== null && `${multiplier(aura.damage)} damage`,
    aura.heal > 0 && `${points(aura.heal)} health a turn`,
  ]);
  return `Gives ${listed(gifts)} to your ${whom} within ${counted(aura.radius, "tile")}.`;
}
