import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { canBind, hasOwnKeys, keyName, ownKey, rebind, resetKeys } from "../settings/keys.ts";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";
import "./key-button.css";

/** Shows a command's key. Once pressed, it takes the next key in its place. */
export function KeyButton({ usual }: { readonly usual: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const take = (event: KeyboardEvent): void => {
    const key = keyName(event);
    if (!isAsking || key === "Tab" || key === "Shift") return;
    event.preventDefault();
    setAsking(false);
    if (canBind(key)) rebind(usual, key);
    else if (key !== "Escape") toast("That key has a fixed use. Choose another.", "error");
  };
  return (
    <Button
      size="small"
      class="key-button"
      pressed={isAsking}
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus.
        currentTarget.focus();
        setAsking(true);
      }}
      onBlur={() => setAsking(false)}
      onKeyDown={take}
    >
      {isAsking ? "Press a key" : ownKey(usual)}
    </Button>
  );
}

/** Says that a `KeyButton` can be pressed, and offers the way back. */
export function KeyAdvice(): VNode {
  return (
    <p>
      To change a key, press it here.{" "}
      {hasOwnKeys() && (
        <Button size="small" onClick={resetKeys}>
          Restore the usual keys
        </Button>
      )}
    </p>
  );
}
