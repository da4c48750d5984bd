import type { VNode } from "preact";
import type { ModeScreens } from "../mode-screens.ts";
import { Select } from "../ui/index.ts";
import type { ReplaySession } from "./replay-session.ts";

const EVERYONE = -1;

/** Chooses whose view of a match under fog is shown. */
export function ViewerChoice({
  session,
  screens,
}: {
  readonly session: ReplaySession;
  readonly screens: ModeScreens;
}): VNode {
  const sides = session.seats.map((_, value) => ({
    value,
    label: `As ${screens.playerName(value)}`,
  }));
  return (
    <Select
      label="Whose view"
      hideLabel
      value={session.view.value.viewer ?? EVERYONE}
      options={[{ value: EVERYONE, label: "All sides" }, ...sides]}
      onChange={(player) => session.watchAs(player === EVERYONE ? null : player)}
    />
  );
}
