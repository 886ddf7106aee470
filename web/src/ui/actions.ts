import { h, update } from "./dom";
import { type Icon, icon } from "./icons";

/** Something that the user can do. Its button, its keys and its line of help all come from here. */
export interface Action {
  name: string;
  /** Without an icon, the button shows the label, or else the name. */
  icon?: Icon | (() => Icon);
  label?: string;
  /** Values of KeyboardEvent.key, of which the first is shown. If visible actions share a key, the latest gets it. */
  keys?: string[];
  run(): void;
  /** An action with this method is a switch, which run toggles. */
  isOn?(): boolean;
  /** The switch keeps its position over a reload. */
  isRemembered?: boolean;
  isShown?(): boolean;
  /** Says why the action is impossible now. It is empty if it is possible. */
  disabledReason?(): string;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", PageUp: "Page Up", PageDown: "Page Down" };

export function keyName({ keys }: Action): string {
  if (!keys) return "";
  return KEY_NAMES[keys[0]] ?? keys[0];
}

/** Returns what an action's button shows. */
export function buttonContent(action: Action): Node {
  if (!action.icon) return new Text(action.label ?? action.name);
  return icon(typeof action.icon === "string" ? action.icon : action.icon());
}

/** All the page's actions, with their buttons. A key works by clicking its button. */
export class Actions {
  private readonly buttonOf = new Map<Action, HTMLButtonElement>();

  constructor() {
    addEventListener("keydown", (event) => this.pressKey(event));
  }

  get all(): Action[] {
    return [...this.buttonOf.keys()];
  }

  /** Adds an action, and returns its button. */
  button(action: Action): HTMLButtonElement {
    const button = h("button", { className: action.icon ? "icon" : "text", ariaLabel: action.name });
    button.onclick = () => {
      action.run();
      this.refresh();
    };
    this.buttonOf.set(action, button);
    refreshButton(button, action);
    return button;
  }

  buttons(actions: Action[]): HTMLButtonElement[] {
    return actions.map((action) => this.button(action));
  }

  /** Brings every button up to date with its action. */
  refresh(): void {
    for (const [action, button] of this.buttonOf) refreshButton(button, action);
  }

  /** Returns the position of each remembered switch, by its name. */
  getSwitches(): Record<string, boolean> {
    const switches = this.all.filter((action) => action.isRemembered);
    return Object.fromEntries(switches.map((action) => [action.name, action.isOn?.() ?? false]));
  }

  setSwitches(positions: Record<string, boolean>): void {
    for (const action of this.all) {
      if (action.isRemembered && action.name in positions && action.isOn?.() !== positions[action.name]) action.run();
    }
    this.refresh();
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const action = this.all.findLast((each) => each.keys?.includes(event.key) && !this.buttonOf.get(each)?.hidden);
    if (!action) return;
    event.preventDefault();
    this.buttonOf.get(action)?.click();
  }
}

function refreshButton(button: HTMLButtonElement, action: Action): void {
  const disabledReason = action.disabledReason?.() ?? "";
  const key = keyName(action);
  let title = action.name;
  if (key) title += ` (${key})`;
  if (disabledReason) title += `: ${disabledReason}`;

  button.title = title;
  button.disabled = disabledReason !== "";
  button.hidden = !(action.isShown?.() ?? true);
  if (action.isOn) button.ariaPressed = String(action.isOn());
  update(button, buttonContent(action));
}

/** Reports whether a key belongs to a text field or a question, and not to the page's shortcuts. */
function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (target instanceof HTMLInputElement) return target.type !== "range";
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches("textarea, select, .question, .question *");
}
