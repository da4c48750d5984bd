import type { JsonObject } from "@salient/ecs-core";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../message-of.ts";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { type ActiveRules, activeRules } from "../match/active-rules.ts";
import { HowToPlayDialog } from "../match/how-to-play.tsx";
import { checkConfig, fillSeats, MAX_SEED, randomSeed } from "../match/new-match.ts";
import { startMatch } from "../match/start-match.ts";
import type { Route } from "../router.ts";
import { Alert, Button, IconButton, NumberField, Page, Panel } from "../ui/index.ts";
import { type Choices, lastChoices, rememberChoices } from "./last-choices.ts";
import { Seats } from "./seats.tsx";
import "./setup-screen.css";

interface SetupFormProps {
  readonly game: Game;
  readonly rules: ActiveRules;
  readonly firstSeed: number;
}

export function SetupScreen({ route: { path, query } }: { readonly route: Route }): VNode {
  const load = async (): Promise<SetupFormProps> => {
    const game = await loadGame(path[0] ?? "");
    const seed = Number.parseInt(query.get("seed") ?? "", 10);
    return {
      game,
      rules: await activeRules(game.mode),
      firstSeed: Number.isNaN(seed) ? randomSeed() : seed,
    };
  };
  return <Await load={load}>{(props) => <SetupForm {...props} />}</Await>;
}

function SetupForm({ game, rules: { tables, mods }, firstSeed }: SetupFormProps): VNode {
  const { card, mode, screens } = game;
  const [seed, setSeed] = useState(firstSeed);
  const [choices, setChoices] = useState(() => lastChoices(game));
  const [showsHelp, showHelp] = useState(false);
  const choose = (change: Partial<Choices>): void => setChoices((now) => ({ ...now, ...change }));
  const check = useMemo(() => tryConfig(game, tables, choices.setup, seed), [choices.setup, seed]);
  // While the set-up is impossible, the seats stay as they were.
  const players = useRef(card.seats.length);
  if (typeof check !== "string") players.current = check.players;
  const seats = fillSeats(card, choices.seats, players.current);
  const start = (): void => {
    if (typeof check === "string") return;
    rememberChoices(game, choices);
    startMatch(mode.id, { config: check.config, seats });
  };
  const help = (
    <Button icon="help" onClick={() => showHelp(true)}>
      How to play
    </Button>
  );
  return (
    <Page title={card.title} actions={help}>
      <div class="setup">
        <Panel class="setup-mode">
          <screens.Setup
            tables={tables}
            seed={seed}
            setup={choices.setup}
            onChange={(setup) => choose({ setup })}
          />
        </Panel>
        <div class="setup-side">
          <img src={card.art} alt="" />
          <Panel title="Players">
            <Seats game={game} seats={seats} onChange={(chosen) => choose({ seats: chosen })} />
          </Panel>
          <Panel class="stack">
            <div class="setup-seed">
              <NumberField label="Seed" value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
              <IconButton icon="dice" label="New seed" onClick={() => setSeed(randomSeed())} />
            </div>
            <p class="setup-mods">
              <span class="muted">
                {mods.length > 0 ? `Mods: ${mods.join(", ")}` : "Standard rules, no mods"}
              </span>
              <a href={`#/mods/${mode.id}`}>Change</a>
            </p>
          </Panel>
          <div class="setup-start stack">
            {typeof check === "string" && <Alert>{check}</Alert>}
            <Button
              variant="primary"
              size="large"
              icon="play"
              disabled={typeof check === "string"}
              onClick={start}
            >
              Start
            </Button>
          </div>
        </div>
      </div>
      {showsHelp && <HowToPlayDialog game={game} tables={tables} onClose={() => showHelp(false)} />}
    </Page>
  );
}

/** The match's configuration, or why there can be none. */
function tryConfig(
  { mode }: Game,
  tables: JsonObject,
  setup: JsonObject,
  seed: number,
): ReturnType<typeof checkConfig> | string {
  try {
    return checkConfig(mode, tables, setup, seed);
  } catch (error) {
    return messageOf(error);
  }
}
