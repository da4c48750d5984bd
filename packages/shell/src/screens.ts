import { SERVED_REPLAY } from "@salient/runtime";
import { catalogue } from "./catalogue.ts";
import type { ScreenEntry } from "./screen.ts";

const SCREENS: Readonly<Record<string, ScreenEntry>> = {
  play: { load: async () => (await import("./match/link-screen.tsx")).LinkScreen },
  match: { load: async () => (await import("./match/match-screen.tsx")).MatchScreen },
  continue: { load: async () => (await import("./match/match-screen.tsx")).ContinueScreen },
  setup: { load: async () => (await import("./setup/setup-screen.tsx")).SetupScreen },
  [SERVED_REPLAY.screen]: {
    load: async () => (await import("./replay/replay-screen.tsx")).ServedReplayScreen,
  },
  replay: { load: async () => (await import("./replay/replay-screen.tsx")).ReplayScreen },
  credits: { load: async () => (await import("./menu/credits-screen.tsx")).CreditsScreen },
  host: { load: async () => (await import("./online/host-screen.tsx")).HostScreen },
  join: { load: async () => (await import("./online/join-screen.tsx")).JoinScreen },
  online: {
    load: async () => (await import("./online/online-screen.tsx")).OnlineScreen,
    menu: { label: "Play online", icon: "globe" },
  },
  saves: {
    load: async () => (await import("./library/library-screens.tsx")).SavesScreen,
    menu: { label: "Saved games", icon: "folder" },
  },
  replays: {
    load: async () => (await import("./online/replays-screen.tsx")).CaughtUpReplaysScreen,
    menu: { label: "Replays", icon: "replay" },
  },
  mods: {
    load: async () => (await import("./mods/mods-screen.tsx")).ModsScreen,
    menu: { label: "Mods", icon: "settings" },
  },
};

/** Every screen but the main menu, by the first step of its address. Each loads on demand. */
export function allScreens(): Map<string, ScreenEntry> {
  const pages = catalogue().flatMap(({ pages = {} }) => Object.entries(pages));
  const first = pages.filter(([, { menu }]) => menu?.isFirst);
  // The shell's own come last as well, so that no game's page takes their place.
  return new Map([...first, ...Object.entries(SCREENS), ...pages, ...Object.entries(SCREENS)]);
}
