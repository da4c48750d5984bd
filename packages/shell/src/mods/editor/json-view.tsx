import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { FileProblem } from "@salient/runtime";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editing } from "./editing.ts";

export interface JsonViewProps {
  readonly editing: Editing;
}

const EXTENSIONS = [
  lineNumbers(),
  lintGutter(),
  history(),
  bracketMatching(),
  indentOnInput(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  // This grammar knows comments, which the strict one takes for faults.
  StreamLanguage.define(json),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--text)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.atom], color: "var(--brass-light)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "The mod as JSON", tabindex: "0" }),
  EditorView.theme(
    { ".cm-gutters": { background: "var(--slate-0)", color: "var(--muted)" } },
    { dark: true },
  ),
];

export function JsonView({ editing }: JsonViewProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(editing);
  latest.current = editing;
  const { draft } = editing;

  const stateWith = (doc: string): EditorState => {
    // To the toolbar's Undo, one visit to this view is one step.
    const group = {};
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      const { draft, edit } = latest.current;
      if (docChanged && !state.doc.eq(state.toText(draft.text)))
        edit(() => state.doc.toString(), group);
    });
    return EditorState.create({ doc, extensions: [EXTENSIONS, listener] });
  };

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: host.current ?? undefined,
      state: stateWith(draft.text),
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    // Another file, or an undo. What was typed here is in the view already, whatever it is saved as.
    if (view && !view.state.doc.eq(view.state.toText(draft.text)))
      view.setState(stateWith(draft.text));
    const marks = view ? draft.problems.map((problem) => diagnose(problem, view.state.doc)) : [];
    view?.dispatch(setDiagnostics(view.state, marks));
  }, [draft]);

  return <div ref={host} class="mods-json" />;
}

/** Underlines from where the problem begins to the end of its key or value. */
function diagnose({ line, column, message }: FileProblem, text: Text): Diagnostic {
  const row = text.line(Math.min(line, text.lines));
  const from = Math.min(row.from + column - 1, row.to);
  const [token = ""] = text.sliceString(from, row.to).match(/^[^,{}]+/) ?? [];
  return { from, to: from + token.trimEnd().length, severity: "error", message };
}
