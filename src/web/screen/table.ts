import type { Look, Offers, Outcome, Reply, Setting } from "../messages.js";
import { byId, make, tell } from "./dom.js";
import { drawOutcome, drawWorking } from "./drawing.js";
import { askPlayer, closeQuestion, isAsking } from "./question.js";
import { Referee } from "./referee.js";

const settingKey = "volley setting";
const slowMs = 400;

export const noGame: Setting = { game: "", rules: "", house: [] };

/** The rules or the game in hand. Every command goes through here. */
export class Table {
  setting = noGame;
  look: Look | undefined;
  /** Called whenever `look` is new. */
  onLook: (look: Look) => Promise<void> = () => Promise.resolve();

  private readonly referee = new Referee();
  private readonly shown = byId("outcome", HTMLElement);
  private seen: string | undefined;
  private inHand: { line: string; done: Promise<unknown> } | undefined;
  private alwaysOwnDice = false;

  /** Takes up what was in hand when the page was last open. */
  async resume(): Promise<void> {
    const kept = localStorage.getItem(settingKey);
    const refusal = await this.open(kept === null ? noGame : (JSON.parse(kept) as Setting));
    if (refusal !== undefined) {
      await this.open(noGame);
      tell(refusal);
    }
  }

  /** Gives the reason if it cannot, and then nothing is changed. */
  async open(setting: Setting): Promise<string | undefined> {
    const reply = await this.referee.ask({ kind: "look", setting });
    if (reply.answer !== undefined) {
      this.shown.replaceChildren();
      await this.take(reply);
      if (setting.game !== "") {
        // The page may have been closed before it could show this.
        this.show((await this.referee.ask({ kind: "run", setting, line: "log 1" })).answer);
      }
    }
    return reply.refusal;
  }

  async refresh(): Promise<void> {
    const reply = await this.referee.ask({ kind: "look", setting: this.setting });
    if (reply.refusal !== undefined) {
      tell(reply.refusal);
    }
    await this.take(reply);
  }

  /** The same, unless a command is under way. */
  async glance(): Promise<void> {
    if (this.inHand === undefined) {
      await this.refresh();
    }
  }

  async offers(line: string): Promise<Offers | undefined> {
    return (await this.referee.ask({ kind: "offers", setting: this.setting, line })).answer;
  }

  /** What a command that changes nothing prints. */
  async printed(line: string): Promise<string> {
    const { answer, refusal } = await this.referee.ask({ kind: "run", setting: this.setting, line });
    if (answer === undefined) {
      throw new Error(refusal);
    }
    return answer.text;
  }

  /** Carries out a line, and shows what came of it. False if it was refused or dropped. */
  async run(line: string, ownDice = false): Promise<boolean> {
    if (isAsking()) {
      tell("Answer the question first, or cancel it.");
      return false;
    }
    // A tap that bounced.
    if (this.inHand?.line === line) {
      return false;
    }
    while (this.inHand !== undefined) {
      await this.inHand.done;
    }
    const done = this.carryOut(line, ownDice || this.alwaysOwnDice).finally(() => (this.inHand = undefined));
    this.inHand = { line, done };
    return done;
  }

  stop(): void {
    this.referee.stop("Stopped.");
  }

  private async carryOut(line: string, ownDice: boolean): Promise<boolean> {
    const reply = await this.converse(line, ownDice);
    closeQuestion();
    tell(reply?.refusal ?? "");
    if (reply?.answer !== undefined) {
      this.show(reply.answer);
      this.setting = reply.setting;
    } else if (this.inHand !== undefined) {
      // It may be tried again at once.
      this.inHand.line = "";
    }
    await this.refresh();
    return reply?.answer !== undefined;
  }

  /** The command starts over with each answer, so nothing is changed until it has them all. */
  private async converse(line: string, ownDice: boolean): Promise<Reply<"run"> | undefined> {
    const { setting, seen } = this;
    const busy = byId("busy", HTMLElement);
    for (const answers: string[] = []; ;) {
      const slow = setTimeout(() => (busy.hidden = false), slowMs);
      const reply = await this.referee.ask({ kind: "run", setting, line, answers, ownDice, seen });
      clearTimeout(slow);
      busy.hidden = true;
      const outcome = reply.answer;
      if (outcome !== undefined && outcome.ownDice !== ownDice) {
        this.alwaysOwnDice = outcome.ownDice;
      }
      if (!outcome?.asked) {
        return reply;
      }
      tell(outcome.said);
      this.shown.replaceChildren(make("h2", "aside", line), drawWorking(outcome.asked.thrown));
      const answer = await askPlayer(outcome.asked, this.look?.units ?? []);
      if (answer === undefined) {
        this.shown.replaceChildren();
        return undefined;
      }
      answers.push(answer);
    }
  }

  private show(outcome: Outcome | undefined): void {
    if (outcome !== undefined) {
      this.shown.replaceChildren(drawOutcome(outcome));
      byId("main", HTMLElement).scrollTo(0, 0);
    }
  }

  private async take({ answer, setting, stamp }: Reply<"look">): Promise<void> {
    if (answer === undefined) {
      return;
    }
    this.setting = setting;
    this.look = answer;
    this.seen = stamp;
    await this.onLook(answer);
    localStorage.setItem(settingKey, JSON.stringify(setting));
  }
}
