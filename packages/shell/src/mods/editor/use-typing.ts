import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "./draft.ts";

type Box = HTMLInputElement | HTMLTextAreaElement;

export interface Typing {
  readonly value: string;
  onInput(event: TargetedEvent<Box>): void;
  onBlur(): void;
}

/**
 * The props of a box that edits the mod. It shows what is being typed, such as "2." on the way to
 * "2.5", until it loses the focus or something else changes the mod. `write` returns the mod's text.
 */
export function useTyping(
  draft: Draft,
  shown: string,
  write: (typed: string, group: object) => string,
): Typing {
  const [last, setLast] = useState<{ typed: string; text: string; group: object }>();
  const current = last?.text === draft.text ? last : undefined;
  return {
    value: current?.typed ?? shown,
    onInput({ currentTarget: { value: typed } }) {
      const group = current?.group ?? {};
      setLast({ typed, text: write(typed, group), group });
    },
    onBlur: () => setLast(undefined),
  };
}
