// One squad's fight: plays each plan forward in the combat model, and orders the best.
import { goldIn, type Squad, type Stack } from "./forces.ts";
import { best, gap, type Point } from "./maths.ts";
import type { Missions } from "./mission.ts";
import { CHARGE, groundOf, HOLD, Side, Stance } from "./model/pieces.ts";
import { Skirmish } from "./model/skirmish.ts";
import type { Command, OrderWriter } from "./order-writer.ts";
import { enemyGroups, fortsAround, type Platoon, platoonsOf } from "./platoons.ts";
import { postNear } from "./posts.ts";
import { placeAt, routeFrom } from "./routes.ts";
import { mayAttack, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** A stance for each of the squad's platoons; `null` to go on with its mission. */
type Plan = readonly (Stance | null)[];

interface Parties {
  readonly squad: Squad;
  readonly friends: readonly Stack[];
  readonly foes: readonly Stack[];
  /** Where a stronger squad nearby will be. */
  readonly rally: Point | undefined;
}

export class Engagement {
  readonly #survey: Survey;
  readonly #squad: Squad;
  readonly #platoons: readonly Platoon[];
  readonly #onMission: readonly Stance[];
  readonly #skirmish: Skirmish;
  /** Those who have left their missions. Squads that decide later count on them. */
  readonly #stances: Map<Stack, Stance>;
  readonly #foeGold: number;
  readonly #rally: Point | undefined;
  #plan: Plan;
  #score = -Infinity;
  #worstCase = -Infinity;

  constructor(survey: Survey, parties: Parties, missions: Missions, stances: Map<Stack, Stance>) {
    const { world } = survey;
    const { squad, foes } = parties;
    const stanceOf = ({ stacks: [stack] }: Platoon): Stance => {
      const { task, goal } = missions.get(stack) ?? { task: "move", goal: stack };
      return stances.get(stack) ?? new Stance(task, goal, routeFrom(world, stack.kind, goal));
    };
    const platoons = platoonsOf(squad.stacks, Side.own, WEIGHTS.mostPlatoons);
    const friends = platoonsOf(parties.friends, Side.own, WEIGHTS.mostPlatoons / 2);
    for (const friend of friends) friend.group.stance = stanceOf(friend);
    this.#survey = survey;
    this.#squad = squad;
    this.#stances = stances;
    this.#rally = parties.rally;
    this.#foeGold = goldIn(foes);
    this.#platoons = platoons;
    this.#onMission = platoons.map(stanceOf);
    this.#plan = platoons.map(() => null);
    this.#skirmish = new Skirmish(
      groundOf(world),
      [...platoons, ...friends].map(({ group }) => group),
      enemyGroups(survey, foes),
      fortsAround(survey, squad, foes[0]),
    );
  }

  /** Chooses one stance for all, and then another for each kind of unit. Returns where the squad will be. */
  decide(writer: OrderWriter): Point {
    const { profile, home } = this.#survey;
    const evade = new Stance("evade", home);
    const choices = profile.isNimble ? [CHARGE, ...this.#goals(), HOLD, evade] : [HOLD, evade];
    for (const stance of [null, ...choices]) this.#consider(this.#plan.map(() => stance));
    const { stacks } = this.#squad;
    const least = Math.max(goldIn(stacks), this.#foeGold) * WEIGHTS.nuisanceShare;
    const all = new Set(stacks.map(({ kind }) => kind));
    const kinds = [...all].filter(
      (kind) => goldIn(stacks.filter((it) => it.kind === kind)) >= least,
    );
    for (const kind of profile.isNimble && all.size > 1 ? kinds : []) {
      for (const stance of [CHARGE, HOLD, evade]) {
        const plan = this.#plan.map((now, at) =>
          this.#platoons[at].group.kind === kind ? stance : now,
        );
        if (plan.some((it, at) => it !== this.#plan[at])) this.#consider(plan);
      }
    }
    this.#giveOrders(writer);
    return this.#platoons[0].group;
  }

  /** To join a stronger squad or else take the best ground nearby, and to fire on the nearest building. */
  #goals(): Stance[] {
    const survey = this.#survey;
    const squad = this.#squad;
    const post = this.#rally ?? postNear(survey, squad, squad);
    const target = best(this.#skirmish.forts, (fort) =>
      fort.startSide === Side.enemy && mayAttack(survey, fort.kind) ? -gap(fort, squad) : -Infinity,
    );
    const goals: Stance[] = [];
    if (post && squad.stacks.some((stack) => gap(stack, post) > 0))
      goals.push(new Stance("move", post));
    if (target) goals.push(new Stance("attack", target));
    return goals;
  }

  /**
   * Adopts the plan if it is the best so far. The enemy's orders are secret,
   * so it is played against a charge and against a stand, and the worse outcome counts most.
   */
  #consider(plan: Plan): void {
    const bonus = this.#adopt(plan);
    const charged = bonus + this.#play(CHARGE, WEIGHTS.trialTurns);
    if (charged < this.#worstCase) return;
    const unmoved = bonus + this.#play(HOLD, WEIGHTS.trialTurns);
    const worstCase = Math.min(charged, unmoved);
    const score = worstCase + Math.abs(charged - unmoved) * WEIGHTS.optimism;
    if (score <= this.#score) return;
    this.#plan = plan;
    this.#score = score;
    this.#worstCase = worstCase;
  }

  /** Sets the stances, and returns what it is worth that some keep to their missions. */
  #adopt(plan: Plan): number {
    let loyal = 0;
    this.#platoons.forEach(({ group, stacks }, at) => {
      group.stance = plan[at] ?? this.#onMission[at];
      if (!plan[at]) loyal += goldIn(stacks);
    });
    return loyal * WEIGHTS.resolve;
  }

  #play(reply: Stance, turns: number): number {
    for (const group of this.#skirmish.enemy) group.stance = reply;
    return this.#skirmish.play(turns, WEIGHTS.discount);
  }

  /** Each platoon is told to do what it does in the first turn of the best plan. */
  #giveOrders(writer: OrderWriter): void {
    this.#adopt(this.#plan);
    this.#play(CHARGE, 1);
    this.#platoons.forEach((platoon, at) => {
      const { stance } = platoon.group;
      if (!this.#plan[at]) return;
      for (const stack of platoon.stacks) {
        this.#stances.set(stack, stance);
        writer.command(stack.units, this.#commandFor(platoon, stance));
      }
    });
  }

  #commandFor({ group }: Platoon, stance: Stance): Command {
    const to = (task: Command["task"], goal: Point): Command => ({
      task,
      goal: placeAt(this.#survey.world, goal).tile,
      slack: 0,
    });
    const aim = { x: group.aimX, y: group.aimY };
    const { besieges } = group;
    if (stance.is === "attack") return to("attack", besieges ?? stance);
    if (stance.is === "move") return to("move", stance);
    if (gap(aim, group.start) > 0) return to("move", aim);
    return besieges && mayAttack(this.#survey, besieges.kind)
      ? to("attack", besieges)
      : to("hold", aim);
  }
}
