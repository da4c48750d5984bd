import { isLoopback } from "@salient/runtime";
import type { VNode } from "preact";
import { CopyLink } from "../ui/index.ts";
import { linkTo } from "./server.ts";

/** A match's link, and a button that copies it. */
export function Invitation({ matchId }: { readonly matchId: string }): VNode {
  const link = linkTo(`/join/${matchId}`);
  return (
    <div class="stack">
      <CopyLink label="Link to this match" link={link.href} />
      {isLoopback(link.hostname) && (
        <p class="muted online-note">
          This link works on this computer alone. For others, start the server again with{" "}
          <code>--host 0.0.0.0</code> and reload. The match will still be here.
        </p>
      )}
    </div>
  );
}
