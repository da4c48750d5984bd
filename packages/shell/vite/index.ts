import type { Plugin } from "vite";
import { gameIcons } from "./game-icons.ts";
import { notices } from "./notices.ts";
import { offline } from "./offline.ts";
import { sharedWorkers } from "./shared-workers.ts";

export { SHARED_LIBRARIES } from "./shared-libraries.ts";
export { gameIcons };

export interface SalientOptions {
  /** Whether a build keeps itself for offline play. By default it does. */
  readonly offline?: boolean;
}

/** What a build of the app gains from Vite. An app runs without it too. */
export function salient(options: SalientOptions = {}): Plugin[] {
  return [
    gameIcons(),
    sharedWorkers(),
    notices(),
    ...(options.offline === false ? [] : [offline()]),
  ];
}
