// One squad's fight: plays each plan forward in the combat model, and orders the best.
import { checkSite } from "@salient/ecs-core";
import type { Decoy } from "./decoys.ts";
import { goldIn, type Squad, type Stack } from "./forces.ts";
import { Formation } from "./formation.ts";
import { best, gap, type Point } from "./maths.ts";
import type { Missions } from "./mission.ts";
import { CHARGE, Fort, groundOf, HOLD, Side, Stance } from "./model/pieces.ts";
import { Skirmish } from "./model/skirmish.ts";
import type { Command, OrderWriter } from "./order-writer.ts";
import { fortsAround, type Platoon, platoonsOf, screenOf } from "./platoons.ts";
import { postNear } from "./posts.ts";
import { type Place, placeAt, routeFrom } from "./routes.ts";
import { blueprintsOf } from "./sites.ts";
import { isBait } from "./strikes.ts";
import { goldOf, mayAttack, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** A stance for each of the squad's platoons; `null` to go on with its mission. */
type Plan = readonly (Stance | null)[];

interface Parties {
  readonly squad: Squad;
  readonly friends: readonly Stack[];
  readonly foes: readonly Stack[];
  readonly decoys: readonly Decoy[];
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
    const { world, catalogue } = survey;
    const { squad, foes, decoys } = parties;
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
    const enemy = platoonsOf(foes, Side.enemy, WEIGHTS.mostPlatoons).map(({ group }) => group);
    const cheap = Math.max(...enemy.map(({ kind }) => kind.price)) / WEIGHTS.decoyRatio;
    for (const group of enemy)
      group.isScreen = !catalogue.spreadsByUnits && group.kind.price <= cheap;
    this.#skirmish = new Skirmish(
      groundOf(world),
      [...platoons, ...friends]
        .map(({ group }) => group)
        .concat(screenOf(platoons[0].group, decoys)),
      enemy,
      fortsAround(survey, squad, foes[0]),
    );
  }

  /**
   * Chooses one stance for all, then another for each kind of unit, and last whether to build cover.
   * Returns where the squad will be.
   */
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
    if (profile.fortifies) this.#fortify(writer);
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
   * Adopts the plan if it is the best so far, after paying `price` for it. The enemy's orders are
   * secret, so it is played against a charge and against a stand, and the worse outcome counts most.
   */
  #consider(plan: Plan, price = 0): boolean {
    const bonus = this.#adopt(plan) - price;
    const charged = bonus + this.#play(CHARGE, WEIGHTS.trialTurns);
    if (charged < this.#worstCase) return false;
    const unmoved = bonus + this.#play(HOLD, WEIGHTS.trialTurns);
    const worstCase = Math.min(charged, unmoved);
    const score = worstCase + Math.abs(charged - unmoved) * WEIGHTS.optimism;
    if (score <= this.#score) return false;
    this.#plan = plan;
    this.#score = score;
    this.#worstCase = worstCase;
    return true;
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

  /** Builds under one stack after another, for as long as that pays. */
  #fortify(writer: OrderWriter): void {
    const builders = this.#squad.stacks.filter(({ kind }) => kind.builds);
    const spots = new Map(builders.map((stack) => [stack.tile, stack]));
    for (const spot of [...spots.values()].slice(0, WEIGHTS.coverTried))
      this.#buildCover(writer, spot);
  }

  #buildCover(writer: OrderWriter, { tile, x, y }: Place): void {
    const survey = this.#survey;
    const skirmish = this.#skirmish;
    const { forts } = skirmish;
    const stake = goldIn(this.#squad.stacks.filter((stack) => stack.tile === tile));
    const plan = this.#plan.map((now, at) =>
      gap(this.#platoons[at].group.start, { x, y }) === 0 ? HOLD : now,
    );
    let chosen: { fort: Fort; loss: number } | undefined;
    for (const { kind, price } of blueprintsOf(survey)) {
      const loss = Math.max(1, price * WEIGHTS.coverLoss - kind.income * WEIGHTS.incomeTurns);
      const isOfUse = kind.defence > 0 && loss < stake && kind.buildTurns < WEIGHTS.trialTurns / 2;
      if (!isOfUse || isBait(survey, kind, stake) || price > goldOf(survey)) continue;
      if (checkSite(survey.world, survey.player, kind.row, tile)) continue;
      const fort = new Fort({ kind, x, y, hp: kind.hp, readyIn: kind.buildTurns }, Side.own);
      skirmish.forts = [...forts, fort];
      if (this.#consider(plan, loss)) chosen = { fort, loss };
    }
    skirmish.forts = chosen ? [...forts, chosen.fort] : forts;
    if (!chosen) return;
    writer.give({ order: "build", type: chosen.fort.kind.type.id, at: [x, y] });
    // It is paid for, so the next must only improve on it.
    this.#score += chosen.loss;
    this.#worstCase += chosen.loss;
  }

  /** Each platoon is told to do what it does in the first turn of the best plan. */
  #giveOrders(writer: OrderWriter): void {
    this.#adopt(this.#plan);
    this.#play(CHARGE, 1);
    const { catalogue, profile } = this.#survey;
    const { enemy } = this.#skirmish;
    const line = enemy.filter(({ isScreen }) => !isScreen).map(({ start }) => start);
    const formsUp = !catalogue.spreadsByUnits && profile.usesDecoys && line.length > 0;
    const formation = formsUp ? new Formation(this.#survey, line) : null;
    this.#platoons.forEach((platoon, at) => {
      const { group, stacks } = platoon;
      const { stance } = group;
      const command = this.#commandFor(platoon, stance);
      // The formation knows only this turn's steps, so one that takes longer is left to the order.
      const isSaving = !group.hasMoved && group.saved > 0;
      const isFormed =
        formation &&
        command.task !== "attack" &&
        !isSaving &&
        (this.#plan[at] || stance.is === "advance");
      if (!isFormed && !this.#plan[at]) return;
      for (const stack of stacks) {
        this.#stances.set(stack, stance);
        if (isFormed) formation.place(writer, stack, group);
        else writer.command(stack.units, command);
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
