import { type JsonObject, Match, type MatchConfig, type Mode } from "@salient/ecs-core";
import pLimit from "p-limit";
import type { Limits } from "../limits.ts";
import type { Subject } from "../work/jobs.ts";
import type { Position, Stance } from "../work/position.ts";
import { type InputOf, type OutputOf, runStep, type StepName } from "../work/steps.ts";
import type { Workers } from "../work/workers.ts";

/** Up to these sizes, the standard rules take milliseconds. */
const SMALL = { tiles: 64 * 64, pieces: 1000, orders: 100 };
/** A small match whose step takes this long all the same goes to the workers for a while. */
const SLOW_MS = 100;
const BANISHED_MS = 60_000;

export interface RefereeServices {
  readonly workers: Workers;
  readonly limits: Limits;
}

export function subjectOf(matchId: string, mode: string, config: MatchConfig): Subject {
  return { matchId, mode, config: JSON.stringify(config) };
}

/**
 * Runs one match's rules where they cannot hold up another match: on a worker, unless the step is
 * known to be over sooner than a worker could be asked.
 */
export class Referee {
  readonly subject: Subject;
  /** How long the workers have spent on the turns since the last checkpoint. */
  playMs = 0;
  readonly #mode: Mode;
  readonly #isStandard: boolean;
  readonly #services: RefereeServices;
  /** However many ask, reading a match takes one worker. */
  readonly #reads = pLimit(1);
  readonly #descriptions = new WeakMap<object, Promise<JsonObject>>();
  #match: Match | null = null;
  #banishedUntil = 0;

  constructor(subject: Subject, mode: Mode, isStandard: boolean, services: RefereeServices) {
    this.subject = subject;
    this.#mode = mode;
    this.#isStandard = isStandard;
    this.#services = services;
  }

  /** Runs a step that the match cannot go on without. Its caller asks for one at a time. */
  async run<Name extends StepName>(
    name: Name,
    input: InputOf<Name>,
    limitMs: number = this.#services.limits.rulesMs,
  ): Promise<OutputOf<Name>> {
    if (this.#isQuick(input)) return this.#runHere(name, input);
    const start = performance.now();
    const output = await this.#services.workers.step({ ...this.subject, name, input }, limitMs);
    if (name === "play") this.playMs += performance.now() - start;
    return output;
  }

  read<Name extends StepName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return this.#reads(() => this.run(name, input));
  }

  /** All who ask for the same stance share one answer. */
  describe(stance: Stance): Promise<JsonObject> {
    if (this.#isQuick(stance)) return this.run("describe", stance);
    // Each seat's list is its own, and is replaced by every order and every turn.
    const key = stance.player === null ? stance.position : stance.pending;
    const known = this.#descriptions.get(key);
    if (known) return known;
    const description = this.read("describe", stance);
    this.#descriptions.set(key, description);
    description.catch(() => this.#descriptions.delete(key));
    return description;
  }

  /** It is worth doing only where the seat's orders will be judged on this thread. */
  async prepare(stance: Stance & { readonly player: number }): Promise<void> {
    if (this.#isQuick(stance)) await this.#runHere("prepare", stance);
  }

  #isQuick(input: object = {}): boolean {
    const { position, pending = [], orders = [], turn, history }: Workload = input;
    const ordered = pending.length + orders.length + (turn?.orders.length ?? 0);
    return (
      this.#isStandard &&
      position !== undefined &&
      history === undefined &&
      position.tiles <= SMALL.tiles &&
      position.pieces <= SMALL.pieces &&
      ordered <= SMALL.orders &&
      performance.now() >= this.#banishedUntil
    );
  }

  #runHere<Name extends StepName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    const start = performance.now();
    const output = runStep(this.#ownMatch(), name, input);
    const end = performance.now();
    if (end - start > SLOW_MS) this.#banishedUntil = end + BANISHED_MS;
    return output.catch((fault: unknown) => {
      this.#match = null;
      throw fault;
    });
  }

  #ownMatch(): Match {
    this.#match ??= new Match(this.#mode, JSON.parse(this.subject.config));
    return this.#match;
  }
}

/** What in a step's input decides how long it takes. */
interface Workload {
  readonly position?: Position;
  readonly pending?: readonly unknown[];
  readonly orders?: readonly unknown[];
  readonly turn?: { readonly orders: readonly unknown[] };
  readonly history?: readonly unknown[];
}
