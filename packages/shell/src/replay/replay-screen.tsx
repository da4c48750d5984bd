import { type Replay, readRecord, SERVED_REPLAY } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { MatchFrame } from "../match/match-frame.tsx";
import { report } from "../report.ts";
import type { Route } from "../router.ts";
import { openRecord } from "../storage/records.ts";
import { handedReplay } from "../watch-replay.ts";
import { ReplayBar } from "./replay-bar.tsx";
import { ReplaySession } from "./replay-session.ts";
import { ViewerChoice } from "./viewer-choice.tsx";

interface ViewerProps {
  readonly game: Game;
  readonly replay: Replay;
}

/** The replay that `watchReplay` has handed over, or at `#/replay/ID` a stored one. */
export function ReplayScreen({ route }: { readonly route: Route }): VNode {
  const load = async (): Promise<ViewerProps> => {
    const replay = handedReplay(route) ?? (await openRecord(route.path[0] ?? "")).loaded.record;
    return { replay, game: await loadGame(replay.mode) };
  };
  return <Await load={load}>{(props) => <Viewer {...props} />}</Await>;
}

/** The file that `salient play --replay` serves. */
export function ServedReplayScreen(): VNode {
  const load = async (): Promise<ViewerProps> => {
    const response = await fetch(SERVED_REPLAY.path, { cache: "no-store" });
    if (!response.ok) throw new Error("No replay is being served. Run salient play --replay FILE.");
    const { record } = await readRecord(await response.text());
    return { replay: record, game: await loadGame(record.mode) };
  };
  return <Await load={load}>{(props) => <Viewer {...props} />}</Await>;
}

function Viewer({ game, replay }: ViewerProps): VNode {
  const { mode, screens } = game;
  const [session] = useState(
    () => new ReplaySession({ mode, replay, turnMs: screens.turnMs, report }),
  );
  useEffect(() => () => session.dispose(), [session]);
  return (
    <MatchFrame
      game={game}
      session={session}
      controls={
        session.hasFog ? (
          <ViewerChoice session={session} screens={screens} />
        ) : (
          <span class="eyebrow">Replay</span>
        )
      }
      footer={<ReplayBar game={game} session={session} />}
    />
  );
}
