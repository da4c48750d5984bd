import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelsOf } from "../new-match/levels.ts";
import { seatName } from "../side.tsx";
import { Button, Select } from "../ui/index.ts";
import type { OnlineProps } from "./online-props.ts";

/** Gives a seat to a bot, of a level to choose. */
export function BotOffer({
  game,
  session,
  player,
}: OnlineProps & { readonly player: number }): VNode {
  const [level, setLevel] = useState("normal");
  return (
    <div class="row online-bot-offer">
      <Select
        label={`The bot for ${game.screens.playerName(player)}`}
        hideLabel
        value={level}
        options={levelsOf(game.mode).map((value) => ({ value, label: seatName(value) }))}
        onChange={(chosen) => setLevel(chosen)}
      />
      <Button onClick={() => session.request({ type: "seat", player, action: "bot", level })}>
        Give it to a bot
      </Button>
    </div>
  );
}
