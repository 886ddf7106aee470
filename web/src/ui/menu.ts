import { h, update } from "./dom";

const POINTER_OFFSET_PX = 8;

export interface MenuItem {
  name: string;
  run(): void;
  /** Says why the item is greyed out, if it is. */
  disabledReason?: string;
  /** It is called when the pointer enters and leaves the item. */
  preview?(isHovered: boolean): void;
}

/** The context menu. Its items may change while it is open, as details come in. */
export class Menu {
  readonly element = h("div", { className: "menu", role: "menu", tabIndex: -1, hidden: true });
  /** It is null while the menu is closed. */
  private listItems: (() => MenuItem[]) | null = null;
  private items: MenuItem[] = [];

  constructor() {
    addEventListener("pointerdown", ({ target }) => {
      if (!this.element.contains(target as Node)) this.close();
    });
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.element.onkeydown = ({ key }) => this.pressKey(key);
  }

  /** Opens the menu beside the pointer, but inside the window. */
  open({ clientX, clientY }: MouseEvent, listItems: () => MenuItem[]): void {
    const { element } = this;
    this.listItems = listItems;
    element.hidden = false;
    this.refresh();
    const left = Math.min(clientX + POINTER_OFFSET_PX, innerWidth - element.offsetWidth);
    const top = Math.min(clientY + POINTER_OFFSET_PX, innerHeight - element.offsetHeight);
    element.style.left = `${Math.max(left, 0)}px`;
    element.style.top = `${Math.max(top, 0)}px`;
    element.focus();
  }

  refresh(): void {
    if (!this.listItems) return;
    this.items = [...this.listItems(), { name: "Cancel", run: () => {} }];
    update(this.element, ...this.items.map((item, index) => this.button(item, index)));
  }

  /** A button may outlive its item, so its handlers look the item up by its index. */
  private button({ name, disabledReason = "" }: MenuItem, index: number): HTMLElement {
    const button = h("button", { role: "menuitem", disabled: disabledReason !== "", title: disabledReason }, name);
    button.onpointerenter = () => this.items[index].preview?.(!button.disabled);
    button.onpointerleave = () => this.items[index].preview?.(false);
    button.onclick = () => {
      this.close();
      this.items[index].run();
    };
    return button;
  }

  private pressKey(key: string): void {
    const buttons = [...this.element.querySelectorAll<HTMLElement>("button:enabled")];
    const focused = buttons.indexOf(document.activeElement as HTMLElement);
    if (key === "Escape") this.close();
    if (key === "ArrowDown") buttons[(focused + 1) % buttons.length].focus();
    if (key === "ArrowUp") buttons.at(Math.max(focused, 0) - 1)?.focus();
  }

  private close(): void {
    for (const item of this.items) item.preview?.(false);
    this.listItems = null;
    this.element.hidden = true;
  }
}
