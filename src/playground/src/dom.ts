// Small helpers for the page. Text goes in only as text nodes.

/** The page's element with this id, checked to be of the kind that the caller needs. */
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, action: () => unknown, className = ""): HTMLButtonElement {
  const element = make("button", { className }, label);
  element.addEventListener("click", action);
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/** A button that is `disabled` would lose the focus, so one that can do nothing only says so. */
export function setIdle(element: HTMLElement, isIdle: boolean): void {
  element.setAttribute("aria-disabled", String(isIdle));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
