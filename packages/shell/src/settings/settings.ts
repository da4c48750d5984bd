import { computed, signal } from "@preact/signals";
import { storedSignal } from "./stored-signal.ts";

const DEFAULT_VOLUME = 0.6;

/** From 0 to 1. */
export const volume = storedSignal("volume", (stored) =>
  typeof stored === "number" && stored >= 0 && stored <= 1 ? stored : DEFAULT_VOLUME,
);

export const muted = storedSignal("muted", (stored) => stored === true);

export const motion = storedSignal<"system" | "reduced" | "full">("motion", (stored) =>
  stored === "reduced" || stored === "full" ? stored : "system",
);

const stillness = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const systemIsStill = signal(stillness?.matches ?? false);
stillness?.addEventListener("change", ({ matches }) => {
  systemIsStill.value = matches;
});

export const reducedMotion = computed(() =>
  motion.value === "system" ? systemIsStill.value : motion.value === "reduced",
);
