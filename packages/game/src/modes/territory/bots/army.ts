// Gives each squad its part: defend the HQ, fight, fall back, intercept, attack or gather.
import { currentTurn, distance, type Entity, type Tile } from "@salient/ecs-core";
import { chooseDefenders, defendHq, fortify, intrudersOf } from "./defence.ts";
import type { Desk, Plan } from "./desk.ts";
import { type Force, mightOf, squadsOf, stacksOf } from "./forces.ts";
import { tryPlans } from "./look-ahead.ts";
import { assault, bombard, targetsOf, trespassersOf } from "./offence.ts";
import { gatherAt, marchOn, musterPost, postNear } from "./posts.ts";
import { WEIGHTS } from "./profile.ts";
import { best, sumOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

export function commandArmy(survey: Survey, desk: Desk, fighters: readonly Entity[]): void {
  const { world, profile } = survey;
  const trespassers = trespassersOf(survey, fighters);
  desk.carryOut([{ task: "move", units: trespassers, goal: survey.home }]);
  const recalled = chooseDefenders(survey, fighters);
  const defenders = squadsOf(world, stacksOf(world, [...recalled]));
  for (const squad of defenders) desk.carryOut(defendHq(survey, squad, defenders));

  const stacks = stacksOf(
    world,
    fighters.filter((unit) => !recalled.has(unit) && !trespassers.includes(unit)),
  );
  new FieldArmy(survey, squadsOf(world, stacks)).giveOrders(desk);
  if (profile.fortifies) fortify(survey, desk, stacks);
}

/** The squads that the HQ can spare. The first is the main one. */
class FieldArmy {
  readonly #survey: Survey;
  readonly #squads: readonly Force[];
  /** The intruders that no squad has been sent against yet. */
  #intruders: readonly Force[];
  #trialsLeft: number;
  #muster: Tile | null = null;

  constructor(survey: Survey, squads: readonly Force[]) {
    this.#survey = survey;
    this.#squads = squads;
    this.#intruders = intrudersOf(survey);
    this.#trialsLeft = survey.profile.lookAhead?.squads ?? 0;
  }

  giveOrders(desk: Desk): void {
    for (const squad of this.#squads) {
      if (!desk.isOpen) return;
      const foes = this.#foesOf(squad);
      const backing = this.#backingOf(squad);
      desk.carryOut(
        mightOf(foes) > backing * WEIGHTS.nuisanceShare
          ? this.#fight(squad, foes, backing)
          : (this.#intercept(squad) ?? this.#attack(squad, backing) ?? this.#gather(squad)),
      );
    }
  }

  /** The enemy squads that this one is fighting, or is about to. The strongest comes first. */
  #foesOf(squad: Force): Force[] {
    const { world, enemySquads } = this.#survey;
    return enemySquads.filter(
      ({ tile, reach }) =>
        distance(world.grid, tile, squad.tile) <=
        Math.max(reach, squad.reach) + WEIGHTS.contactMargin,
    );
  }

  /** The squad's strength with that of the friends who are near enough to help. */
  #backingOf(squad: Force): number {
    const { grid } = this.#survey.world;
    return sumOf(this.#squads, ({ tile, strength }) =>
      distance(grid, tile, squad.tile) <= WEIGHTS.supportRadius ? strength : 0,
    );
  }

  /** The odds suggest a plan. Where they are close, the engine may find a better one. */
  #fight(squad: Force, foes: readonly Force[], backing: number): Plan {
    const survey = this.#survey;
    const odds = backing / mightOf(foes);
    const [foe] = foes;
    const charge: Plan = [{ task: "advance", units: squad.units, goal: foe.tile, slack: 1 }];
    const retreat = [gatherAt(survey, squad, this.#musterPost(), "move")];
    const stand = [gatherAt(survey, squad, postNear(survey, squad.tile), "advance")];
    const siege = bombard(survey, squad);

    const isUnderFire = distance(survey.world.grid, squad.tile, foe.tile) <= foe.reach + 1;
    let plan = isUnderFire ? charge : (siege ?? stand);
    if (odds >= survey.profile.attackOdds && this.#mayChase(foe)) plan = charge;
    else if (backing + squad.cover < mightOf(foes) * survey.profile.fightOdds) plan = retreat;

    const isClose = odds > 1 / WEIGHTS.clearOdds && odds < WEIGHTS.clearOdds;
    if (!isClose || this.#trialsLeft === 0) return plan;
    this.#trialsLeft--;
    return tryPlans(survey, squad, foes, [...new Set([plan, charge, siege ?? stand, retreat])]);
  }

  #mayChase({ tile }: Force): boolean {
    const { world, profile, land } = this.#survey;
    const border = Math.min(profile.range, WEIGHTS.deepestChase);
    return currentTurn(world) >= profile.firstAttack || land.depth(tile) <= border;
  }

  #intercept(squad: Force): Plan | null {
    const { land, profile } = this.#survey;
    const prey = best(this.#intruders, (enemy) => {
      const isMatch = squad.strength >= mightOf([enemy]) * profile.fightOdds;
      const isWorthIt = enemy.strength > squad.strength * WEIGHTS.nuisanceShare;
      if (!isMatch || !isWorthIt || !land.connects(squad.tile, enemy.tile)) return -Infinity;
      return enemy.strength / (land.steps(squad.tile, enemy.tile) + WEIGHTS.targetOffset);
    });
    if (!prey) return null;
    this.#intruders = this.#intruders.filter((enemy) => enemy !== prey);
    return [marchOn(this.#survey, squad, prey.tile)];
  }

  #attack(squad: Force, backing: number): Plan | null {
    const [main] = this.#squads;
    if (backing < main.strength * WEIGHTS.detachmentShare) return bombard(this.#survey, squad);
    const targets = targetsOf(this.#survey, squad, backing);
    return targets.length > 0
      ? assault(this.#survey, squad, targets)
      : bombard(this.#survey, squad);
  }

  /** The main squad waits at the muster. The others join it, there or further on. */
  #gather(squad: Force): Plan {
    const { land } = this.#survey;
    const [main] = this.#squads;
    const isMainAhead = squad !== main && land.depth(main.tile) > land.depth(this.#musterPost());
    if (!isMainAhead) return [gatherAt(this.#survey, squad, this.#musterPost(), "advance")];
    return [{ task: "advance", units: squad.units, goal: main.tile, slack: WEIGHTS.contactMargin }];
  }

  #musterPost(): Tile {
    this.#muster ??= musterPost(this.#survey, this.#squads[0].strength * WEIGHTS.musterRisk);
    return this.#muster;
  }
}
