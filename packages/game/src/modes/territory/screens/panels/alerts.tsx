import { Icon, type IconSource } from "@salient/shell";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Hud } from "../hud.ts";
import type { Alert } from "../insight/alerts.ts";
import * as icons from "./icons.ts";
import "./notices.css";

const ICONS: Readonly<Record<Alert["kind"], IconSource>> = {
  hq: "warning",
  attack: icons.advance,
  loss: icons.attack,
  gain: icons.rally,
  news: "eye",
  time: "chart",
  ping: icons.ping,
  race: icons.domination,
  domination: icons.domination,
};

/** What has just happened. Each alert is a button that looks at its place. */
export function Alerts({ hud }: { readonly hud: Hud }): VNode {
  const alerts = hud.alerts.value;
  return (
    <div class="territory-alerts" role="log" aria-label="Alerts">
      {[...new Set(alerts.map(({ text }) => text))].map((text) => (
        <Line key={text} hud={hud} alike={alerts.filter((alert) => alert.text === text)} />
      ))}
    </div>
  );
}

/** Alerts in the same words. Each press looks at the next of their places. */
function Line({ hud, alike }: { readonly hud: Hud; readonly alike: readonly Alert[] }): VNode {
  const presses = useRef(0);
  const [{ kind, text }] = alike;
  const places = alike.flatMap(({ at }) => at ?? []);
  return (
    <button
      type="button"
      class="territory-plate"
      data-kind={kind}
      disabled={places.length === 0}
      onClick={() => hud.look(places[presses.current++ % places.length])}
    >
      <Icon icon={ICONS[kind]} />
      {text}
      {alike.length > 1 && ` ×${alike.length}`}
    </button>
  );
}
