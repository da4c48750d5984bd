// Gives each squad its part: fight, fall back, defend, attack or gather.
import { distance, type Entity, type Tile } from "@salient/ecs-core";
import { defendHq, fortify, intrudersOf, threatToHq } from "./defence.ts";
import type { Desk, Plan } from "./desk.ts";
import { type Force, squadsOf, stacksOf } from "./forces.ts";
import { tryPlans } from "./look-ahead.ts";
import { assault, targetsOf } from "./offence.ts";
import { gatherAt, marchOn, musterPost, postNear } from "./posts.ts";
import { WEIGHTS } from "./profile.ts";
import { best, sumOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

export class Army {
  private readonly survey: Survey;
  private readonly stacks: readonly Force[];
  private readonly squads: readonly Force[];
  /** The intruders that no squad has been sent against yet. */
  private intruders: readonly Force[];
  private muster: Tile | null = null;

  constructor(survey: Survey, fighters: readonly Entity[]) {
    this.survey = survey;
    this.stacks = stacksOf(survey.world, fighters);
    this.squads = squadsOf(survey.world, this.stacks);
    this.intruders = intrudersOf(survey);
  }

  giveOrders(desk: Desk): void {
    const { profile } = this.survey;
    const defenders = this.chooseDefenders();
    const defence = sumOf(defenders, ({ strength }) => strength);
    let trials = profile.lookAhead?.squads ?? 0;
    for (const squad of this.squads) {
      if (!desk.isOpen) return;
      const foes = this.foesOf(squad);
      const isDefender = defenders.includes(squad);
      let plan = isDefender ? defendHq(this.survey, squad, defence) : this.choosePlan(squad, foes);
      if (!isDefender && this.isInDoubt(squad, foes) && trials-- > 0) {
        plan = tryPlans(this.survey, squad, foes, [plan, ...this.alternatives(squad, foes)]);
      }
      desk.carryOut(plan);
    }
    if (profile.fortifies) fortify(this.survey, desk, this.stacks);
  }

  /** The squads nearest the HQ, until they outweigh the threat to it. */
  private chooseDefenders(): Force[] {
    const { land } = this.survey;
    let wanted = threatToHq(this.survey) * WEIGHTS.defenceOdds;
    if (wanted === 0) return [];
    return this.squads
      .toSorted((a, b) => land.stepsToHome(a.tile) - land.stepsToHome(b.tile))
      .filter(({ strength }) => {
        const isWanted =
          wanted > strength * WEIGHTS.nuisanceShare || (wanted > 0 && this.squads.length === 1);
        if (isWanted) wanted -= strength;
        return isWanted;
      });
  }

  /** The enemy squads that this one is fighting, or is about to. */
  private foesOf(squad: Force): Force[] {
    const { world, enemySquads } = this.survey;
    return enemySquads.filter(
      ({ tile, reach }) =>
        distance(world.grid, tile, squad.tile) <=
        Math.max(reach, squad.reach) + WEIGHTS.guardMargin,
    );
  }

  /** The squad's strength with that of the friends who are near enough to help. */
  private backingOf(squad: Force): number {
    const { grid } = this.survey.world;
    return sumOf(this.squads, ({ tile, strength }) =>
      distance(grid, tile, squad.tile) <= WEIGHTS.supportRadius ? strength : 0,
    );
  }

  private isInDoubt(squad: Force, foes: readonly Force[]): boolean {
    const odds = this.backingOf(squad) / mightOf(foes);
    return odds > 1 / WEIGHTS.clearOdds && odds < WEIGHTS.clearOdds && squad.units.length > 1;
  }

  private choosePlan(squad: Force, foes: readonly Force[]): Plan {
    const { survey } = this;
    const backing = this.backingOf(squad);
    const might = mightOf(foes);
    if (might > backing * WEIGHTS.nuisanceShare) {
      if (backing >= might * survey.profile.attackOdds && this.mayChase(foes[0])) {
        return this.engage(squad, foes[0]);
      }
      if (backing + squad.cover < might * survey.profile.fightOdds) return this.fallBack(squad);
      if (this.isExchangingFire(squad, foes[0])) return this.engage(squad, foes[0]);
      return [gatherAt(survey, squad, postNear(survey, squad.tile), "advance")];
    }
    return this.intercept(squad) ?? this.attack(squad, backing) ?? this.gather(squad);
  }

  private alternatives(squad: Force, foes: readonly Force[]): Plan[] {
    return [
      this.engage(squad, foes[0]),
      [{ task: "hold", units: squad.units, goal: squad.tile }],
      this.fallBack(squad),
    ];
  }

  private mayChase({ tile }: Force): boolean {
    const { world, profile, land } = this.survey;
    return (
      world.turnsPlayed >= profile.firstAttack ||
      land.depth(tile) <= Math.min(profile.range, WEIGHTS.deepestChase)
    );
  }

  private isExchangingFire(squad: Force, foe: Force): boolean {
    return distance(this.survey.world.grid, squad.tile, foe.tile) <= foe.reach + 1;
  }

  private engage({ units }: Force, foe: Force): Plan {
    return [{ task: "advance", units, goal: foe.tile, slack: 1 }];
  }

  private fallBack(squad: Force): Plan {
    return [gatherAt(this.survey, squad, this.musterPost(), "move")];
  }

  private intercept(squad: Force): Plan | null {
    const { land, profile } = this.survey;
    const prey = best(this.intruders, (enemy) => {
      const isMatch = squad.strength >= mightOf([enemy]) * profile.fightOdds;
      const isWorthIt = enemy.strength > squad.strength * WEIGHTS.nuisanceShare;
      if (!isMatch || !isWorthIt || !land.connects(squad.tile, enemy.tile)) return -Infinity;
      return enemy.strength / (land.steps(squad.tile, enemy.tile) + WEIGHTS.targetOffset);
    });
    if (!prey) return null;
    this.intruders = this.intruders.filter((enemy) => enemy !== prey);
    return [marchOn(this.survey, squad, prey.tile)];
  }

  private attack(squad: Force, backing: number): Plan | null {
    const [main] = this.squads;
    if (squad.strength < main.strength * WEIGHTS.detachmentShare) return null;
    const targets = targetsOf(this.survey, squad, backing);
    return targets.length > 0 ? assault(this.survey, squad, targets) : null;
  }

  /** The main squad waits at the muster, and the others join it. */
  private gather(squad: Force): Plan {
    const { land } = this.survey;
    const [main] = this.squads;
    const isMainAhead = squad !== main && land.depth(main.tile) > land.depth(this.musterPost());
    if (!isMainAhead) return [gatherAt(this.survey, squad, this.musterPost(), "advance")];
    return [{ task: "advance", units: squad.units, goal: main.tile, slack: WEIGHTS.contactMargin }];
  }

  private musterPost(): Tile {
    this.muster ??= musterPost(this.survey, this.squads[0].strength * WEIGHTS.musterRisk);
    return this.muster;
  }
}

function mightOf(forces: readonly Force[]): number {
  return sumOf(forces, ({ strength, cover }) => strength + cover);
}
