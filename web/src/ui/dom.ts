type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

/** Gives an element new children, but keeps those that are the same, so that a click or a selection in them survives. */
export function update(element: Element, ...children: Child[]): void {
  const fresh = present(children).map((child) => (typeof child === "string" ? new Text(child) : child));
  const old = [...element.childNodes];
  for (const [i, child] of fresh.entries()) {
    if (i >= old.length) element.append(child);
    else if (!old[i].isEqualNode(child)) old[i].replaceWith(child);
  }
  for (const child of old.slice(fresh.length)) child.remove();
}

export function panel(title: string, ...children: Child[]): HTMLElement {
  return h("section", { ariaLabel: title }, h("h2", {}, title), ...children);
}

export function hint(text: string): HTMLElement {
  return h("p", { className: "hint" }, text);
}

export function row(name: Child, ...value: Child[]): HTMLElement {
  return h("div", { className: "row" }, h("span", {}, name), h("span", {}, ...value));
}
