import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { exposeSession } from "../inspect.ts";
import { playSound } from "../sound/play-sound.ts";
import { IconButton } from "../ui/index.ts";
import { ClockControls } from "./clock-controls.tsx";
import { keepFinishedMatch, verdictOf, whenDecided } from "./end/result.ts";
import { type DialogName, FrameDialog } from "./frame-dialog.tsx";
import { listenToFrameKeys } from "./frame-keys.ts";
import type { FrameProps } from "./frame-props.ts";
import { type MatchActions, MatchActionsContext } from "./match-actions.ts";
import { isUnderWay } from "./restart-dialog.tsx";
import { TopBarSlot } from "./top-bar.tsx";
import "./match-frame.css";

/** Everything around a mode's `Play`: the top bar, the clock, the game menu and the end screen. */
export function MatchFrame(props: FrameProps): VNode {
  const { game, session, controls, footer, children } = props;
  const [dialog, open] = useState<DialogName | null>(null);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const isOver = useComputed(() => {
    const { world, isAnimating } = session.view.value;
    return world.outcome !== null && !isAnimating && session.kind !== "replay";
  }).value;
  const actions = useMemo<MatchActions>(
    () => ({
      newGame:
        props.newGame && (() => (isUnderWay(session) ? open("new-game") : props.newGame?.())),
      save: props.save && (() => open("save")),
      load: props.save && (() => open("load")),
      howToPlay: () => open("help"),
    }),
    [session],
  );
  const play = useMemo(() => <game.screens.Play session={session} />, [session]);

  useEffect(() => exposeSession(session), [session]);
  useEffect(() => listenToFrameKeys(session.clock, () => open("menu")), [session]);
  useEffect(() => pauseWhileHidden(props), [session]);
  useEffect(() => (dialog ? interrupt(props) : undefined), [session, dialog !== null]);
  useEffect(() => whenDecided(session, () => keepFinishedMatch(props)), [session]);
  useEffect(() => {
    if (!isOver) return;
    playSound(verdictOf(session) === "Defeat" ? "defeat" : "victory");
    open("end");
  }, [isOver]);

  return (
    <div class="match-frame">
      <header class="match-bar">
        <IconButton
          icon="menu"
          label="Game menu"
          shortcut="Esc"
          variant="ghost"
          onClick={() => open("menu")}
        />
        <h1>{game.card.title}</h1>
        <div class="match-figures" ref={setSlot} />
        <div class="match-controls">
          {controls}
          {isOver && (
            <IconButton icon="chart" label="Result" variant="primary" onClick={() => open("end")} />
          )}
          {session.clock && !isOver && !footer && <ClockControls clock={session.clock} />}
          <IconButton
            class="match-help"
            icon="help"
            label="How to play"
            variant="ghost"
            onClick={actions.howToPlay}
          />
        </div>
      </header>
      <main class="match-board">
        <TopBarSlot.Provider value={slot}>
          <MatchActionsContext.Provider value={actions}>
            {play}
            {children}
          </MatchActionsContext.Provider>
        </TopBarSlot.Provider>
      </main>
      {footer}
      {dialog && <FrameDialog key={dialog} name={dialog} frame={props} open={open} />}
    </div>
  );
}

/** Stops the match, and returns a function that lets it go on as it was. */
function interrupt({ session: { clock }, hold }: FrameProps): () => void {
  const wasPaused = clock?.paused.peek() ?? false;
  const release = hold?.();
  clock?.setPaused(true);
  return () => {
    clock?.setPaused(wasPaused);
    release?.();
  };
}

/** A clock stays paused when the player comes back, so that they can find their bearings. */
function pauseWhileHidden({ session: { clock }, hold }: FrameProps): () => void {
  let release: (() => void) | undefined;
  const follow = (): void => {
    if (document.hidden) clock?.setPaused(true);
    const earlier = release;
    release = document.hidden ? hold?.() : undefined;
    earlier?.();
  };
  follow();
  document.addEventListener("visibilitychange", follow);
  return () => document.removeEventListener("visibilitychange", follow);
}
