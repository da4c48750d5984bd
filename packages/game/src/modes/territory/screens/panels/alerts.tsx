import { Icon, type IconSource } from "@salient/shell";
import type { VNode } from "preact";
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
  return (
    <div class="territory-alerts" role="log" aria-label="Alerts">
      {hud.alerts.value.map(({ kind, text, at }) => (
        <button
          key={`${text} ${at}`}
          type="button"
          class="territory-plate"
          data-kind={kind}
          disabled={at === null}
          onClick={() => at !== null && hud.look(at)}
        >
          <Icon icon={ICONS[kind]} />
          {text}
        </button>
      ))}
    </div>
  );
}
