import type { ComponentChildren, VNode } from "preact";
import { classes } from "./classes.ts";
import "./panel.css";

interface PanelProps {
  readonly title?: string;
  /** Shown at the right of the title. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Panel({ title, actions, children, ...rest }: PanelProps): VNode {
  return (
    <section class={classes("panel", rest.class)}>
      {title && (
        <div class="panel-head">
          <h2 class="eyebrow">{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** A fault, shown in place and read out. Line breaks are kept. */
export function Alert({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <p class="alert" role="alert">
      {children}
    </p>
  );
}
