import type { VNode } from "preact";
import { navigate } from "../router.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Button, Dialog } from "../ui/index.ts";
import type { FrameProps } from "./match-frame.tsx";

export type DialogName = "menu" | "help" | "settings" | "save" | "load" | "end";

interface FrameDialogProps {
  readonly name: DialogName;
  readonly frame: FrameProps;
  open(name: DialogName | null): void;
}

export function FrameDialog({ name, frame, open }: FrameDialogProps): VNode {
  const { game, session } = frame;
  const close = (): void => open(null);
  switch (name) {
    case "help":
      return (
        <Dialog title={`How to play ${game.card.title}`} size="large" onClose={close}>
          <div class="prose">
            <game.screens.HowToPlay tables={session.config.tables} />
          </div>
        </Dialog>
      );
    case "settings":
      return <SettingsDialog onClose={close} />;
    case "end":
      return (
        <Dialog title="Result" class="end-screen" onClose={close}>
          {game.screens.explainOutcome(session.view.peek().world)}
        </Dialog>
      );
    default:
      return <GameMenu frame={frame} open={open} />;
  }
}

function GameMenu({ frame, open }: Omit<FrameDialogProps, "name">): VNode {
  return (
    <Dialog title="Game menu" size="small" onClose={() => open(null)}>
      <div class="game-menu">
        <Button variant="primary" icon="play" onClick={() => open(null)}>
          Back to the game
        </Button>
        {frame.save && (
          <>
            <Button icon="save" onClick={() => open("save")}>
              Save
            </Button>
            <Button icon="folder" onClick={() => open("load")}>
              Load
            </Button>
          </>
        )}
        <Button icon="help" onClick={() => open("help")}>
          How to play
        </Button>
        <Button icon="settings" onClick={() => open("settings")}>
          Settings
        </Button>
        <Button icon="home" onClick={() => navigate("/")}>
          Quit to the menu
        </Button>
        <p class="muted">Seed {frame.session.config.seed}</p>
      </div>
    </Dialog>
  );
}
