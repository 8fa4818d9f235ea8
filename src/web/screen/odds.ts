import type { Reply, Setting } from "../messages.js";
import { byId, make } from "./dom.js";
import { Referee } from "./referee.js";

/** Longer than a new worker takes to start. */
const patienceMs = 500;

/** The odds of the line so far. They have a worker of their own, so that long ones hold up no tap. */
export class Odds {
  private readonly place = byId("odds", HTMLElement);
  private readonly referee = new Referee();
  private wanted: { setting: Setting; line: string } | undefined;
  private busySince: number | undefined;
  private impatience: number | undefined;

  async show(setting: Setting, line: string): Promise<void> {
    this.place.replaceChildren();
    this.wanted = { setting, line };
    if (this.busySince !== undefined) {
      this.impatience ??= setTimeout(
        () => {
          this.referee.stop("");
        },
        this.busySince + patienceMs - performance.now(),
      );
      return;
    }
    for (let asked; asked !== this.wanted;) {
      asked = this.wanted;
      this.busySince = performance.now();
      const reply = await this.referee.ask({ kind: "odds", ...asked });
      clearTimeout(this.impatience);
      this.impatience = this.busySince = undefined;
      if (asked === this.wanted) {
        this.draw(reply);
      }
    }
  }

  private draw({ answer, refusal }: Reply<"odds">): void {
    if (answer) {
      const remarks = [answer.heading + ".", ...answer.remarks].join(" ");
      this.place.replaceChildren(make("strong", "", answer.verdict), " ", make("span", "aside", remarks));
    } else {
      this.place.replaceChildren(make("span", "aside", refusal ?? ""));
    }
  }
}
