import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { type ActiveRules, activeRules } from "../mods/active-rules.ts";
import { mayBeHuman, randomSeed } from "../new-match/new-match.ts";
import { Seats } from "../new-match/seats.tsx";
import { navigate, type Route } from "../router.ts";
import type { NewMatch } from "../session/local-session.ts";
import { SetupForm } from "../setup/setup-screen.tsx";
import { handedOffer, type Offer } from "../start-match.ts";
import { Alert, Button, Page, Panel, Segmented } from "../ui/index.ts";
import { chosenName, NameField } from "./name-field.tsx";
import { NoServer } from "./no-server.tsx";
import { createMatch, hasServer, takeSeat } from "./server.ts";
import { keepTicket } from "./tickets.ts";
import { useRequest } from "./use-request.ts";

const NO_CLOCK = 0;
const ACTION = "Create the match";

interface HostFormProps {
  readonly game: Game;
  readonly rules: ActiveRules;
}

interface Hosting {
  /** The host's name, and the clock. */
  readonly fields: VNode;
  readonly isBusy: boolean;
  readonly fault: string | null;
  start(match: NewMatch, rules: Pick<ActiveRules, "mods">): void;
}

export function HostScreen({ route }: { readonly route: Route }): VNode {
  if (!hasServer()) return <NoServer />;
  const load = async (): Promise<VNode> => {
    const game = await loadGame(route.path[0] ?? "");
    const offer = handedOffer(route);
    if (offer) return <OfferForm game={game} offer={offer} />;
    const ruleset = route.query.get("ruleset") ?? game.card.quickRuleset;
    return <HostForm game={game} rules={await activeRules(game.mode, ruleset)} />;
  };
  return <Await load={load}>{(form) => form}</Await>;
}

function HostForm({ game, rules }: HostFormProps): VNode {
  const { card } = game;
  const venue = {
    ...useHosting(game),
    title: `Host ${card.title}`,
    seats: card.seats.map((seat, player) => (mayBeHuman(card, player) ? "human" : seat)),
    action: ACTION,
    explainSeats,
  };
  return <SetupForm game={game} rules={rules} firstSeed={randomSeed()} venue={venue} />;
}

function OfferForm({ game, offer }: { readonly game: Game; readonly offer: Offer }): VNode {
  const { title, match } = offer;
  const [seats, setSeats] = useState(match.seats);
  const { fields, isBusy, fault, start } = useHosting(game);
  return (
    <Page title={`Host ${title}`} narrow>
      <Panel title="Players">
        <Seats game={game} seats={seats} explain={explainSeats} onChange={setSeats} />
      </Panel>
      <Panel class="stack">{fields}</Panel>
      {Boolean(match.script?.length) && <Alert>Its scripted orders are not given online.</Alert>}
      {fault && <Alert>{fault}</Alert>}
      <Button
        variant="primary"
        size="large"
        icon="play"
        disabled={isBusy}
        onClick={() => start({ ...match, seats }, offer)}
      >
        {ACTION}
      </Button>
    </Page>
  );
}

function useHosting({ mode, screens }: Game): Hosting {
  const [turnMs, setTurnMs] = useState(screens.turnMs ?? NO_CLOCK);
  const { isBusy, fault, run } = useRequest();

  async function host(
    { config: { tables, setup, seed }, seats }: NewMatch,
    { mods }: Pick<ActiveRules, "mods">,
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
  return { fields, isBusy, fault, start: (match, rules) => run(() => host(match, rules)) };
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
