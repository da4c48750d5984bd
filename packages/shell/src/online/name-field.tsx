import { MAX_NAME_LENGTH } from "@salient/runtime";
import type { VNode } from "preact";
import { Field } from "../ui/index.ts";
import { playerName } from "./tickets.ts";

export function NameField(): VNode {
  return (
    <Field label="Your name">
      <input
        class="input"
        placeholder="Optional"
        autoComplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        value={playerName.value}
        onInput={({ currentTarget }) => {
          playerName.value = currentTarget.value;
        }}
      />
    </Field>
  );
}

/** The name as the server takes it, if one has been typed. */
export function chosenName(): string | undefined {
  return asLine(playerName.value) || undefined;
}

/** Pasted text may hold control characters, which the server refuses. */
export function asLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").trim();
}
