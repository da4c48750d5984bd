import type { VNode } from "preact";
import { SaveDialog } from "../library/save-dialog.tsx";
import { SettingsDialog } from "../menu/settings-dialog.tsx";
import { navigate } from "../router.ts";
import { Button, Dialog, onDemand } from "../ui/index.ts";
import { EndScreen } from "./end/end-screen.tsx";
import type { FrameProps } from "./frame-props.ts";
import { HowToPlayDialog } from "./how-to-play.tsx";
import { ResignDialog } from "./resign-dialog.tsx";
import { isUnderWay, RestartDialog } from "./restart-dialog.tsx";

const RecordList = onDemand(async () => (await import("../library/record-list.tsx")).RecordList);

export type DialogName =
  "menu" | "help" | "settings" | "save" | "load" | "end" | "rematch" | "new-game" | "resign";

interface FrameDialogProps {
  readonly name: DialogName;
  readonly frame: FrameProps;
  open(name: DialogName | null): void;
}

export function FrameDialog({ name, frame, open }: FrameDialogProps): VNode | undefined {
  const { game, session } = frame;
  const close = (): void => open(null);
  switch (name) {
    case "help":
      return <HowToPlayDialog game={game} tables={session.config.tables} onClose={close} />;
    case "settings":
      return <SettingsDialog onClose={close} />;
    case "end":
      return <EndScreen frame={frame} onClose={close} />;
    case "save": {
      const suggestion = `${game.card.title}, turn ${session.view.peek().world.turnsPlayed + 1}`;
      return frame.save && <SaveDialog suggestion={suggestion} save={frame.save} onClose={close} />;
    }
    case "load":
      return (
        <Dialog title="Load a game" size="large" onClose={close}>
          <RecordList of="saves" />
        </Dialog>
      );
    case "rematch":
      return (
        frame.rematch && (
          <RestartDialog action="Start again" onRestart={frame.rematch} onClose={close} />
        )
      );
    case "new-game":
      return (
        frame.newGame && (
          <RestartDialog action="Start a new game" onRestart={frame.newGame} onClose={close} />
        )
      );
    case "resign":
      return <ResignDialog session={session} onClose={close} />;
    case "menu":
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
        {frame.rematch && (
          <Button
            icon="replay"
            onClick={isUnderWay(frame.session) ? () => open("rematch") : frame.rematch}
          >
            Start again
          </Button>
        )}
        {frame.session.mayResign && (
          <Button icon="flag" onClick={() => open("resign")}>
            Resign
          </Button>
        )}
        <Button icon="help" onClick={() => open("help")}>
          How to play
        </Button>
        <Button icon="gear" onClick={() => open("settings")}>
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
