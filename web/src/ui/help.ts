import { type Action, type Actions, buttonContent, keyName } from "./actions";
import { h } from "./dom";

/** The dialog that lists the keys and the gestures. */
export class Help {
  readonly element = h("dialog", { ariaLabel: "Help", onclick: () => this.element.close() });
  /** A drag turns the camera, and does not pan it. */
  cameraTurns = true;

  constructor(private readonly actions: Actions) {}

  toggle(): void {
    if (this.element.open) {
      this.element.close();
      return;
    }
    const listed = this.actions.all.filter((action) => (action.icon || action.keys) && (action.isShown?.() ?? true));
    this.element.replaceChildren(
      h("h2", {}, "Controls"),
      h("ul", {}, ...listed.map(actionLine)),
      h("h2", {}, "On the picture"),
      h("ul", {}, ...this.gestureLines()),
    );
    this.element.showModal();
  }

  private gestureLines(): HTMLElement[] {
    return [
      line(null, "Select", "Click"),
      line(null, "Open the menu", "Right click"),
      line(null, "Centre", "Double click"),
      line(null, this.cameraTurns ? "Turn" : "Pan", "Drag, arrows"),
      line(null, "Pan", "Right drag, Shift + drag"),
      line(null, "Zoom", "Wheel, + and -"),
      line(null, "Close, or select nothing", "Esc"),
    ];
  }
}

function actionLine(action: Action): HTMLElement {
  return line(action.icon ? buttonContent(action) : null, action.name, keyName(action));
}

function line(icon: Node | null, effect: string, input: string): HTMLElement {
  return h("li", {}, icon, h("span", {}, effect), input !== "" && h("kbd", {}, input));
}
