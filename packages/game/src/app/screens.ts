import type { ComponentChildren } from "preact";
import type { Route } from "./router.ts";
import type { IconSource } from "./ui/icon.tsx";

export type Screen = (props: { readonly route: Route }) => ComponentChildren;

interface ScreenEntry {
  load(): Promise<Screen>;
  /** Gives it a button in the main menu. */
  readonly menu?: { readonly label: string; readonly icon: IconSource };
}

/** Every screen but the main menu, by the first step of its address. Each loads on demand. */
export const SCREENS: Readonly<Record<string, ScreenEntry>> = {
  play: { load: async () => (await import("./match/link-screen.tsx")).LinkScreen },
  match: { load: async () => (await import("./match/match-screen.tsx")).MatchScreen },
  continue: { load: async () => (await import("./match/match-screen.tsx")).ContinueScreen },
  setup: { load: async () => (await import("./setup/setup-screen.tsx")).SetupScreen },
  replay: { load: async () => (await import("./replay/replay-screen.tsx")).ReplayScreen },
  credits: { load: async () => (await import("./menu/credits-screen.tsx")).CreditsScreen },
  host: { load: async () => (await import("./online/host-screen.tsx")).HostScreen },
  join: { load: async () => (await import("./online/join-screen.tsx")).JoinScreen },
  tutorial: {
    load: async () => (await import("../modes/territory/screens/tutorial/screen.tsx")).Tutorial,
    menu: { label: "Tutorial", icon: "help" },
  },
  online: {
    load: async () => (await import("./online/online-screen.tsx")).OnlineScreen,
    menu: { label: "Play online", icon: "globe" },
  },
  saves: {
    load: async () => (await import("./library/library-screens.tsx")).SavesScreen,
    menu: { label: "Saved games", icon: "folder" },
  },
  replays: {
    load: async () => (await import("./library/library-screens.tsx")).ReplaysScreen,
    menu: { label: "Replays", icon: "replay" },
  },
  mods: {
    load: async () => (await import("./mods/mods-screen.tsx")).ModsScreen,
    menu: { label: "Mods", icon: "settings" },
  },
  benchmark: {
    load: async () =>
      (await import("../modes/territory/screens/benchmark/screen.tsx")).BenchmarkScreen,
    menu: { label: "Benchmark", icon: "chart" },
  },
};
