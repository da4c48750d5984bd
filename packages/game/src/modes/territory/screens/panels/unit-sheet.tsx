import { NO_CLASS } from "@salient/ecs-core";
import type { ComponentChildren, VNode } from "preact";
import type { Hud } from "../hud.ts";
import { rivalsOf } from "../insight/counters.ts";
import { battleFacts, groundFacts, limitFacts, sightFacts } from "../insight/trait-facts.ts";
import { Portrait } from "./parts.tsx";

interface RowProps {
  readonly hud: Hud;
  readonly row: number;
}

/** Whom a type of unit beats, who beats it, and its traits. Under plain rules it is empty. */
export function UnitSheet({ hud, row }: RowProps): VNode {
  const { world } = hud;
  const kind = world.traits.classes[world.traits.units[row].class];
  const lesser = [...limitFacts(world, row), ...groundFacts(world, kind)];
  return (
    <>
      <Description text={hud.session.config.tables.units[world.rules.units[row].id].description} />
      <UnitList hud={hud} tone="good" label="Beats" rows={rivalsOf(world.rules, row, "beats")} />
      <UnitList hud={hud} tone="bad" label="Loses to" rows={rivalsOf(world.rules, row, "loses")} />
      {[...battleFacts(world, row), ...(world.fog ? sightFacts(world, row) : [])].map((fact) => (
        <small key={fact}>{fact}</small>
      ))}
      {lesser.length > 0 && <small class="muted">{lesser.join(" ")}</small>}
    </>
  );
}

/** What a mod says of one of its rows. */
export function Description({ text }: { readonly text?: string }): VNode | null {
  return text ? <i>{text}</i> : null;
}

export function ClassName({ hud: { world }, row }: RowProps): ComponentChildren {
  const kind = world.traits.units[row].class;
  return kind !== NO_CLASS && <span class="muted"> {world.traits.classes[kind].name}</span>;
}

/** The clearest cases say enough. */
const MOST_LISTED = 3;

export function UnitList(props: {
  readonly hud: Hud;
  readonly tone: "good" | "bad";
  readonly label: string;
  readonly rows: readonly number[];
}): VNode | null {
  const { world, session, commander } = props.hud;
  if (props.rows.length === 0) return null;
  return (
    <span class="territory-rivals" data-result={props.tone}>
      <b>{props.label}</b>
      {props.rows.slice(0, MOST_LISTED).map((row) => (
        <span key={row}>
          {" "}
          <Portrait
            tables={session.config.tables}
            of={world.rules.units[row]}
            side={commander.player}
          />
          {world.rules.units[row].name}
        </span>
      ))}
    </span>
  );
}
