import { storedSignal } from "@salient/shell";
import { createContext } from "preact";
import { HINTS } from "./hints.ts";
import type { Lesson } from "./lesson.ts";

/** The tutorial puts its course here, in place of the hints. */
export const LessonContext = createContext<Lesson>(HINTS);

export const showsHints = storedSignal("territory.hints", (stored) => stored !== false);
