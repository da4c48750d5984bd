import { Button, classes, Icon, ownKey, Tooltip } from "@salient/shell";
import type { ComponentChildren, VNode } from "preact";
import { MORE_CARDS_KEY } from "../shortcuts.ts";
import { figure } from "../words.ts";
import * as icons from "./icons.ts";
import "./card.css";

interface CardProps {
  readonly name: string;
  /** Comes before the name for a screen reader. */
  readonly verb?: string;
  /** Follows the name in its tooltip. */
  readonly kind?: ComponentChildren;
  readonly cost: number;
  readonly gold: number;
  readonly picture: ComponentChildren;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly isAdvised?: boolean;
  readonly badge?: ComponentChildren;
  /** From 0 to 1, while one is being made. */
  readonly progress?: number;
  /** Shown in place of the cost while it cannot be bought at any price. */
  readonly wait?: string;
  onClick(event: MouseEvent): void;
  onRightClick?(event: MouseEvent): void;
  /** What its tooltip explains. */
  readonly children: ComponentChildren;
}

/** Something to buy. It can be pressed even when it is too dear, and the refusal then says why. */
export function Card(props: CardProps): VNode {
  const { name, verb, cost, gold, badge, wait } = props;
  const shortcut = ownKey(props.shortcut ?? MORE_CARDS_KEY);
  const tip = (
    <span class="territory-tip">
      <span>
        <b>{name}</b> <kbd>{shortcut}</kbd>
        {props.kind}
      </span>
      {props.children}
    </span>
  );
  return (
    <Tooltip content={tip}>
      <Button
        class={classes("territory-card", props.isAdvised && "territory-advised")}
        data-ready={gold >= cost && !wait}
        pressed={props.pressed}
        aria-keyshortcuts={shortcut}
        onClick={props.onClick}
        onContextMenu={(event) => {
          event.preventDefault();
          // A long press asks for the context menu too, and means "explain".
          if (event.button === 2 || event.ctrlKey) props.onRightClick?.(event);
        }}
      >
        {props.picture}
        <span class="territory-card-name">
          <span class="visually-hidden">{verb} </span>
          {name}
        </span>{" "}
        <span class="territory-card-cost">
          {!wait && <Icon icon={icons.gold} />}
          {wait ?? figure(cost)}
        </span>
        <kbd>{shortcut}</kbd>
        {badge && <span class="territory-badge">{badge}</span>}
        {props.progress !== undefined && (
          <i class="territory-progress" style={{ width: `${100 * props.progress}%` }} />
        )}
      </Button>
    </Tooltip>
  );
}
