import * as storage from "../storage.js";
import { act, byId, fill, key, make, tell } from "./dom.js";
import { exportFile, exportState, safeName, withFile } from "./files.js";
import { noGame, type Table } from "./table.js";
import type { Setting } from "../messages.js";

/** The second screen: rules, new games, and the files that are kept. */
export class Menu {
  private readonly dialog = byId("menu", HTMLDialogElement);

  constructor(private readonly table: Table) {
    byId("open-menu", HTMLElement).addEventListener("click", () => {
      act(async () => {
        await this.draw();
        tell("");
        this.dialog.showModal();
      });
    });
    byId("new-game", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      act(() => this.startGame());
    });
    this.onFile("own-rules", (rules) => this.open({ ...noGame, rules }));
    this.onFile("house", (name) => this.addHouse(name));
    this.onFile("import", (game) => this.open({ ...noGame, game }));
  }

  private onFile(id: string, use: (name: string) => Promise<boolean>): void {
    const input = byId(id, HTMLInputElement);
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      // So that the same file can be chosen again.
      input.value = "";
      act(async () => {
        if (file !== undefined && (await withFile(file, use))) {
          this.close();
        }
        await this.table.glance();
      });
    });
  }

  private close(): void {
    const message = byId("menu-message", HTMLElement).textContent;
    this.dialog.close();
    tell(message);
  }

  private async open(setting: Setting): Promise<boolean> {
    tell("");
    const refusal = await this.table.open(setting);
    if (refusal !== undefined) {
      tell(refusal);
    }
    return refusal === undefined;
  }

  private addHouse(name: string): Promise<boolean> {
    const { setting } = this.table;
    if (setting.game !== "") {
      return this.table.run(`house "${name}"`);
    }
    return this.open({ ...setting, house: [...setting.house.filter((each) => each !== name), name] });
  }

  private async startGame(): Promise<void> {
    const form = byId("new-game", HTMLFormElement);
    const name = safeName(
      byId("game-name", HTMLInputElement)
        .value.trim()
        .replace(/(\.volley)?$/, ".volley"),
    );
    const roster = byId("roster", HTMLInputElement).files?.[0];
    const line = `new "${name}"`;
    const withRoster = (file: string): Promise<boolean> => this.table.run(`${line} --roster "${file}"`);
    if (await (roster === undefined ? this.table.run(line) : withFile(roster, withRoster))) {
      form.reset();
      this.close();
    }
  }

  private async draw(): Promise<void> {
    const { look, setting } = this.table;
    const files = await storage.list();
    const choose = (rules: string, about: string): HTMLElement => {
      const open = (): void => {
        act(async () => (await this.open({ ...noGame, rules })) && this.draw());
      };
      const button = key(rules, open, about);
      const inHand = setting.rules === "" ? look?.ruleSets[0]?.word : setting.rules;
      button.setAttribute("aria-pressed", String(setting.game === "" && rules === inHand));
      return button;
    };
    const own = ownRules(setting, files);
    const ruleSets = (look?.ruleSets ?? []).map(({ word, about }) => choose(word, about));
    fill(byId("rule-sets", HTMLElement), [...ruleSets, ...own.map((name) => choose(name, "your own game"))]);
    byId("new-heading", HTMLElement).textContent = `A new game of ${look?.title ?? ""}`;
    const games = files.filter((file) => file.isGame);
    const others = files.filter((file) => !file.isGame);
    const rows = [...games, ...others].map((file) => this.rowOf(file));
    fill(byId("files", HTMLElement), rows);
    const isKept = isSecureContext && (await navigator.storage.persisted());
    byId("unkept", HTMLElement).hidden = isKept;
  }

  private rowOf(file: storage.Stored): HTMLElement {
    const button = (label: string, work: () => Promise<unknown>): HTMLElement => {
      const made = key(label, () => {
        act(async () => {
          await work();
          await this.draw();
        });
      });
      made.setAttribute("aria-label", `${label} ${file.name}`);
      return made;
    };
    const open = async (): Promise<void> => {
      if (await this.open({ ...noGame, game: file.name })) {
        this.close();
      }
    };
    const buttons = make(
      "div",
      "keys",
      ...(file.isGame ? [button("Open", open)] : []),
      button("Export", () => exportFile(file.name).then(() => this.table.glance())),
      button("Delete", () => this.delete(file)),
    );
    const state = make("span", "aside", file.isGame ? exportState(file) : "");
    return make("li", "", make("strong", "", file.name), " ", state, buttons);
  }

  private async delete(file: storage.Stored): Promise<void> {
    const warning = file.exported === file.stamp ? "" : " It has no exported copy as it stands, and will be lost.";
    if (!confirm(`Delete ${file.name} from this browser?${warning}`)) {
      return;
    }
    const { game, rules, house } = this.table.setting;
    if ([game, rules, ...house].includes(file.name)) {
      await this.open(noGame);
    }
    await storage.remove(file.name);
  }
}

const ownRulesKey = "volley own rules";

/** The files that have been opened as rules, and are still here. */
function ownRules(setting: Setting, files: storage.Stored[]): string[] {
  const known = JSON.parse(localStorage.getItem(ownRulesKey) ?? "[]") as string[];
  const own = files.map(({ name }) => name).filter((name) => name === setting.rules || known.includes(name));
  localStorage.setItem(ownRulesKey, JSON.stringify(own));
  return own;
}
