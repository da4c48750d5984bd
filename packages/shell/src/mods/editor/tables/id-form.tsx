import { foldId } from "@salient/runtime";
import type { TargetedEvent, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, toast } from "../../../ui/index.ts";

interface IdFormProps {
  readonly label: string;
  readonly placeholder: string;
  readonly action: string;
  readonly offered?: readonly string[];
  onSubmit(id: string): void;
}

/** JavaScript objects give this one key a meaning of its own. */
const RESERVED = "__proto__";

export function IdForm({ label, placeholder, action, offered = [], onSubmit }: IdFormProps): VNode {
  const [text, setText] = useState("");
  const list = useId();
  const id = foldId(text);
  const submit = (event: TargetedEvent): void => {
    event.preventDefault();
    if (id === RESERVED) toast(`"${id}" is reserved. Choose another id.`, "error");
    else onSubmit(id);
    setText("");
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="input"
        aria-label={label}
        placeholder={placeholder}
        list={offered.length > 0 ? list : undefined}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <datalist id={list}>
        {offered.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
      <Button type="submit" size="small" icon="plus" disabled={id === ""}>
        {action}
      </Button>
    </form>
  );
}
