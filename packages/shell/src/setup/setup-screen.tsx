import type { JsonObject } from "@salient/ecs-core";
import { isSlowToBuild, type Seat } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { HowToPlayDialog } from "../match/how-to-play.tsx";
import { type ActiveRules, activeRules } from "../mods/active-rules.ts";
import { fillSeats, MAX_SEED, randomSeed } from "../new-match/new-match.ts";
import { RulesetChoice } from "../new-match/ruleset-choice.tsx";
import { Seats } from "../new-match/seats.tsx";
import { type Route, withQuery } from "../router.ts";
import type { NewMatch } from "../session/local-session.ts";
import { startMatch } from "../start-match.ts";
import { Alert, Button, IconButton, NumberField, Page, Panel } from "../ui/index.ts";
import { type Choices, keepForm, keptForm, lastChoices, rememberChoices } from "./last-choices.ts";
import { fieldFaults, tryConfig } from "./setup-fault.ts";
import { useSettled } from "./use-settled.ts";
import "./setup-screen.css";

/** Where a match is played, if not on this screen. */
interface Venue {
  readonly title: string;
  readonly seats: readonly Seat[];
  /** Its own part of the form. */
  readonly fields: ComponentChildren;
  /** On the button that starts the match. */
  readonly action: string;
  readonly isBusy: boolean;
  /** Why the last start failed. */
  readonly fault: string | null;
  explainSeats(seats: readonly Seat[]): string;
  start(match: NewMatch, rules: ActiveRules): void;
}

interface SetupFormProps {
  readonly game: Game;
  /** Under the rule set that the form begins with. */
  readonly rules: ActiveRules;
  readonly firstSeed: number;
  readonly venue?: Venue;
}

export function SetupScreen({ route: { path, query } }: { readonly route: Route }): VNode {
  const load = async (): Promise<SetupFormProps> => {
    const game = await loadGame(path[0] ?? "");
    const seed = Number.parseInt(query.get("seed") ?? "", 10);
    return {
      game,
      rules: await activeRules(game.mode, query.get("ruleset")),
      firstSeed: Number.isNaN(seed) ? randomSeed() : seed,
    };
  };
  return <Await load={load}>{(props) => <SetupForm {...props} />}</Await>;
}

export function SetupForm({ game, rules: firstRules, firstSeed, venue }: SetupFormProps): VNode {
  const { card, mode, screens } = game;
  const [rules, setRules] = useState(firstRules);
  const { tables, ruleset, mods } = rules;
  const [seed, setSeed] = useState(keptForm()?.seed ?? firstSeed);
  const [choices, setChoices] = useState(() => ({
    ...lastChoices(game),
    ...(venue && { seats: venue.seats }),
    ...keptForm()?.choices,
  }));
  const [showsHelp, showHelp] = useState(false);
  const choose = (change: Partial<Choices>): void => setChoices((now) => ({ ...now, ...change }));
  useLayoutEffect(() => {
    keepForm({ choices, seed }, ruleset);
    if (!venue) rememberChoices(game, choices);
  }, [choices, seed, ruleset]);
  // A large map is not generated for each digit that is typed.
  const isSlow = isSlowSetup(game, tables, choices.setup);
  const [shownSetup, shownSeed] = [useSettled(choices.setup, isSlow), useSettled(seed, isSlow)];
  const isSettled = shownSetup === choices.setup && shownSeed === seed;
  const check = useMemo(
    () => tryConfig(mode, tables, shownSetup, shownSeed),
    [tables, shownSetup, shownSeed],
  );
  const form = useRef<HTMLDivElement>(null);
  const [badFields, setBadFields] = useState("");
  useLayoutEffect(() => setBadFields(form.current ? fieldFaults(form.current) : ""));
  // While the set-up is impossible, the seats stay as they were.
  const players = useRef(card.seats.length);
  if (typeof check !== "string") players.current = check.players;
  const seats = fillSeats(
    { ...card, seats: venue?.seats ?? card.seats },
    choices.seats,
    players.current,
  );
  const start = (): void => {
    if (typeof check === "string") return;
    if (venue) venue.start({ config: check.config, seats }, rules);
    else startMatch(mode.id, { config: check.config, seats });
  };
  const fault = typeof check === "string" ? badFields || check : venue?.fault;
  const help = (
    <Button icon="help" onClick={() => showHelp(true)}>
      How to play
    </Button>
  );
  return (
    <Page title={venue?.title ?? card.title} actions={help}>
      <div ref={form} class="setup">
        <Panel class="setup-mode">
          <screens.Setup
            key={ruleset}
            mode={game.mode}
            tables={tables}
            seed={shownSeed}
            setup={choices.setup}
            onChange={(setup) => choose({ setup })}
          />
        </Panel>
        <div class="setup-side">
          <img src={card.art} alt="" />
          <Panel title="Players">
            <Seats
              game={game}
              seats={seats}
              explain={venue?.explainSeats}
              onChange={(chosen) => choose({ seats: chosen })}
            />
          </Panel>
          <Panel class="stack">
            <RulesetChoice
              mode={mode}
              value={ruleset}
              onChange={async (chosen) => setRules(await activeRules(mode, chosen))}
            />
            {venue?.fields}
            <div class="setup-seed">
              <NumberField label="Seed" value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
              <IconButton icon="dice" label="New seed" onClick={() => setSeed(randomSeed())} />
            </div>
            <p class="setup-mods">
              <span class="muted">{mods.length > 0 ? `Mods: ${mods.join(", ")}` : "No mods"}</span>
              <a href={withQuery(`#/mods/${mode.id}`, { ruleset })}>Change</a>
            </p>
          </Panel>
          <div class="setup-start stack">
            {fault && <Alert>{fault}</Alert>}
            <Button
              variant="primary"
              size="large"
              icon="play"
              disabled={typeof check === "string" || !isSettled || venue?.isBusy}
              onClick={start}
            >
              {venue?.action ?? "Start"}
            </Button>
          </div>
        </div>
      </div>
      {showsHelp && <HowToPlayDialog game={game} tables={tables} onClose={() => showHelp(false)} />}
    </Page>
  );
}

function isSlowSetup({ mode }: Game, tables: JsonObject, written: JsonObject): boolean {
  const { data: setup } = mode.schemas.setup.safeParse(written);
  return setup !== undefined && isSlowToBuild(mode, { tables, setup, seed: 0 });
}
