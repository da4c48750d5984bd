import { messageOf, readScenario, SERVED_SCENARIO, type ServedScenario } from "@salient/runtime";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cardOf } from "../catalogue.ts";
import { fileOf } from "../mods/served.ts";
import { fillSeats } from "../new-match/new-match.ts";
import { scriptOf } from "../new-match/script.ts";
import { route } from "../router.ts";
import { startMatch } from "../start-match.ts";
import { Alert, Dialog } from "../ui/index.ts";

const POLL_MS = 1000;
const RETRY_MS = 15_000;

/** Starts the served scenario, and starts it again whenever it changes. A broken one shows its problems. */
export function Reloader(): ComponentChildren {
  const [fault, setFault] = useState("");
  useEffect(
    () =>
      watch((served) =>
        start(served).then(
          () => setFault(""),
          (error: unknown) => setFault(messageOf(error)),
        ),
      ),
    [],
  );
  if (!fault) return null;
  return (
    <Dialog title="The scenario cannot be played" size="large" onClose={() => setFault("")}>
      <Alert>{fault}</Alert>
    </Dialog>
  );
}

/** A page that opens anywhere but at the main menu stays there until the first change. */
function watch(onChange: (served: ServedScenario) => Promise<void>): () => void {
  let known = route.peek().screen === "" ? "" : undefined;
  let timer = setTimeout(poll);
  async function poll(): Promise<void> {
    const text = await fetch(SERVED_SCENARIO.path, { cache: "no-store" })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (text !== null && text !== (known ?? text)) await onChange(JSON.parse(text));
    known = text ?? known;
    timer = setTimeout(poll, text === null ? RETRY_MS : POLL_MS);
  }
  return () => clearTimeout(timer);
}

async function start({ files, ruleset }: ServedScenario): Promise<void> {
  const [file, ...mods] = files.map(fileOf);
  const { mode, config, world, orders, seats = [] } = await readScenario(file, mods, ruleset);
  const filled = fillSeats(cardOf(mode.id), seats, world.players);
  startMatch(mode.id, { config, seats: filled, script: scriptOf(orders) }, { paused: true });
}
