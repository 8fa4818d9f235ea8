import type { Look, Offer } from "../messages.js";
import { act, byId, fill, key, make, tell } from "./dom.js";
import { keysFor } from "./keypad.js";
import { toComplete, withKey, withOffer, withoutLast } from "./line.js";
import { Odds } from "./odds.js";
import type { Table } from "./table.js";

/** More would be no quicker than typing. */
const mostKeys = 200;

/** The foot of the screen, where a command is tapped or typed. */
export class Composer {
  private readonly field = byId("line", HTMLInputElement);
  private readonly words = byId("words", HTMLElement);
  private readonly roll = byId("roll", HTMLButtonElement);
  private readonly odds = new Odds();
  private last = "";

  constructor(private readonly table: Table) {
    this.field.addEventListener("input", () => {
      act(() => this.update(true));
    });
    byId("composer", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      act(() => this.run(false));
    });
    byId("own-dice", HTMLElement).addEventListener("click", () => {
      act(() => this.run(true));
    });
    byId("erase", HTMLElement).addEventListener("click", () => {
      this.set(withoutLast(this.field.value));
    });
    const keys = keysFor("1234567890.d+- ", (letter) => {
      this.set(withKey(this.field.value, letter));
    });
    byId("keypad", HTMLElement).append(...keys);
  }

  set(line: string): void {
    if (line === "" || this.field.value === "") {
      tell("");
    }
    this.field.value = line;
    this.field.scrollLeft = this.field.scrollWidth;
    act(() => this.update(false));
  }

  /** For a line that must be finished on the keyboard. */
  begin(line: string): void {
    this.set(line);
    this.field.focus();
  }

  /** `isTyped`: the last change came from the keyboard, and may have left half a word. */
  async update(isTyped: boolean): Promise<void> {
    const line = this.field.value;
    const isEmpty = line.trim() === "";
    const command = this.command();
    this.roll.textContent = isEmpty && command !== "" ? command : "Roll";
    byId("keypad", HTMLElement).hidden = isEmpty;
    act(() => this.odds.show(this.table.setting, command));
    if (isEmpty) {
      fill(this.words, this.table.look ? this.firstKeys(this.table.look) : []);
      return;
    }
    let found = await this.table.offers(toComplete(line, isTyped));
    if (isTyped && found?.offers.length === 0) {
      found = await this.table.offers(toComplete(line, false));
    }
    if (found !== undefined && this.field.value === line) {
      const offers = found.offers.filter((offer) => offer.word !== found.typed || isTyped);
      fill(this.words, this.keysOf(offers, found.typed));
    }
  }

  /** With nothing typed, the plain next step of the game, if it has one. */
  private command(): string {
    const typed = this.field.value.trim();
    return typed !== "" ? typed : (this.table.look?.due.find((due) => due.usual)?.command ?? "");
  }

  private async run(ownDice: boolean): Promise<void> {
    const line = this.field.value;
    const command = this.command();
    if (command === "") {
      tell("Tap a verb first.");
    } else if (await this.table.run(command, ownDice)) {
      this.last = command;
      if (this.field.value === line) {
        this.set("");
      }
    }
  }

  private firstKeys(look: Look): HTMLElement[] {
    const again = this.last === "" ? [] : [{ command: this.last, compulsory: false }];
    const ready = this.table.setting.game === "" ? again : look.due;
    const commands = ready.slice(0, mostKeys).map((due) => {
      const choose = (): void => {
        this.set(due.command + " ");
      };
      const button = key(due.command, choose, due.compulsory ? "must be done" : "");
      button.className = due.compulsory ? "due compulsory" : "due";
      return button;
    });
    const row = make("div", "row", ...commands);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", this.table.setting.game === "" ? "The last command" : "What is due");
    return [...(commands.length > 0 ? [row] : []), ...this.keysOf(look.verbs, "")];
  }

  private keysOf(offers: Offer[], typed: string): HTMLElement[] {
    const hasLeads = (word: string): boolean => offers.some((offer) => offer.lead === word);
    return offers.slice(0, mostKeys).map((offer) => {
      const tap = (): void => {
        this.set(withOffer(this.field.value, typed, offer));
      };
      const button = key(offer.word, tap, offer.about);
      // The word that leads the other side's stands before them, and has their colour.
      button.classList.toggle("other", offer.lead !== "" || hasLeads(offer.word));
      if (offer.lead !== "") {
        button.setAttribute("aria-label", `${offer.lead} ${offer.word}`);
      }
      return button;
    });
  }
}
