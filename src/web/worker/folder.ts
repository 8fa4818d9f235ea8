import * as storage from "../storage.js";
import type { FileSystem } from "./engine.js";

/** The engine's working folder, which is in memory. This keeps it in step with the browser's storage. */
export class Folder {
  private readonly held = new Map<string, storage.Held>();

  constructor(private readonly system: FileSystem) {
    system.mkdir("/files");
    system.chdir("/files");
  }

  stampOf(name: string): string | undefined {
    return this.held.get(name)?.file.stamp;
  }

  has(name: string): boolean {
    return this.names().includes(name);
  }

  /** Brings in the files that are wanted, and drops the rest. True if any but a game was brought in. */
  async fetch(isWanted: (name: string) => boolean): Promise<boolean> {
    const wanted = (await storage.list()).filter((file) => isWanted(file.name));
    for (const [name, { file }] of this.held) {
      if (!wanted.some((each) => each.stamp === file.stamp)) {
        this.drop(name);
      }
    }
    let hasNews = false;
    for (const { name } of wanted) {
      const stored = this.held.has(name) ? undefined : await storage.read(name);
      if (stored !== undefined) {
        this.system.writeFile(name, stored.bytes);
        this.hold(stored);
        hasNews ||= !stored.file.isGame;
      }
    }
    return hasNews;
  }

  /** Stores all that the engine has written. */
  async store(): Promise<void> {
    for (const name of this.changed()) {
      this.hold(await storage.write(name, this.system.readFile(name), this.held.get(name)));
    }
  }

  /** Forgets all that the engine has written and that is not stored. */
  discard(): void {
    for (const name of this.changed()) {
      this.drop(name);
    }
  }

  // A file that is as it is stored has the time 0, which any write changes.
  private hold(stored: storage.Held): void {
    this.held.set(stored.file.name, stored);
    this.system.utime(stored.file.name, 0, 0);
  }

  private changed(): string[] {
    return this.names().filter((name) => this.system.stat(name).mtime.getTime() !== 0);
  }

  private names(): string[] {
    return this.system.readdir(".").filter((name) => name !== "." && name !== "..");
  }

  private drop(name: string): void {
    this.held.delete(name);
    this.system.unlink(name);
  }
}
