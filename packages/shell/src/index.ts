// What a mode's screens use of the shell.
export { exposeBoard } from "./inspect.ts";
export { useMatchActions } from "./match/match-actions.ts";
export { TopBar } from "./match/top-bar.tsx";
export type { ModeScreens, SetupProps } from "./mode-screens.ts";
export type { Clock, Pace, Presenter, Session, SessionView } from "./session/session.ts";
export { reducedMotion } from "./settings/settings.ts";
export { storedSignal } from "./settings/stored-signal.ts";
export { sideColour, sideStyle } from "./sides.ts";
export type { Sound, SoundName } from "./sound/palette.ts";
export { playSound } from "./sound/play-sound.ts";
export * from "./ui/index.ts";
export { Await } from "./await.tsx";
export { type Game, type GameCard, loadGame } from "./catalogue.ts";
export { report } from "./report.ts";
export { navigate } from "./router.ts";
export { MatchFrame } from "./match/match-frame.tsx";
export { LocalSession, type LocalSessionOptions } from "./session/local-session.ts";
export type { Thinker } from "./session/thinker.ts";
