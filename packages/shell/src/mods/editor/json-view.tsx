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
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { FileProblem } from "@salient/runtime";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editing } from "./value-input.tsx";

export interface JsonViewProps extends Editing {
  /** Each file has an undo history of its own. */
  readonly file: string;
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

export function JsonView({ file, draft, onText }: JsonViewProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ draft, onText });
  latest.current = { draft, onText };

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      const { draft, onText } = latest.current;
      if (docChanged && !state.doc.eq(state.toText(draft.text))) onText(state.doc.toString());
    });
    const view = new EditorView({
      parent: host.current ?? undefined,
      doc: draft.text,
      extensions: [EXTENSIONS, listener],
    });
    editor.current = view;
    return () => view.destroy();
  }, [file]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const text = view.state.toText(draft.text);
    if (!view.state.doc.eq(text))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    view.dispatch(
      setDiagnostics(
        view.state,
        draft.problems.map((problem) => diagnose(problem, text)),
      ),
    );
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
