import type { ChildProcess } from "node:child_process";
import type { Fault } from "@salient/runtime";
import { trackGroup } from "./process-groups.ts";

/** A line of text, or why none came. */
export type Reply = string | Fault;

/** A running bot, as the replies that it gives. */
export class BotProcess {
  readonly #replies: Reply[] = [];
  #onReply = (): void => {};
  /** Ends the process at once. */
  readonly kill: () => void;

  constructor(child: ChildProcess) {
    this.kill = trackGroup(child);
    child.on("error", ({ message }) => this.receive({ kind: "error", reason: `${message}.` }));
    child.on("close", (status, signal) => {
      const reason = signal ? `It was ended by ${signal}.` : `It exited with status ${status}.`;
      this.receive({ kind: "error", reason });
    });
  }

  receive(reply: Reply): void {
    this.#replies.push(reply);
    this.#onReply();
  }

  /** The oldest reply that has come and not been taken. */
  take(): Reply | undefined {
    return this.#replies.shift();
  }

  async next(timeLimitMs: number): Promise<Reply> {
    if (this.#replies.length === 0) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, timeLimitMs);
        this.#onReply = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return this.take() ?? { kind: "timeout", reason: `No answer came in ${timeLimitMs} ms.` };
  }
}
