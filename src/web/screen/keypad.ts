import { key } from "./dom.js";

const spoken: Record<string, string> = { ".": "point", "+": "plus", "-": "minus", " ": "space" };

/** A key for each letter. */
export function keysFor(letters: string, onTap: (letter: string) => void): HTMLButtonElement[] {
  return Array.from(letters, (letter) => {
    const button = key(letter === " " ? "space" : letter, () => {
      onTap(letter);
    });
    button.classList.toggle("space", letter === " ");
    button.setAttribute("aria-label", spoken[letter] ?? letter);
    return button;
  });
}
