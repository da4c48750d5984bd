import { isJsonObject, type Json, type Match } from "@salient/ecs-core";
import type { Answer, Fault } from "@salient/runtime";
import type { Reply } from "./bot-process.ts";

/** A process that plays one seat of one match. */
export interface RunningBot {
  ask(memory: Json): Promise<Reply>;
  /** Whether it is still fit to be asked after this reply, which was not a list of orders. */
  survives(reply: Reply): boolean;
  /** Lets it end by itself, if it does so in time. */
  finish(): Promise<void>;
  kill(): void;
}

export interface Seating {
  readonly match: Match;
  readonly player: number;
  readonly timeLimitMs: number;
}

/** Or a bot that always hangs would cost its time limit in every turn. */
const MAX_FAILURES_IN_A_ROW = 3;
const QUOTED_LENGTH = 60;

/** A user's bot for the length of one game. Whatever it does, it loses only its own orders. */
export class OwnBot {
  readonly #start: () => RunningBot;
  #running: RunningBot | undefined;
  #memory: Json = null;
  #failures = 0;

  constructor(start: () => RunningBot) {
    this.#start = start;
  }

  async answer(): Promise<Answer> {
    if (this.#failures >= MAX_FAILURES_IN_A_ROW) {
      const reason = `It was stopped ${MAX_FAILURES_IN_A_ROW} turns in a row, so it left the game.`;
      return { kind: "benched", reason };
    }
    this.#running ??= this.#start();
    const reply = await this.#running.ask(this.#memory);
    const answer = typeof reply === "string" ? this.#read(reply) : reply;
    if ("orders" in answer || this.#running.survives(reply)) {
      this.#failures = 0;
    } else {
      // A new process takes over, so that a late answer is never taken for the next turn's.
      this.#running.kill();
      this.#running = undefined;
      this.#failures++;
    }
    return answer;
  }

  async close(): Promise<void> {
    await this.#running?.finish();
    this.#running?.kill();
  }

  #read(line: string): Answer {
    const decision = parseJson(line);
    if (!isJsonObject(decision) || !Array.isArray(decision.orders)) {
      return badReply(line, 'which is not like {"orders": []}');
    }
    this.#memory = decision.memory ?? null;
    return { orders: decision.orders };
  }
}

export function badReply(line: string, why: string): Fault {
  const start = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}...` : line;
  return { kind: "bad-reply", reason: `It gave \`${start}\`, ${why}.` };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
