import type { Mode } from "@salient/ecs-core";
import type { UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEED, randomSeed, seedFault } from "../new-match/new-match.ts";
import { navigate, withQuery } from "../router.ts";
import { Alert, Button, CopyLink, Dialog, NumberField, Panel } from "../ui/index.ts";
import { modLink } from "./mod-link.ts";

export function PlayPanel({
  mode,
  stack,
}: {
  readonly mode: Mode;
  readonly stack: UsableMods;
}): VNode {
  const [seed, setSeed] = useState(randomSeed);
  const [link, setLink] = useState("");
  const fault = seedFault(seed);
  const share = (): void => setLink(new URL(modLink(mode.id, stack, seed), location.href).href);
  return (
    <Panel title="Try it" class="mods-play">
      <div class="stack">
        <NumberField label="Map seed" value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
        {fault && <Alert>{fault}</Alert>}
        <div class="row">
          <Button
            variant="primary"
            icon="play"
            disabled={fault !== null}
            onClick={() =>
              navigate(withQuery(`/play/${mode.id}`, { ruleset: stack.ruleset, seed }))
            }
          >
            Play
          </Button>
          <Button icon="link" disabled={fault !== null || stack.used.length === 0} onClick={share}>
            Share
          </Button>
        </div>
      </div>
      {link && (
        <Dialog title="Share" onClose={() => setLink("")}>
          <div class="stack">
            <CopyLink label="Link" link={link} />
            <p class="muted">It holds your active mods and the seed. Nothing is uploaded.</p>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
