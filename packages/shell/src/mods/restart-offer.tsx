import type { Mode } from "@salient/ecs-core";
import {
  defaultModeId,
  FileError,
  loadMode,
  messageOf,
  rulesOf,
  type ServedMod,
  type SourceFile,
  stackMods,
} from "@salient/runtime";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shownSession } from "../inspect.ts";
import { report } from "../report.ts";
import { navigate, withQuery } from "../router.ts";
import { LocalSession } from "../session/local-session.ts";
import { startMatch } from "../start-match.ts";
import { Alert, Button } from "../ui/index.ts";
import {
  applyStack,
  describeSetAside,
  modeIdOf,
  modsOf,
  namedRuleset,
  sourceOf,
  switchMod,
} from "./mod-stack.ts";
import { refreshServedMods } from "./served.ts";
import "./restart-offer.css";

interface Offer {
  readonly file: ServedMod;
  readonly mode: Mode;
  /** What is wrong with the file now, if anything. */
  readonly fault: string;
}

/** Asking is simpler than watching files, and no editor's way of saving escapes it. */
const POLL_MS = 1000;
const RETRY_MS = 15_000;

export function RestartOffer(): ComponentChildren {
  const [offer, setOffer] = useState<Offer | null>(null);
  useEffect(() => watch(setOffer), []);
  if (!offer) return null;
  const { file, fault } = offer;
  const accept = (): void => {
    setOffer(null);
    try {
      restart(offer);
    } catch (error) {
      report(`The match cannot restart. ${messageOf(error)}`);
    }
  };
  return (
    <aside class="restart-offer panel stack" aria-label="A mod has changed">
      <p role="status">
        <strong>{file.name}</strong> has changed{fault ? ", and cannot be used as it is." : "."}
      </p>
      {fault && <Alert>{fault}</Alert>}
      <div class="row">
        {!fault && (
          <Button variant="primary" icon="replay" onClick={accept}>
            Restart with it
          </Button>
        )}
        <Button onClick={() => setOffer(null)}>{fault ? "Close" : "Not now"}</Button>
      </div>
    </aside>
  );
}

function watch(onOffer: (offer: Offer) => void): () => void {
  let timer = setTimeout(poll, POLL_MS);
  async function poll(): Promise<void> {
    const changed = document.hidden ? [] : await refreshServedMods();
    timer = setTimeout(poll, changed ? POLL_MS : RETRY_MS);
    const file = changed?.at(-1);
    if (file) onOffer(await examine(file));
  }
  return () => clearTimeout(timer);
}

async function examine(file: ServedMod): Promise<Offer> {
  const source = sourceOf(file);
  const mode = await loadMode(modeIdOf(source) ?? defaultModeId());
  const stack = modsOf(mode.id);
  const mods = stack.some(({ name }) => name === source.name)
    ? stack
    : [{ ...source, isOn: true }, ...stack];
  const { problems } = applyStack(
    mode,
    mods.map((mod) => ({ ...mod, isOn: mod.isOn || mod.name === source.name })),
    rulesetFor(mode, source),
    "quick",
  );
  return {
    file,
    mode,
    fault: new FileError(problems.filter((problem) => problem.file === source.name)).message,
  };
}

function shownMatchOf(mode: Mode): LocalSession | undefined {
  const session = shownSession();
  return session instanceof LocalSession && session.mode.id === mode.id ? session : undefined;
}

/** The rule set that the file names, or else that of the match on the screen. */
function rulesetFor(mode: Mode, file: SourceFile): string | undefined {
  const tables = shownMatchOf(mode)?.config.tables;
  return namedRuleset(mode, file) ?? (tables && rulesOf(mode, tables).ruleset);
}

/** The match on the screen begins again with its seed, seats, script and own mods. */
function restart({ file, mode }: Offer): void {
  switchMod({ name: file.name, served: file }, true);
  const session = shownMatchOf(mode);
  const ruleset = rulesetFor(mode, sourceOf(file));
  if (!session) {
    navigate(withQuery(`/play/${mode.id}`, { ruleset }));
    return;
  }
  const { beginning } = session;
  const { used, problems: setAside } = applyStack(mode, modsOf(mode.id), ruleset);
  for (const message of describeSetAside(setAside)) report(message);
  const { tables, problems } = stackMods(
    mode,
    [],
    [...(beginning.ownMods ?? []), ...used],
    ruleset,
  );
  if (!tables) throw new FileError(problems);
  const config = { ...beginning.config, tables };
  // Throws now, while the old match is still there, if the set-up is impossible under these tables.
  mode.createWorld(config);
  startMatch(mode.id, { ...beginning, config });
}
