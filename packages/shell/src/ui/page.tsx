import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon } from "./icon.tsx";
import "./button.css";
import "./page.css";

interface PageProps {
  readonly title: string;
  /** Shown at the right of the title. */
  readonly actions?: ComponentChildren;
  readonly narrow?: boolean;
  readonly children?: ComponentChildren;
}

/** A screen off the main menu, with its heading and the way back. */
export function Page({ title, actions, narrow, children }: PageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <main class={classes("page", narrow && "page-narrow")}>
      <div class="page-head">
        <a class="button button-square" href="#/" aria-label="Main menu">
          <Icon icon="back" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </main>
  );
}

/** The page's own title, before any screen adds to it. */
export const APP_NAME = globalThis.document?.title || "Salient";

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${APP_NAME}`;
    return () => {
      document.title = APP_NAME;
    };
  }, [title]);
}

export function Loading(): VNode {
  return (
    <div class="loading" role="status">
      <span class="eyebrow">Loading</span>
    </div>
  );
}
