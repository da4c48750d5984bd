import type { ComponentChildren } from "preact";
import type { ModeScreens } from "../mode-screens.ts";
import type { LocalSession } from "../session/local-session.ts";
import { Button, Dialog } from "../ui/index.ts";
import { Side } from "./side.tsx";

interface HandOverProps {
  readonly session: LocalSession;
  readonly screens: ModeScreens;
}

/** Covers the board while the screen passes from one person to the next. */
export function HandOver({ session, screens }: HandOverProps): ComponentChildren {
  const player = session.handOver.value;
  if (player === null) return null;
  return (
    <Dialog title="Pass the screen" size="small" class="hand-over">
      <div class="stack">
        <p class="hand-over-side figure">
          <Side screens={screens} player={player} />
        </p>
        <p class="muted">Your plans are secret. Go on when the others have looked away.</p>
        <Button variant="primary" size="large" onClick={() => session.takeOver()}>
          I am ready
        </Button>
      </div>
    </Dialog>
  );
}
