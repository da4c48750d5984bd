import type { BotPlans } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import { TurnTimer } from "./turn-timer.ts";

/** The slowest pace at which bots play on once no person has a part in the match. */
const WATCHING_TURN_MS = 1000;
/** A turn that takes longer than this is followed by a rest, in which other matches are served. */
const HEAVY_TURN_MS = 25;
const REST_FACTOR = 4;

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
  #plans: BotPlans | "thinking" | null = null;

  constructor(hosted: HostedMatch, owner: SchedulerOwner) {
    this.#hosted = hosted;
    this.#owner = owner;
    this.#clock = new TurnTimer(owner.onProgress);
    this.#rest = new TurnTimer(owner.onProgress);
  }

  get msLeft(): number | null {
    return this.#clock.msLeft;
  }

  /** Sets the clock and the bots going, or stops the clock, as the match now needs. */
  update(): void {
    const ms = this.#clockMs();
    if (ms !== null) this.#clock.start(ms);
    else if (this.#hosted.isPaused) this.#clock.pause();
    else this.#clock.stop();
    if (this.#plans === null && this.#owner.isPlaying()) this.#think();
  }

  /** The bots' plans, if it is time to play the turn. */
  duePlans(): BotPlans | null {
    const isResting = this.#rest.isRunning && !this.#rest.isDue;
    if (!this.#owner.isPlaying() || this.#plans === "thinking" || isResting) return null;
    return this.#clock.isDue || this.#isEveryoneReady() ? this.#plans : null;
  }

  /** Begins the next turn, given how long the last one took to play. */
  nextTurn(spentMs: number): void {
    this.stop();
    this.#plans = null;
    if (spentMs > HEAVY_TURN_MS) this.#rest.start(REST_FACTOR * spentMs);
    this.update();
  }

  stop(): void {
    this.#clock.stop();
    this.#rest.stop();
  }

  #think(): void {
    const { match, memories } = this.#hosted;
    if (this.#hosted.activePeople().length === match.activePlayers().length) {
      this.#plans = { orders: [], memories };
      return;
    }
    this.#plans = "thinking";
    this.#owner.planBots().then((plans) => {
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
    const { match, opening } = this.#hosted;
    if (match.mode.turns === "alternating") return !opening.seats.includes("human");
    return this.#hosted.activePeople().length === 0;
  }
}
