// CodeMirror, with the marks and the completion that the workbench needs.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javaLanguage } from "@codemirror/lang-java";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { make } from "./dom.js";

export const LANGUAGES = { java: "Java", python: "Python" };
const GRAMMARS = { java: javaLanguage, python: pythonLanguage };

const lightUp = StateEffect.define();
const litMark = Decoration.mark({ class: "lit" });
const litCalls = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const ranges = change.effects.find((effect) => effect.is(lightUp))?.value;
    if (ranges) return Decoration.set(ranges.map(({ from, to }) => litMark.range(from, to)), true);
    return change.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Code that is only to be read. */
export function listing(code, language) {
  const [block, text] = [make("pre", "listing"), code.trimEnd()];
  const indents = text.split("\n").map((line) => line.search(/\S|$/));
  const startLine = () => block.appendChild(make("div")).style.setProperty("--indent", indents.shift());
  const put = (part, classes) => block.lastChild.append(part === "." ? make("wbr") : "", classes ? make("span", classes, part) : part);
  startLine();
  highlightCode(text, GRAMMARS[language].parser.parse(text), classHighlighter, put, startLine);
  return block;
}

export class Editor {
  /** `on` has `edit()`, `point(offset or null)`, `submit()` and `complete(textBefore)`. */
  constructor(parent, on) {
    const submit = { key: "Mod-Enter", run: () => (on.submit(), true) };
    this.extensions = [
      [lineNumbers(), history(), closeBrackets(), bracketMatching(), indentOnInput(), litCalls],
      [syntaxHighlighting(classHighlighter), EditorView.lineWrapping],
      keymap.of([submit, { key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      autocompletion({ override: [(context) => completions(context, on.complete)], icons: false }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) on.edit();
        else if (update.selectionSet) on.point(update.state.selection.main.head);
      }),
      EditorView.domEventHandlers({
        pointermove: (event, view) => void on.point(view.posAtCoords(event)),
        pointerleave: () => void on.point(null),
      }),
    ];
    this.view = new EditorView({ parent });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** As an edit, which can be undone. */
  set code(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  open(doc, language) {
    const label = EditorView.contentAttributes.of({ "aria-label": `${LANGUAGES[language]} code` });
    const own = [GRAMMARS[language], label, indentUnit.of(language === "java" ? "  " : "    ")];
    this.view.setState(EditorState.create({ doc, extensions: [own, this.extensions] }));
  }

  range({ line, start = 0, endLine = line, end = Infinity }) {
    const { doc } = this.view.state;
    const [first, last] = [line, endLine].map((number) => doc.line(Math.min(number, doc.lines)));
    return { from: Math.min(first.from + start, first.to), to: Math.min(last.from + end, last.to) };
  }

  light(places) {
    const ranges = places.map((place) => this.range(place)).filter(({ from, to }) => from < to);
    this.view.dispatch({ effects: lightUp.of(ranges) });
  }

  mark(problems) {
    const placed = problems.filter(({ line }) => line);
    const marks = placed.map(({ line, place, severity, text }) => {
      return { ...this.range(place ?? { line }), severity, message: text };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }
}

const described = (text) =>
  make("div", "", ...text.split("`").map((part, index) => (index % 2 ? make("code", "", part) : part)));

async function completions(context, complete) {
  const word = context.matchBefore(/\w*/);
  const isInText = /String|Comment|TextBlock/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  // Enter after a name that is whole must not swap it for a class with the same letters.
  const code = context.state.doc.toString();
  const isWhole = (text) =>
    !context.matchBefore(/\.\w*/) && (/^(True|False|None)$/.test(text) || new RegExp(`\\b${text} *=(?!=)`).test(code));
  const isWanted = context.explicit || (context.matchBefore(/\.\w*|\b[A-Z]\w*/) && !isWhole(word.text));
  if (isInText || !isWanted) return null;
  const found = await complete(context.state.sliceDoc(0, context.pos));
  if (!Array.isArray(found)) return null;
  // A field's own accessors come before the methods that every message has.
  const options = found.map(({ info, ...option }) => {
    return { ...option, boost: option.type === "method" ? 1 : 0, info: info && (() => described(info)) };
  });
  return { from: word.from, options, validFor: (text) => /^\w*$/.test(text) && !isWhole(text) };
}
