import type { Session } from "../app/session";
import type { Hooks } from "../protocol";
import type { Action } from "../ui/actions";
import { h, hint, panel } from "../ui/dom";

/** The names by which a command knows the keys whose characters cannot be one of its words. */
const KEY_NAMES: Record<string, string> = {
  " ": "space",
  Enter: "enter",
  Tab: "tab",
  ",": "comma",
  ";": "semicolon",
  "#": "hash",
  '"': "quote",
};

/** The text that a program writes on the picture, with its switch. */
export class Caption {
  readonly element = h("pre", { className: "caption", ariaLabel: "The program's text", hidden: true });
  readonly tool: Action;
  private isOn = false;

  /** Asking a recording for the text would run its program, so there the switch starts off. */
  constructor(
    private readonly session: Session,
    isRecording: boolean,
  ) {
    this.tool = {
      name: "Show the program's text",
      icon: "text",
      isRemembered: true,
      isOn: () => this.isOn,
      run: () => this.toggle(),
    };
    session.on("caption", ({ text }) => this.show(text));
    if (!isRecording) this.toggle();
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    this.session.send({ type: "caption", show: this.isOn });
    this.show("");
  }

  private show(text: string): void {
    this.element.textContent = text;
    this.element.hidden = !this.isOn || text === "";
  }
}

/** Returns the panel through which the user reaches a program's own handlers. Each call is a recorded command. */
export function programPanel(session: Session, { takes_keys, takes_selection }: Hooks): HTMLElement {
  return panel(
    "Program",
    takes_keys && keyField(session),
    takes_keys && hint("Keys go to the selected module, or else to the first. Escape leaves the field."),
    takes_selection && hint("Ctrl-click a module to call its onBlockSelected."),
  );
}

/** The page's own shortcuts take many letters, so the program gets its keys only while this field has the focus. */
function keyField(session: Session): HTMLElement {
  const name = "Type keys for the program";
  const field = h("input", { placeholder: name, ariaLabel: name, autocomplete: "off" });
  field.onkeydown = (event) => {
    if (event.key === "Escape") field.blur();
    const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
    const line = isShortcut ? "" : commandFor(event.key, session.robot?.id);
    if (line === "") return;
    event.preventDefault();
    session.command(line);
  };
  field.oninput = () => {
    field.value = "";
  };
  return field;
}

/** Returns the command that presses a key. It is empty for a key that programs cannot get. */
function commandFor(key: string, id = ""): string {
  if (key.startsWith("Arrow")) return `arrow ${key.slice("Arrow".length).toLowerCase()}`;
  const word = KEY_NAMES[key] ?? (/^[!-~]$/.test(key) ? key : "");
  return word === "" ? "" : `key ${word} ${id}`.trim();
}
