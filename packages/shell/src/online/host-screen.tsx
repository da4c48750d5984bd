import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { type ActiveRules, activeRules } from "../mods/active-rules.ts";
import { mayBeHuman, randomSeed } from "../new-match/new-match.ts";
import { navigate, type Route } from "../router.ts";
import type { NewMatch } from "../session/local-session.ts";
import { SetupForm } from "../setup/setup-screen.tsx";
import { Segmented } from "../ui/index.ts";
import { chosenName, NameField } from "./name-field.tsx";
import { NoServer } from "./no-server.tsx";
import { createMatch, hasServer, takeSeat } from "./server.ts";
import { keepTicket } from "./tickets.ts";
import { useRequest } from "./use-request.ts";

const NO_CLOCK = 0;

interface HostFormProps {
  readonly game: Game;
  readonly rules: ActiveRules;
}

export function HostScreen({ route }: { readonly route: Route }): VNode {
  if (!hasServer()) return <NoServer />;
  const load = async (): Promise<HostFormProps> => {
    const game = await loadGame(route.path[0] ?? "");
    const ruleset = route.query.get("ruleset") ?? game.card.quickRuleset;
    return { game, rules: await activeRules(game.mode, ruleset) };
  };
  return <Await load={load}>{(props) => <HostForm {...props} />}</Await>;
}

function HostForm({ game, rules }: HostFormProps): VNode {
  const { card, mode, screens } = game;
  const [turnMs, setTurnMs] = useState(screens.turnMs ?? NO_CLOCK);
  const { isBusy, fault, run } = useRequest();

  async function host(
    { config: { tables, setup, seed }, seats }: NewMatch,
    { mods }: ActiveRules,
  ): Promise<void> {
    const player = seats.indexOf("human");
    const hasClock = turnMs !== NO_CLOCK;
    const { id } = await createMatch({
      mode: mode.id,
      rules: { tables, mods },
      setup,
      seed,
      seats,
      turnMs: hasClock ? turnMs : null,
      // The host may be looking elsewhere when the last seat is taken.
      isPaused: hasClock && player >= 0,
    });
    if (player >= 0) {
      const token = await takeSeat(id, { player, name: chosenName() });
      keepTicket({ matchId: id, mode: mode.id, player, token });
    }
    navigate(`/join/${id}`, { replace: true });
  }

  const fields = (
    <>
      <NameField />
      <Segmented
        label={screens.turnMs ? "Clock" : "Time for a turn"}
        hint={turnMs === NO_CLOCK && "A turn waits until every player is ready."}
        value={turnMs}
        options={clockChoices(screens.turnMs)}
        onChange={(chosen) => setTurnMs(chosen)}
      />
    </>
  );
  const venue = {
    title: `Host ${card.title}`,
    seats: card.seats.map((seat, player) => (mayBeHuman(card, player) ? "human" : seat)),
    action: "Create the match",
    start: (match: NewMatch, chosen: ActiveRules): void => run(() => host(match, chosen)),
    fields,
    isBusy,
    fault,
    explainSeats,
  };
  return <SetupForm game={game} rules={rules} firstSeed={randomSeed()} venue={venue} />;
}

/** `pace` is a real-time game's own. */
function clockChoices(pace: number | undefined): { value: number; label: string }[] {
  const timed = pace
    ? { Slow: pace * 2, Normal: pace, Fast: Math.round(pace / 2) }
    : { "2 min": 120_000, "1 min": 60_000, "20 s": 20_000 };
  return Object.entries({ None: NO_CLOCK, ...timed }).map(([label, value]) => ({ label, value }));
}

function explainSeats(seats: readonly Seat[]): string {
  const guests = seats.filter((seat) => seat === "human").length - 1;
  if (guests < 0) return "The computer plays every side. Anyone with the link can watch.";
  if (guests === 0) return "You play against the computer. Anyone with the link can watch.";
  return `You take the first seat. The link fills the ${guests === 1 ? "other" : `other ${guests}`}.`;
}
