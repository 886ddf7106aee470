import { h, update } from "./dom";

export interface MenuItem {
  name: string;
  run(): void;
  /** Why it is greyed out, if it is. */
  obstacle?: string;
  /** Told when the pointer comes and goes. */
  preview?(isOver: boolean): void;
}

/** The context menu. Its items may change while it is open, as details come in. */
export class Menu {
  readonly element = h("div", { className: "menu", role: "menu", hidden: true });
  private list: (() => MenuItem[]) | null = null;
  private items: MenuItem[] = [];

  constructor() {
    addEventListener("pointerdown", ({ target }) => this.element.contains(target as Node) || this.close());
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.element.tabIndex = -1;
    this.element.onkeydown = ({ key }) => {
      const buttons = [...this.element.querySelectorAll<HTMLElement>("button:enabled")];
      const at = buttons.indexOf(document.activeElement as HTMLElement);
      if (key === "Escape") this.close();
      if (key === "ArrowDown") buttons[(at + 1) % buttons.length].focus();
      if (key === "ArrowUp") buttons.at(Math.max(at, 0) - 1)?.focus();
    };
  }

  open({ clientX, clientY }: MouseEvent, list: () => MenuItem[]): void {
    const { element } = this;
    this.list = list;
    element.hidden = false;
    this.refresh();
    element.style.left = `${Math.max(0, Math.min(clientX + 8, innerWidth - element.offsetWidth))}px`;
    element.style.top = `${Math.max(0, Math.min(clientY + 8, innerHeight - element.offsetHeight))}px`;
    element.focus();
  }

  refresh(): void {
    if (!this.list) return;
    this.items = [...this.list(), { name: "Cancel", run: () => {} }];
    const buttons = this.items.map(({ name, obstacle }, i) =>
      h(
        "button",
        {
          role: "menuitem",
          disabled: Boolean(obstacle),
          title: obstacle ?? "",
          onpointerenter: () => this.items[i].preview?.(!obstacle),
          onpointerleave: () => this.items[i].preview?.(false),
          onclick: () => {
            this.close();
            this.items[i].run();
          },
        },
        name,
      ),
    );
    update(this.element, ...buttons);
  }

  private close(): void {
    for (const item of this.items) item.preview?.(false);
    this.list = null;
    this.element.hidden = true;
  }
}
