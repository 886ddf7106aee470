import { h, update } from "./dom";
import { type Icon, icon } from "./icons";

/** Something that the user can do. Its button, its keys and its line of help all come from here. */
export interface Action {
  name: string;
  /** Without one, the button shows its label, or else the name. */
  icon?: Icon | (() => Icon);
  label?: string;
  /** Values of KeyboardEvent.key; the first is the one shown. Of the actions on show, the last to be added gets a key. */
  keys?: string[];
  run(): void;
  /** For a switch. */
  isOn?(): boolean;
  isShown?(): boolean;
  /** Why it cannot be done now; empty if it can. */
  obstacle?(): string;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", PageUp: "Page Up", PageDown: "Page Down" };

export function keyName({ keys }: Action): string {
  return keys ? (KEY_NAMES[keys[0]] ?? keys[0]) : "";
}

export function iconOf(action: Action): Node {
  if (!action.icon) return new Text(action.label ?? action.name);
  return icon(typeof action.icon === "string" ? action.icon : action.icon());
}

export class Actions {
  readonly all = new Map<Action, HTMLButtonElement>();

  constructor() {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      const button = [...this.all].findLast(([{ keys }, { hidden }]) => !hidden && keys?.includes(event.key))?.[1];
      if (!button) return;
      event.preventDefault();
      button.click();
    });
  }

  buttons(actions: Action[]): HTMLButtonElement[] {
    const buttons = actions.map((action) => {
      const onclick = (): void => {
        action.run();
        this.refresh();
      };
      const button = h("button", { className: action.icon ? "icon" : "text", ariaLabel: action.name, onclick });
      this.all.set(action, button);
      return button;
    });
    this.refresh();
    return buttons;
  }

  refresh(): void {
    for (const [action, button] of this.all) {
      const [obstacle, key] = [action.obstacle?.() ?? "", keyName(action)];
      button.disabled = obstacle !== "";
      button.hidden = !(action.isShown?.() ?? true);
      button.title = action.name + (key && ` (${key})`) + (obstacle && `: ${obstacle}`);
      if (action.isOn) button.ariaPressed = String(action.isOn());
      update(button, iconOf(action));
    }
  }
}

function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (target instanceof HTMLInputElement) return target.type !== "range";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("textarea, select"));
}
