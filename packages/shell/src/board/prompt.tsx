import type { ComponentChildren, VNode } from "preact";
import "./prompt.css";

interface PromptProps {
  /** Whose turn it is. */
  readonly side: ComponentChildren;
  /** What to do next. */
  readonly text: string;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** The bar under a board. Its height is fixed, so that the board never shifts under the pointer. */
export function Prompt({ side, text, children }: PromptProps): VNode {
  return (
    <div class="prompt">
      <p role="status">
        <strong class="figure">{side}</strong> <span>{text}</span>
      </p>
      {children && <div class="prompt-actions">{children}</div>}
    </div>
  );
}
