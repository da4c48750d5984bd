import medal from "virtual:icon/medal";
import { Icon } from "@salient/shell";
import type { VNode } from "preact";
import type { Medal } from "../../river-war/progress.ts";
import "./river-war.css";

export function MedalIcon({ kind }: { readonly kind?: Medal }): VNode {
  return (
    <span class="war-medal" data-medal={kind} role="img" aria-label={`${kind ?? "no"} medal`}>
      <Icon icon={medal} />
    </span>
  );
}
