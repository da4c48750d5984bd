import { type Document, messageOf, type Scenario, type Seat, scenarioFrom } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Game, loadGame } from "../catalogue.ts";
import { fillSeats } from "../new-match/new-match.ts";
import { scriptOf } from "../new-match/script.ts";
import { Seats } from "../new-match/seats.tsx";
import type { NewMatch } from "../session/local-session.ts";
import { hostMatch, startMatch } from "../start-match.ts";
import { Alert, Button, Checkbox, Dialog, Loading, useAsync } from "../ui/index.ts";
import { applyStack, modsOf, titleOf } from "./mod-stack.ts";

interface Opened {
  readonly scenario: Scenario;
  readonly document: Document;
}

export function ScenarioDialog({ onClose, ...opened }: Opened & { onClose(): void }): VNode {
  const game = useAsync(() => loadGame(opened.scenario.mode.id), opened.scenario);
  return (
    <Dialog title={opened.scenario.name} class="mods-scenario" onClose={onClose}>
      {game.status === "loading" && <Loading />}
      {game.status === "failed" && <Alert>{messageOf(game.error)}</Alert>}
      {game.status === "ready" && (
        <CustomGame key={opened.scenario} {...opened} game={game.value} />
      )}
    </Dialog>
  );
}

function CustomGame({
  scenario,
  document,
  game,
}: Opened & { readonly game: Game }): ComponentChildren {
  const { card, mode } = game;
  const [seats, setSeats] = useState<readonly Seat[]>(() =>
    fillSeats(card, scenario.seats ?? [], scenario.world.players),
  );
  const [usesMods, setUsesMods] = useState(false);
  const [fault, setFault] = useState("");
  const { used } = applyStack(mode, modsOf(mode.id), scenario.ruleset, "quick");
  const begin = (open: (match: NewMatch) => void): void => {
    try {
      const { config, orders } = usesMods
        ? scenarioFrom(mode, document, used, scenario.ruleset)
        : scenario;
      const content = JSON.stringify({ mode: mode.id, ...scenario.mod });
      const ownMods = [{ name: document.name, content }];
      open({ config, seats, script: scriptOf(orders), ownMods });
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const start = (): void => begin((match) => startMatch(mode.id, match, { paused: true }));
  const mods = usesMods ? used.map(titleOf) : [];
  const host = (): void =>
    begin((match) => hostMatch(mode.id, { title: scenario.name, match, mods }));
  return (
    <div class="stack">
      <p class="muted">
        A custom game of {mode.name}
        {scenario.ruleset && `, ${mode.rulesets?.[scenario.ruleset].name}`}.
        {scenario.orders.length > 0 && " Its scripted orders give themselves."}
      </p>
      <Seats game={game} seats={seats} onChange={setSeats} />
      {used.length > 0 && (
        <Checkbox label="Apply my active mods too" value={usesMods} onChange={setUsesMods} />
      )}
      {fault && <Alert>{fault}</Alert>}
      <Button variant="primary" icon="play" onClick={start}>
        Start
      </Button>
      <Button icon="globe" onClick={host}>
        Host it online
      </Button>
    </div>
  );
}
