export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | undefined>;

/** Every node is made here, and a string is only ever text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Text that only a screen reader meets. */
export const spoken = (text: string): HTMLElement => el("span", { class: "spoken" }, text);

/** A part of the page, under a key that changes whenever it would look different. */
export type Part = [key: string, build: () => HTMLElement];

/** Gives a function that fills `parent`. A part whose key is unchanged stays in place, with its focus and selection. */
export function filling(parent: HTMLElement): (parts: Part[]) => void {
  let shown = new Map<string, HTMLElement>();
  return (parts) => {
    const wanted = new Map(parts.map(([key, build]) => [key, shown.get(key) ?? build()]));
    for (const [key, node] of shown) if (!wanted.has(key)) node.remove();
    [...wanted.values()].forEach((node, place) => {
      if (parent.children[place] !== node) parent.insertBefore(node, parent.children[place] ?? null);
    });
    shown = wanted;
  };
}
