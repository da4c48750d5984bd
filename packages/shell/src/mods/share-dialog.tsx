import type { Mode } from "@salient/ecs-core";
import { formatNumber } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert, Button, CopyLink, Dialog } from "../ui/index.ts";
import { exportMod } from "./export-mod.ts";
import { modLink } from "./mod-link.ts";
import { applyStack, fileNameOf, type StackedMod, titleOf } from "./mod-stack.ts";

interface ShareDialogProps {
  readonly mode: Mode;
  readonly mods: readonly StackedMod[];
  readonly ruleset?: string;
  readonly seed: number;
  onClose(): void;
}

/** The length of address that HTTP asks all programs to handle (RFC 9110, section 4.1). */
const MAX_LINK_LENGTH = 8000;

export function ShareDialog({ mode, mods, ruleset, seed, onClose }: ShareDialogProps): VNode {
  // Checked in full, as the receiver will check it.
  const [stack] = useState(() => applyStack(mode, mods, ruleset));
  const isUsed = ({ name }: StackedMod): boolean => stack.used.some((file) => file.name === name);
  const used = mods.filter(isUsed);
  const setAside = mods.filter((mod) => mod.isOn && !isUsed(mod));
  const whyLeftOut = (mod: StackedMod): string => {
    const cause = stack.problems.find(({ file }) => file === mod.name)?.message;
    return `“${titleOf(mod)}” is set aside, and is not shared. ${cause}`;
  };
  const link = new URL(modLink(mode, stack, seed), location.href).href;
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="stack mods-invitation">
        {setAside.length > 0 && <Alert>{setAside.map(whyLeftOut).join("\n")}</Alert>}
        {link.length > MAX_LINK_LENGTH ? (
          <>
            <p>
              The link would be too long to pass on: {formatNumber(link.length)} characters, where{" "}
              {formatNumber(MAX_LINK_LENGTH)} is the most. Send{" "}
              {used.length > 1 ? "the files, to be imported in this order" : "the file"}.
            </p>
            {used.map((mod) => (
              <Button key={mod.name} icon="download" onClick={() => exportMod(mode, mod, ruleset)}>
                Export {fileNameOf(mod)}
              </Button>
            ))}
          </>
        ) : (
          used.length > 0 && (
            <>
              <CopyLink label="Link" link={link} />
              <p class="muted">
                It holds {used.map((mod) => `“${titleOf(mod)}”`).join(", ")}
                {ruleset && ", the rule set"} and the seed. Nothing is uploaded.
              </p>
            </>
          )
        )}
      </div>
    </Dialog>
  );
}
