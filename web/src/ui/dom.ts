/** A child that is false, null or undefined is left out. */
type Child = Node | string | false | null | undefined;

/** Makes an element, in the manner of hyperscript. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...toNodes(children));
  return element;
}

function toNodes(children: Child[]): Node[] {
  const present = children.filter((child) => child !== false && child !== null && child !== undefined);
  return present.map((child) => (typeof child === "string" ? new Text(child) : child));
}

/** Gives an element new children. Those that are unchanged stay, so that a click or a selection in them survives. */
export function update(element: Element, ...children: Child[]): void {
  const newNodes = toNodes(children);
  const oldNodes = [...element.childNodes];
  for (const [i, node] of newNodes.entries()) {
    if (i >= oldNodes.length) element.append(node);
    else if (!oldNodes[i].isEqualNode(node)) oldNodes[i].replaceWith(node);
  }
  for (const node of oldNodes.slice(newNodes.length)) node.remove();
}

/** Makes a section of the sidebar. */
export function panel(title: string, ...children: Child[]): HTMLElement {
  return h("section", { ariaLabel: title }, h("h2", {}, title), ...children);
}

/** Makes a section of the sidebar that stays hidden until it has something to show. */
export function hiddenPanel(title: string, ...children: Child[]): HTMLElement {
  const element = panel(title, ...children);
  element.hidden = true;
  return element;
}

export function hint(text: string): HTMLElement {
  return h("p", { className: "hint" }, text);
}

/** Makes the note which says that a panel describes another moment than the picture does. */
export function staleNote(text: string): HTMLElement {
  return h("p", { className: "hint stale-note" }, text);
}

/** Makes a line with a name on the left and a value on the right. */
export function row(name: Child, ...value: Child[]): HTMLElement {
  return h("div", { className: "row" }, h("span", {}, name), h("span", {}, ...value));
}

export function buttonRow(...children: Child[]): HTMLElement {
  return h("div", { className: "buttons" }, ...children);
}

export function swatch(cssColor: string): HTMLElement {
  const element = h("i", { className: "swatch" });
  element.style.background = cssColor;
  return element;
}
