import type { VNode } from "preact";
import { motion, muted, volume } from "../settings/settings.ts";
import { playSound } from "../sound/play-sound.ts";
import { Checkbox, Dialog, Field, Segmented } from "../ui/index.ts";

const MOTIONS = [
  { value: "system", label: "As the system" },
  { value: "reduced", label: "Reduced" },
  { value: "full", label: "Full" },
] as const;

export function SettingsDialog({ onClose }: { onClose(): void }): VNode {
  const percent = Math.round(volume.value * 100);
  return (
    <Dialog title="Settings" size="small" onClose={onClose}>
      <div class="stack">
        <Field label={`Volume ${percent}%`}>
          <input
            class="slider"
            type="range"
            step={5}
            value={percent}
            onInput={({ currentTarget }) => {
              volume.value = currentTarget.valueAsNumber / 100;
            }}
            onChange={() => playSound("select")}
          />
        </Field>
        <Checkbox
          label="Mute"
          value={muted.value}
          onChange={(value) => {
            muted.value = value;
          }}
        />
        <Segmented
          label="Motion"
          hint="With reduced motion, pieces jump to their places."
          options={MOTIONS}
          value={motion.value}
          onChange={(value) => {
            motion.value = value;
          }}
        />
      </div>
    </Dialog>
  );
}
