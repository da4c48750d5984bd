import type { Mode } from "@salient/ecs-core";
import type { UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEED, randomSeed, seedFault } from "../new-match/new-match.ts";
import { navigate, withQuery } from "../router.ts";
import { Alert, Button, NumberField, Panel } from "../ui/index.ts";
import type { StackedMod } from "./mod-stack.ts";
import { ShareDialog } from "./share-dialog.tsx";

interface PlayPanelProps {
  readonly mode: Mode;
  readonly mods: readonly StackedMod[];
  readonly stack: UsableMods;
}

export function PlayPanel({ mode, mods, stack }: PlayPanelProps): VNode {
  const [seed, setSeed] = useState(randomSeed);
  const [isSharing, setSharing] = useState(false);
  const fault = seedFault(seed);
  const play = (): void =>
    navigate(withQuery(`/play/${mode.id}`, { ruleset: stack.ruleset, seed }));
  return (
    <Panel title="Try it" class="mods-play">
      <div class="stack">
        <NumberField label="Map seed" value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
        {fault && <Alert>{fault}</Alert>}
        <div class="row">
          <Button variant="primary" icon="play" disabled={fault !== null} onClick={play}>
            Play
          </Button>
          <Button
            icon="link"
            disabled={fault !== null || !mods.some(({ isOn }) => isOn)}
            onClick={() => setSharing(true)}
          >
            Share
          </Button>
        </div>
      </div>
      {isSharing && (
        <ShareDialog
          {...{ mode, mods, seed }}
          ruleset={stack.ruleset}
          onClose={() => setSharing(false)}
        />
      )}
    </Panel>
  );
}
