import type { VNode } from "preact";
import { ownKey } from "../settings/keys.ts";

/** Shows a command's key as the player has bound it. `usual` is such as "M" or "Shift+B". */
export function Key({ usual }: { readonly usual: string }): VNode {
  return <kbd>{ownKey(usual)}</kbd>;
}
