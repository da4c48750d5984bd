import { type Document, messageOf, type Scenario, type Seat, scenarioFrom } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Game, loadGame } from "../catalogue.ts";
import { fillSeats } from "../new-match/new-match.ts";
import { scriptOf } from "../new-match/script.ts";
import { Seats } from "../new-match/seats.tsx";
import { startMatch } from "../start-match.ts";
import { Alert, Button, Checkbox, Dialog, Loading, useAsync } from "../ui/index.ts";
import { applyStack, modsOf } from "./mod-stack.ts";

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
  const start = (): void => {
    try {
      const { config, orders } = usesMods
        ? scenarioFrom(mode, document, used, scenario.ruleset)
        : scenario;
      const content = JSON.stringify({ mode: mode.id, ...scenario.mod });
      const ownMods = [{ name: document.name, content }];
      startMatch(mode.id, { config, seats, script: scriptOf(orders), ownMods }, { paused: true });
    } catch (error) {
      setFault(messageOf(error));
    }
  };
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
    </div>
  );
}
