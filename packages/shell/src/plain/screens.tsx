import type { Json, ModeTypes, Order } from "@salient/ecs-core";
import { messageOf, spacedOut } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TopBar } from "../match/top-bar.tsx";
import type { ModeScreens, SetupProps } from "../mode-screens.ts";
import { parseTyped } from "../new-match/parse-typed.ts";
import type { Session } from "../session/session.ts";
import { Alert, Button, Panel } from "../ui/index.ts";
import { JsonValue } from "./json-value.tsx";
import "./screens.css";

/** Screens that suit any mode, for a game that has none of its own yet. */
export const plainScreens: ModeScreens = {
  Setup,
  Play,
  HowToPlay: ({ tables }) => (
    <>
      <p>This game has no board yet. Type each order as JSON. These are its tables:</p>
      <JsonValue value={tables} />
    </>
  ),
  playerName: (player) => `Player ${player + 1}`,
  explainOutcome: ({ outcome }) => `The rule that decided it: ${spacedOut(outcome?.reason ?? "")}.`,
};

function Setup({ mode, setup, onChange }: SetupProps<ModeTypes>): VNode {
  const apply = (json: Json): null => {
    onChange(parseTyped(mode.schemas.setup, json));
    return null;
  };
  return <JsonForm label="Set-up" action="Apply" initial={JSON.stringify(setup)} send={apply} />;
}

function Play({ session }: { readonly session: Session }): VNode {
  const { mode, clock } = session;
  const { world, viewer, canOrder, pendingOrders } = session.view.value;
  useEffect(() => session.present({ show() {}, async play() {} }), [session]);
  const give = (json: Json): string | null =>
    session.submit(parseTyped<Order>(mode.schemas.order, json))?.reason ?? null;
  return (
    <div class="plain-play stack">
      <TopBar>Turn {world.turnsPlayed + 1}</TopBar>
      {viewer !== null && (
        <Panel title="Orders" class="stack">
          <JsonForm
            label="Order"
            action="Give order"
            initial={'{"order": ""}'}
            disabled={!canOrder}
            send={give}
          />
          {pendingOrders.length > 0 && <JsonValue value={pendingOrders} />}
          {!clock && (
            <Button disabled={!canOrder} onClick={() => session.endTurn()}>
              {mode.turns === "alternating" ? "Pass" : "End turn"}
            </Button>
          )}
        </Panel>
      )}
      <Panel title="Position">
        <JsonValue value={mode.describe(world, viewer ?? undefined)} />
      </Panel>
    </div>
  );
}

interface JsonFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial: string;
  readonly disabled?: boolean;
  /** Returns or throws the reason if it refuses. */
  send(json: Json): string | null;
}

function JsonForm({ label, action, initial, disabled, send }: JsonFormProps): VNode {
  const [text, setText] = useState(initial);
  const [fault, setFault] = useState<string | null>(null);
  const submit = (): void => {
    try {
      setFault(send(JSON.parse(text)));
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <div class="plain-form stack">
      <label class="stack">
        {label}, as JSON
        <textarea
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {fault && <Alert>{fault}</Alert>}
      <Button variant="primary" disabled={disabled} onClick={submit}>
        {action}
      </Button>
    </div>
  );
}
