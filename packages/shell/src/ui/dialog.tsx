import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import { Toasts } from "./toast.tsx";
import "./dialog.css";

interface DialogProps {
  readonly title: string;
  /** Without it, the dialog has no close button and ignores Escape. */
  onClose?(): void;
  readonly size?: "small" | "medium" | "large";
  /** Buttons along the bottom. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Keys pressed in it stay in it. */
export function Dialog(props: DialogProps): VNode {
  const { title, onClose, size = "medium", actions, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it goes hands the focus back.
    return () => dialog?.close();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog
      ref={ref}
      class={classes("dialog", `dialog-${size}`, props.class)}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onCancel={(event) => (onClose ? onClose() : event.preventDefault())}
      // Browsers close a dialog on a second Escape or Back, whatever the page says.
      onClose={() => ref.current?.isConnected && ref.current.showModal()}
    >
      <h2 id={titleId}>{title}</h2>
      <div class="dialog-body" tabIndex={size === "large" ? 0 : undefined}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      {onClose && (
        <Button
          class="button-square dialog-close"
          variant="ghost"
          icon="close"
          aria-label="Close"
          onClick={onClose}
        />
      )}
      <Toasts />
    </dialog>
  );
}
