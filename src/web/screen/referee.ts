import type { Answers, Reply, Request } from "../messages.js";

/** A worker with the engine in it. It takes requests in turn. */
export class Referee {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private giveUp: ((why: string) => void) | undefined;

  ask<Kind extends keyof Answers>(request: Request<Kind>): Promise<Reply<Kind>> {
    const reply = this.queue.then(() => this.send(request));
    this.queue = reply;
    return reply;
  }

  /** Ends the request in hand. A command is by then either stored whole or not at all. */
  stop(why: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.giveUp?.(why);
  }

  private send<Kind extends keyof Answers>(request: Request<Kind>): Promise<Reply<Kind>> {
    const worker = (this.worker ??= new Worker("worker/main.js", { type: "module" }));
    return new Promise((resolve) => {
      this.giveUp = (refusal) => {
        resolve({ setting: request.setting, refusal });
      };
      worker.onmessage = (event: MessageEvent<Reply<Kind>>) => {
        resolve(event.data);
        if (event.data.broken === true) {
          this.stop("");
        }
      };
      worker.onerror = () => {
        this.stop("The referee could not start. Reload the page while on a network, or try a newer browser.");
      };
      worker.postMessage(request);
    });
  }
}
