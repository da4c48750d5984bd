import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bindings, latinKeyOf, swapKeys } from "../settings/keys.ts";
import { Button, Field } from "../ui/index.ts";

/** Rebinds keys by exchanging two at a time, so that no command is left without one. */
export function KeySettings(): VNode {
  const [keys, setKeys] = useState(["", ""]);
  const changes = Object.entries(bindings.value);
  const field = (label: string, index: number): VNode => (
    <Field label={label}>
      <input
        class="input"
        readOnly
        placeholder="Press a key"
        value={keys[index].toUpperCase()}
        onKeyDown={(event) => {
          const key = latinKeyOf(event);
          if (/^\S$/.test(key)) setKeys(keys.with(index, key));
        }}
      />
    </Field>
  );
  const swap = (): void => {
    swapKeys(keys[0], keys[1]);
    setKeys(["", ""]);
  };
  const reset = (): void => {
    bindings.value = {};
  };
  return (
    <details>
      <summary>Keys</summary>
      <div class="stack">
        <p class="muted">
          Two keys exchange their commands, in every game. How to play lists the commands.
        </p>
        {field("Key to change", 0)}
        {field("New key", 1)}
        <div class="row">
          <Button disabled={keys.includes("") || keys[0] === keys[1]} onClick={swap}>
            Exchange
          </Button>
          <Button disabled={changes.length === 0} onClick={reset}>
            Reset keys
          </Button>
        </div>
        <div role="status">
          {changes.map(([key, usual]) => (
            <p key={key}>
              <kbd>{key.toUpperCase()}</kbd> does what <kbd>{usual.toUpperCase()}</kbd> did.
            </p>
          ))}
        </div>
      </div>
    </details>
  );
}
