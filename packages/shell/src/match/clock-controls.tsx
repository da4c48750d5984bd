import type { VNode } from "preact";
import type { Clock } from "../session/session.ts";
import { SPEEDS } from "../session/turn-clock.ts";
import { Button, IconButton, Tooltip } from "../ui/index.ts";

export function ClockControls({ clock }: { readonly clock: Clock }): VNode {
  const paused = clock.paused.value;
  const speed = clock.speed.value;
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <fieldset class="clock-controls" aria-label="Clock">
      <IconButton
        icon={paused ? "play" : "pause"}
        label={paused ? "Resume" : "Pause"}
        shortcut="Space"
        variant={paused ? "primary" : "plain"}
        onClick={() => clock.setPaused(!paused)}
      />
      <IconButton icon="step" label="Play one turn" shortcut="." onClick={() => clock.step()} />
      <Tooltip
        content={
          <>
            Speed <kbd>-</kbd> <kbd>+</kbd>
          </>
        }
      >
        <Button
          class="clock-speed"
          aria-label={`Speed ${speed}×`}
          onClick={() => clock.setSpeed(nextSpeed)}
        >
          {speed}×
        </Button>
      </Tooltip>
    </fieldset>
  );
}
