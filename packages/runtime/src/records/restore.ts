import { Match, type Mode, type ModeTypes, snapshotFromJson } from "@salient/ecs-core";
import { refuse } from "./envelope.ts";
import type { Save } from "./record.ts";

/** The match as it was saved, with its pending orders. Throws if the save contradicts itself. */
export function restoreMatch<Types extends ModeTypes>(
  mode: Mode<Types>,
  save: Save<Types>,
): Match<Types> {
  const { snapshot, turns } = save;
  if (snapshot.turnsPlayed !== turns.length) {
    refuse(
      `Its position is from turn ${snapshot.turnsPlayed}, but it lists ${turns.length} turns.`,
    );
  }
  const match = new Match(mode, save.config);
  const position = snapshotFromJson(match.world, snapshot);
  mode.checkPosition?.(match.world, snapshot);
  match.restore(position, turns);
  if (match.hash() !== save.hashes.at(-1)) refuse("Its position does not match its hash.");
  for (const { player, order } of save.pending) {
    const refusal = match.submit(player, order);
    if (refusal) refuse(`One of its pending orders is refused: ${refusal.reason}`);
  }
  return match;
}
