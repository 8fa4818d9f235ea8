import type { Look } from "../messages.js";
import * as storage from "../storage.js";
import { act, byId, download, fill, key, tell } from "./dom.js";
import { drawPage } from "./drawing.js";
import { exportFile, exportState } from "./files.js";
import type { Table } from "./table.js";

const tickMs = 5000;

/** All that the screen says of the rules or the game in hand, apart from the last result. */
export class GameView {
  private game = "";
  private drawn = "";
  private leave: (() => void) | undefined;
  private tick: number | undefined;
  private report = "";

  constructor(private readonly table: Table) {
    byId("export", HTMLElement).addEventListener("click", () => {
      act(async () => {
        await exportFile(this.game);
        await this.showExportState();
      });
    });
    byId("open-report", HTMLElement).addEventListener("click", () => {
      act(() => this.openReport());
    });
    byId("save-report", HTMLElement).addEventListener("click", () => {
      download(this.game.replace(/(\.volley)?$/, ".html"), this.report, "text/html");
    });
  }

  /** False if nothing is new but the time. */
  async show(look: Look): Promise<boolean> {
    const { setting } = this.table;
    const house = setting.house.length > 0 ? `with ${setting.house.join(", ")}` : "no saved game";
    byId("title", HTMLElement).textContent = setting.game === "" ? look.title : setting.game;
    byId("brief", HTMLElement).textContent = setting.game === "" ? house : `${look.clock} ${look.brief}`;
    document.body.classList.toggle("in-game", setting.game !== "");
    this.showAlarms(look.alarms.join("\n"));
    clearTimeout(this.tick);
    if (look.clock !== "") {
      this.tick = setTimeout(() => {
        act(() => this.table.glance());
      }, tickMs);
    }
    if (setting.game !== this.game) {
      this.enter(setting.game);
    }
    await this.showExportState();

    const drawing = JSON.stringify([setting, { ...look, clock: "" }]);
    if (drawing === this.drawn) {
      return false;
    }
    this.drawn = drawing;
    byId("status", HTMLElement).replaceChildren(...(look.status ? [drawPage(look.status)] : []));
    const units = look.units.map(({ word, about }) => {
      const showUnit = (): void => {
        act(() => this.table.run(`status ${word}`));
      };
      return key(word, showUnit, about);
    });
    fill(byId("units", HTMLElement), units);
    return true;
  }

  private showAlarms(text: string): void {
    const alarms = byId("alarms", HTMLElement);
    // A screen reader would say them again.
    if (alarms.textContent !== text) {
      alarms.textContent = text;
    }
  }

  private async showExportState(): Promise<void> {
    const file = (await storage.list()).find(({ name }) => name === this.game);
    byId("unexported", HTMLElement).hidden = file === undefined || file.exported === file.stamp;
    byId("export-state", HTMLElement).textContent = file ? exportState(file) : "";
  }

  /** Browsers give these two only to a page that was served securely. */
  private enter(game: string): void {
    this.game = game;
    this.leave?.();
    if (game === "" || !isSecureContext) {
      return;
    }
    act(() => navigator.storage.persist());
    // The lock only shows who has the game. It is the stamp that keeps one tab from undoing the work of another.
    const left = new Promise<void>((leave) => (this.leave = leave));
    act(async () => {
      const lock = `volley ${game}`;
      if ((await navigator.locks.query()).held?.some(({ name }) => name === lock) === true) {
        tell(`${game} is open in another tab too. Play in one of them: nothing is lost if you change over.`);
      }
      await navigator.locks.request(lock, { mode: "shared" }, () => left);
    });
  }

  private async openReport(): Promise<void> {
    this.report = await this.table.printed("log --format html");
    byId("report-frame", HTMLIFrameElement).srcdoc = this.report;
    byId("report", HTMLDialogElement).showModal();
  }
}
