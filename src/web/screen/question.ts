import type { Asked, Offer } from "../messages.js";
import { byId, fill, key } from "./dom.js";
import { keysFor } from "./keypad.js";

const panel = byId("question", HTMLFormElement);
const field = byId("answer", HTMLInputElement);
const rollThem = byId("roll-them", HTMLButtonElement);

function keysOf(asked: Asked, units: Offer[], answer: (text: string) => void): HTMLElement[] {
  if (asked.wantsName) {
    return units.map((unit) =>
      key(
        unit.word,
        () => {
          answer(unit.word);
        },
        unit.about,
      ),
    );
  }
  if (asked.faces.length === 0) {
    return keysFor(asked.dice > 0 ? "1234567890 " : "1234567890.", (letter) => {
      field.value += letter;
    });
  }
  return asked.faces.map((face) =>
    key(face, () => {
      field.value = `${field.value.trim()} ${face}`.trim();
      if (field.value.split(" ").length === asked.dice) {
        answer(field.value);
      }
    }),
  );
}

/** Shows a question in place of the command's keys. Gives nothing if the player drops the command. */
export function askPlayer(asked: Asked, units: Offer[]): Promise<string | undefined> {
  return new Promise((answer) => {
    byId("asked", HTMLElement).textContent = asked.prompt;
    field.value = "";
    rollThem.hidden = asked.dice === 0;
    byId("composer", HTMLElement).hidden = true;
    panel.hidden = false;
    const keys = keysOf(asked, units, answer);
    fill(byId("answer-keys", HTMLElement), keys);
    // On a phone, the field would bring up the keyboard.
    (matchMedia("(pointer: coarse)").matches ? keys[0] : field)?.focus({ preventScroll: true });
    panel.onsubmit = (event) => {
      event.preventDefault();
      if (field.value.trim() !== "") {
        answer(field.value.trim());
      }
    };
    rollThem.onclick = () => {
      answer("");
    };
    byId("drop", HTMLElement).onclick = () => {
      answer(undefined);
    };
    byId("erase-answer", HTMLElement).onclick = () => {
      field.value = field.value.replace(asked.faces.length > 0 ? /\s*\S*$/ : /.$/u, "");
    };
  });
}

export function isAsking(): boolean {
  return !panel.hidden;
}

export function closeQuestion(): void {
  if (isAsking()) {
    panel.hidden = true;
    byId("composer", HTMLElement).hidden = false;
    byId(matchMedia("(pointer: coarse)").matches ? "roll" : "line", HTMLElement).focus();
  }
}
