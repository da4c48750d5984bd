import type { BotPlans } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import { TurnTimer } from "./turn-timer.ts";

/** The slowest pace at which bots play on once no person has a part in the match. */
const WATCHING_TURN_MS = 1000;

interface SchedulerOwner {
  /** False in the lobby, and once the match is over. */
  isPlaying(): boolean;
  isPresent(player: number): boolean;
  planBots(): Promise<BotPlans>;
  /** Something that the turn was waiting for has happened. */
  onProgress(): void;
}

/** Decides when a turn is played: when its bots have thought, and its people are ready or late. */
export class TurnScheduler {
  readonly #hosted: HostedMatch;
  readonly #owner: SchedulerOwner;
  readonly #clock: TurnTimer;
  readonly #rest: TurnTimer;
  #plans: BotPlans | null = null;
  #thinking: Promise<BotPlans> | null = null;
  #hasConcedingFailed = false;

  constructor(hosted: HostedMatch, owner: SchedulerOwner) {
    this.#hosted = hosted;
    this.#owner = owner;
    this.#clock = new TurnTimer(owner.onProgress);
    this.#rest = new TurnTimer(owner.onProgress);
  }

  get msLeft(): number | null {
    return this.#clock.msLeft;
  }

  /** Whether the rules have failed to play this turn. */
  get isStalled(): boolean {
    return this.#rest.isRunning;
  }

  /** Sets the clock and the bots going, or stops the clock, as the match now needs. */
  update(): void {
    const ms = this.#clockMs();
    if (ms !== null) this.#clock.start(ms);
    else if (this.#hosted.isPaused) this.#clock.pause();
    else this.#clock.stop();
    if (!this.#plans && !this.#thinking && this.#owner.isPlaying()) this.#think();
  }

  /** The bots' plans, if it is time to play the turn. */
  duePlans(): BotPlans | null {
    if (!this.#owner.isPlaying()) return null;
    if (this.#rest.isRunning && !this.#rest.isDue && !this.#mayConcede()) return null;
    if (this.#hosted.isConceded) return { orders: [], memories: this.#hosted.memories };
    return this.#clock.isDue || this.#isEveryoneReady() ? this.#plans : null;
  }

  nextTurn(): void {
    this.stop();
    this.replan();
  }

  /** Drops the bots' plans, as when a seat has changed hands. */
  replan(): void {
    this.#plans = null;
    this.#thinking = null;
    this.update();
  }

  /** The turn has failed, and is not tried again for a while. */
  stall(ms: number): void {
    this.#hasConcedingFailed = this.#hosted.isConceded;
    this.#rest.stop();
    this.#rest.start(ms);
  }

  stop(): void {
    this.#clock.stop();
    this.#rest.stop();
  }

  /** Resigning runs none of the game's systems, so it is a way out of a turn that they fail on. */
  #mayConcede(): boolean {
    return this.#hosted.isConceded && !this.#hasConcedingFailed;
  }

  #think(): void {
    const { position, memories } = this.#hosted;
    if (this.#hosted.activePeople().length === position.active.length) {
      this.#plans = { orders: [], memories };
      return;
    }
    const thinking = this.#owner.planBots();
    this.#thinking = thinking;
    thinking.then((plans) => {
      if (this.#thinking !== thinking) return;
      this.#plans = plans;
      this.#owner.onProgress();
    });
  }

  /** The clock stands still while every person is away, so that nobody returns to a lost match. */
  #clockMs(): number | null {
    const { turnMs, seats } = this.#hosted.opening;
    if (turnMs === null || this.#hosted.isPaused || !this.#owner.isPlaying()) return null;
    if (this.#isLeftToBots()) return Math.min(turnMs, WATCHING_TURN_MS);
    return seats.some((_, player) => this.#owner.isPresent(player)) ? turnMs : null;
  }

  #isEveryoneReady(): boolean {
    const hosted = this.#hosted;
    if (this.#isLeftToBots()) return hosted.opening.turnMs === null && !hosted.isPaused;
    return hosted.activePeople().every((player) => hosted.isReady(player));
  }

  #isLeftToBots(): boolean {
    const { mode, seating } = this.#hosted;
    if (mode.turns === "alternating") return !seating.kinds.includes("human");
    return this.#hosted.activePeople().length === 0;
  }
}
