import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Fault } from "../protocol";
import { h } from "../ui/dom";

/** The swarm language's tokens, each with its CodeMirror style. The first pattern that matches wins. */
const TOKENS: [RegExp, string][] = [
  [/^(#|\/\/).*/, "comment"],
  [/^(repeat|until|do_?forever|do|forever|done)\b/i, "keyword"],
  [/^(move_?random|move|random|continue|skip|stop|(un)?signal|follow|circle|rectangle)\b/i, "typeName"],
  [/^[-+]?[\d.]+(e[-+]?\d+)?(?!\w)/i, "number"],
  [/^[\p{L}\p{N}_]+/u, "string"],
];

const language = StreamLanguage.define({
  token(stream) {
    const kind = TOKENS.find(([pattern]) => stream.match(pattern))?.[1];
    if (!kind) stream.next();
    return kind ?? null;
  },
  languageData: { commentTokens: { line: "#" } },
});

const highlightStyle = HighlightStyle.define([
  { tag: tags.comment, color: "#6f7e97", fontStyle: "italic" },
  { tag: tags.keyword, color: "#c792ea" },
  { tag: tags.typeName, color: "#6cb6ff" },
  { tag: tags.number, color: "#ffb86b" },
  { tag: tags.string, color: "#6bf0a8" },
]);

const theme = EditorView.theme(
  {
    "&": { height: "100%", font: "12.5px var(--mono)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.6", scrollbarWidth: "thin" },
    ".cm-gutters": { border: "none", background: "var(--panel)", color: "#5f6c82" },
    ".cm-current-line": { background: "#6cb6ff30", boxShadow: "inset 3px 0 var(--accent)" },
    ".cm-placeholder": { color: "#5f6c82" },
    ".cm-tooltip": { maxWidth: "300px", border: "1px solid var(--line)", background: "var(--raised)" },
  },
  { dark: true },
);

const setCurrentLine = StateEffect.define<number>();
/** The highlighted line, which an edit clears. */
const currentLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(highlighted, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(setCurrentLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : highlighted;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "cm-current-line" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorHandlers {
  onChange(): void;
  /** The user has pressed Ctrl+Enter. */
  onApply(): void;
}

/** A CodeMirror editor for one text at a time, with its faults marked and one line highlighted. */
export class Editor {
  readonly element = h("div", { className: "editor" });
  // In a shadow root its styles are adopted, which the page's policy allows, and not written inline.
  private readonly view = new EditorView({ parent: this.element.attachShadow({ mode: "open" }) });
  private highlighted = 0;

  constructor(
    private readonly isReadOnly: boolean,
    private readonly handlers: EditorHandlers,
  ) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows another text, with a new history for undo. */
  open(doc: string, placeholderText: string): void {
    const run = (): boolean => {
      this.handlers.onApply();
      return true;
    };
    const extensions = [
      [
        language,
        syntaxHighlighting(highlightStyle),
        theme,
        currentLine,
        lineNumbers(),
        history(),
        placeholder(placeholderText),
      ],
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      EditorState.readOnly.of(this.isReadOnly),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Text" }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.handlers.onChange();
      }),
    ];
    this.highlighted = 0;
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** Replaces the text, as an edit that can be undone. */
  replace(insert: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Highlights a line, or with 0 none. It scrolls there unless the user is typing. */
  highlightLine(line: number): void {
    if (line === this.highlighted) return;
    this.highlighted = line;
    const show = line > 0 && !this.view.hasFocus ? [EditorView.scrollIntoView(this.offsetOf(line, 1))] : [];
    this.view.dispatch({ effects: [setCurrentLine.of(line), ...show] });
  }

  markFaults(faults: Fault[]): void {
    const diagnostics = faults.map(({ line, column, length, text, is_warning }) => ({
      from: this.offsetOf(line, column),
      to: this.offsetOf(line, column + length),
      message: text,
      severity: is_warning ? ("warning" as const) : ("error" as const),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo({ line, column }: Fault): void {
    this.view.dispatch({ selection: { anchor: this.offsetOf(line, column) }, scrollIntoView: true });
    this.view.focus();
  }

  /** Converts a line and a column, which counts characters, to an offset in UTF-16 units. */
  private offsetOf(number: number, column: number): number {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    return line.from + [...line.text].slice(0, column - 1).join("").length;
  }
}
