// All text reaches the screen through these, and so is never taken for markup.

import { causeOf } from "../storage.js";

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page lacks its part "${id}".`);
  }
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

/** Shows a message where the player is looking. Empty text clears it. */
export function tell(text: string): void {
  const inMenu = byId("menu", HTMLDialogElement).open;
  byId("message", HTMLElement).textContent = inMenu ? "" : text;
  byId("menu-message", HTMLElement).textContent = inMenu ? text : "";
}

/** For an event's handler. Whatever goes wrong in it is told. */
export function act(work: () => Promise<unknown>): void {
  work().catch((error: unknown) => {
    tell(causeOf(error));
  });
}

export function key(label: string, onTap: () => void, about = ""): HTMLButtonElement {
  const button = make("button", "", label);
  button.type = "button";
  button.title = about;
  button.addEventListener("click", onTap);
  return button;
}

/** Puts new keys in a group. If the keyboard was on one of the old, it stays in the group. */
export function fill(group: HTMLElement, keys: HTMLElement[]): void {
  const hadFocus = group.contains(document.activeElement);
  group.replaceChildren(...keys);
  group.scrollTo(0, 0);
  if (hadFocus) {
    (group.querySelector("button") ?? byId("roll", HTMLElement)).focus({ preventScroll: true });
  }
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Some browsers read it only once the player has agreed.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 600_000);
}
