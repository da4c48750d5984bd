import type { ButtonHTMLAttributes, VNode } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconSource } from "./icon.tsx";
import { Key } from "./key.tsx";
import { Tooltip } from "./tooltip.tsx";
import "./button.css";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> {
  readonly variant?: "primary" | "plain" | "ghost" | "danger";
  readonly size?: "small" | "medium" | "large";
  readonly icon?: IconSource;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly class?: string;
}

export function Button(props: ButtonProps): VNode {
  const { variant = "plain", size = "medium", icon, pressed, children, ...rest } = props;
  return (
    <button
      type="button"
      aria-pressed={pressed}
      {...rest}
      class={classes("button", `button-${variant}`, `button-${size}`, rest.class)}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: IconSource;
  /** Its name, for screen readers and the tooltip. */
  readonly label: string;
  /** A key to mention in the tooltip. */
  readonly shortcut?: string;
}

export function IconButton({ label, shortcut, ...rest }: IconButtonProps): VNode {
  const tip = (
    <>
      {label} {shortcut && <Key usual={shortcut} />}
    </>
  );
  return (
    <Tooltip content={tip}>
      <Button aria-label={label} {...rest} class={classes("button-square", rest.class)} />
    </Tooltip>
  );
}
