import type { BattleEvent, Battlefield, Tile } from "@salient/ecs-core";
import type { SoundName } from "@salient/shell";

const GUNS: readonly SoundName[] = ["shot", "cannon"];

/** What a turn sounds like: the viewer's own news, and the fighting that is in view. */
export function soundsOf(
  world: Battlefield,
  events: readonly BattleEvent[],
  viewer: number | null,
  isInView: (tile: Tile) => boolean,
): { guns: SoundName[]; results: SoundName[] } {
  const soundOf = (event: BattleEvent): SoundName | false => {
    switch (event.type) {
      case "fired":
        return isInView(event.from) && "shot";
      case "barrage":
        return (
          world.components.Wounds.perUnit.some((lost, tile) => lost > 0 && isInView(tile)) && "shot"
        );
      case "besieged":
        return isInView(event.at) && "cannon";
      case "died":
        return isInView(event.at) && "hit";
      case "building-lost":
        return (event.cause === "struck" || isInView(event.at)) && "explosion";
      case "captured":
        return event.owner === viewer && "capture";
      case "built":
      case "completed":
        return event.owner === viewer && "build";
      default:
        return false;
    }
  };
  const sounds = [...new Set(events.flatMap((event) => soundOf(event) || []))];
  return {
    guns: sounds.filter((sound) => GUNS.includes(sound)),
    results: sounds.filter((sound) => !GUNS.includes(sound)),
  };
}
