import { type Actions, iconOf, keyName } from "./actions";
import { h } from "./dom";

const GESTURES = [
  ["Click", "Select"],
  ["Right click", "Open the menu"],
  ["Double click", "Centre"],
  ["Drag, arrows", "Turn"],
  ["Right drag, Shift + drag", "Pan"],
  ["Wheel, + and -", "Zoom"],
  ["Esc", "Close, or select nothing"],
];

export class Help {
  readonly element = h("dialog", { ariaLabel: "Help", onclick: () => this.element.close() });

  /** The camera turns, and does not only pan. */
  turns = true;

  constructor(private readonly actions: Actions) {}

  toggle(): void {
    if (this.element.open) {
      this.element.close();
      return;
    }
    const line = (symbol: Node, name: string, key: string): HTMLElement =>
      h("li", {}, symbol, h("span", {}, name), key && h("kbd", {}, key));
    const actions = [...this.actions.all.keys()].filter(
      (action) => (action.icon || action.keys) && (action.isShown?.() ?? true),
    );
    this.element.replaceChildren(
      h("h2", {}, "Controls"),
      h(
        "ul",
        {},
        ...actions.map((action) => line(action.icon ? iconOf(action) : new Text(), action.name, keyName(action))),
      ),
      h("h2", {}, "On the picture"),
      h(
        "ul",
        {},
        ...GESTURES.map(([how, what]) => line(new Text(), what === "Turn" && !this.turns ? "Pan" : what, how)),
      ),
    );
    this.element.showModal();
  }
}
