import { muted, volume } from "../settings/settings.ts";
import { PALETTE, type Sound, type SoundName } from "./palette.ts";

/** A battle asks for one effect many times at once, which would only make it loud. */
const REPEAT_MS = 70;
/** ZzFX applies its volume twice, which gives the slider a curve that suits the ear. */
const FULL_VOLUME = 0.85;

const lastPlayed = new WeakMap<Sound, number>();

/** Plays an effect from the palette, or a mode's own. Silence is never an error. */
export function playSound(sound: SoundName | Sound): void {
  // Browsers refuse audio until the player has touched the page.
  if (muted.peek() || volume.peek() === 0 || !navigator.userActivation?.hasBeenActive) return;
  const effect = typeof sound === "string" ? PALETTE[sound] : sound;
  const now = performance.now();
  if (now - (lastPlayed.get(effect) ?? -REPEAT_MS) < REPEAT_MS) return;
  lastPlayed.set(effect, now);
  import("zzfx")
    .then(({ ZZFX }) => {
      // After a switch of apps, iOS leaves it "interrupted" rather than "suspended".
      if (ZZFX.audioContext.state !== "running") void ZZFX.audioContext.resume();
      ZZFX.volume = volume.peek() * FULL_VOLUME;
      ZZFX.play(...effect);
    })
    .catch(() => {});
}
