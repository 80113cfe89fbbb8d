// The code editor, which is CodeMirror. Tab is left alone, so that the keyboard can leave it.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{name: string, parameters: string[], signature: string, summary: string}} Hook */

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const markLine = StateEffect.define();
const mistake = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === null) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: "mistake" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {Hook[]} */
  hooks = [];
  #view;

  /**
   * @param {string} code
   * @param {(isFromHere: boolean) => void} changed
   */
  constructor(code, changed) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter), // the style sheet gives those classes the manual's colours
      autocompletion({ override: [(context) => this.#completions(context)], icons: false }),
      mistake,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your variant's code" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) changed(!transactions.some((each) => each.annotation(Transaction.remote)));
      }),
    ];
    this.#view = new EditorView({ doc: code, extensions });
    this.element = this.#view.dom;
    // The manual's own script would take "/" and Escape for its search.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Replace all the code, as one step that can be undone.
   * @param {string} code
   */
  replace(code, isFromHere = true) {
    if (code === this.code) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      annotations: [isolateHistory.of("full"), Transaction.remote.of(!isFromHere)],
    });
  }

  /** @param {number | null} line The line to mark, from 1. */
  mark(line) {
    this.#view.dispatch({ effects: markLine.of(line) });
  }

  /**
   * Offer the hooks after "def". Each comes with its arguments, and with its mark if that is missing.
   * @param {import("@codemirror/autocomplete").CompletionContext} context
   */
  #completions(context) {
    const { doc } = context.state;
    const line = doc.lineAt(context.pos);
    const typed = /^(\s*)def (\w*)$/.exec(line.text.slice(0, context.pos - line.from));
    if (!typed) return null;
    const [, indent, start] = typed;
    const isMarked = line.number > 1 && doc.line(line.number - 1).text.includes("hookimpl");
    const hasArguments = line.text.includes("(");
    const options = this.hooks.map(({ name, parameters, signature, summary }) => {
      const all = [...(indent ? ["self"] : []), ...parameters].join(", ");
      const definition = `${indent}def ${name}${hasArguments ? "" : `(${all}):`}`;
      const insert = isMarked ? definition : `${indent}@kd.hookimpl\n${definition}`;
      const apply = () => {
        const end = line.from + line.text.replace(/(def \w*).*/, "$1").length;
        const selection = { anchor: line.from + insert.length };
        this.#view.dispatch({
          changes: { from: line.from, to: end, insert },
          selection,
          userEvent: "input.complete",
        });
      };
      return { label: name, detail: `${signature}\n${summary}`, apply };
    });
    return { from: context.pos - start.length, options };
  }
}
