import type { Json } from "@salient/ecs-core";
import { valueAt } from "@salient/runtime/kit";
import { Button, Checkbox, IconButton } from "@salient/shell";
import type { VNode } from "preact";
import { firstValue, slotAt } from "../../../editor/fields.ts";
import { freeName, listOf } from "../../../editor/names.ts";
import { playerName } from "../../words.ts";
import { EntryForm } from "../forms/entry-form.tsx";
import { TextField } from "../forms/inputs.tsx";
import { gistOf } from "../forms/labels.ts";
import { Faults } from "../forms/plain-field.tsx";
import { movedUp, surroundingsOf } from "../forms/value-form.tsx";
import type { Editor } from "../state/editor.ts";

interface EntriesProps {
  readonly editor: Editor;
  readonly list: "objectives" | "triggers" | "bots";
  readonly title: string;
  readonly noun: string;
  /** Shown while there are none. */
  readonly advice: string;
  summaryOf(entry: Json): string;
  /** What a new entry has besides the keys that it must. */
  readonly extra: object;
}

export function MissionPanel({ editor }: { readonly editor: Editor }): VNode {
  const file = editor.file.value;
  const write = (text: string): void => {
    const paragraphs = text
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.trim())
      .filter(Boolean);
    editor.type(["briefing"], paragraphs.length > 1 ? paragraphs : paragraphs[0]);
  };
  return (
    <>
      <TextField
        label="Title"
        value={`${file.title ?? ""}`}
        maxLength={60}
        onInput={(title) => editor.type(["title"], title || undefined)}
      />
      <TextField
        label="Briefing"
        rows={4}
        placeholder="What the players read first."
        value={[file.briefing ?? []].flat().join("\n\n")}
        onInput={write}
      />
      <Faults editor={editor} path={["briefing"]} />
      <Entries
        editor={editor}
        list="objectives"
        title="Objectives"
        noun="objective"
        advice="A side wins when all of its objectives are done, and loses when one fails."
        summaryOf={(entry) => `${valueAt(entry, ["text"]) ?? entry}`}
        extra={{ id: freeName(file, "objective"), text: "Hold out", done: { turn: 30 } }}
      />
      <Checkbox
        label="HQs and territory win too"
        value={file.victory !== false}
        onChange={(isOn) => editor.set(["victory"], isOn ? undefined : false)}
      />
      <Entries
        editor={editor}
        list="triggers"
        title="Triggers"
        noun="trigger"
        advice="When something happens, bring in units, show a message, change the land or end the match."
        summaryOf={summariseTrigger}
        extra={{ id: freeName(file, "trigger") }}
      />
      <Entries
        editor={editor}
        list="bots"
        title="Bots"
        noun="stance"
        advice="A bot plays as in any match, unless it is told to guard, to raid or to pursue an objective."
        summaryOf={(entry) =>
          `${playerName(Number(valueAt(entry, ["player"])))}: ${valueAt(entry, ["stance"])}`
        }
        extra={{ player: 1 }}
      />
    </>
  );
}

function summariseTrigger(trigger: Json): string {
  const actions = listOf(valueAt(trigger, ["then"])).map((action) => gistOf("action", action));
  return `${gistOf("condition", valueAt(trigger, ["when"]))}: ${actions.join(", ").toLowerCase()}`;
}

function Entries({ editor, list, title, noun, advice, summaryOf, extra }: EntriesProps): VNode {
  const entries = listOf(editor.file.value[list]);
  const arrange = (changed: readonly Json[], open: number): void => {
    editor.set([list], changed);
    editor.unfolded.value = [list, open];
  };
  const add = (): void => {
    const first = firstValue(slotAt([list, 0], editor.file.value), surroundingsOf(editor));
    arrange([...entries, { ...extra, ...(first as object), ...extra }], entries.length);
  };
  return (
    <section class="stack">
      <div class="editor-heading">
        <h2>{title}</h2>
        <Button size="small" icon="plus" onClick={add}>
          Add {noun}
        </Button>
      </div>
      {entries.length === 0 && <p class="muted">{advice}</p>}
      <ol class="editor-entries">
        {entries.map((entry, index) => (
          <EntryForm
            key={index}
            editor={editor}
            path={[list, index]}
            summary={summaryOf(entry)}
            actions={
              index > 0 && (
                <IconButton
                  icon="up"
                  label="Move up"
                  variant="ghost"
                  size="small"
                  onClick={() => arrange(movedUp(entries, index), index - 1)}
                />
              )
            }
          />
        ))}
      </ol>
    </section>
  );
}
