// Files that come from the device, and go back to it.

import * as storage from "../storage.js";
import { download } from "./dom.js";

const mostBytes = 100_000_000;

/** One that a command can hold in quotes, and that nothing takes for an option, a folder or a rule set. */
export function safeName(name: string): string {
  const safe = name.replace(/["/\\\p{Cc}]/gu, "_").replace(/^[-~\s]+|\s+$/g, "");
  return safe.includes(".") ? safe : safe + ".txt";
}

function freeName(name: string, taken: storage.Stored[]): string {
  let free = name;
  for (let copy = 2; taken.some((file) => file.name === free); copy++) {
    free = name.replace(/(\.[^.]*)?$/, `-${String(copy)}$1`);
  }
  return free;
}

/**
 * Stores a file, and keeps it if `use` says yes. It never takes the place of a game, but rules or a table may be
 * loaded again when they have been corrected.
 */
export async function withFile(file: File, use: (name: string) => Promise<boolean>): Promise<boolean> {
  if (file.size > mostBytes) {
    throw new Error(`${file.name} is past the limit of 100 MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const taken = (await storage.list()).filter((each) => each.isGame || storage.isGame(bytes));
  const name = freeName(safeName(file.name), taken);
  const before = await storage.read(name);
  if (before?.file.isGame === true) {
    throw new storage.Overtaken(name);
  }
  const stored = await storage.write(name, bytes, before);
  // The device still has it.
  await storage.markExported(stored.file);
  if (await use(name)) {
    return true;
  }
  await (before === undefined ? storage.remove(name) : storage.write(name, before.bytes, stored));
  return false;
}

export async function exportFile(name: string): Promise<void> {
  const stored = await storage.read(name);
  if (stored === undefined) {
    throw new Error(`${name} was deleted in another tab.`);
  }
  download(name, stored.bytes, "application/octet-stream");
  await storage.markExported(stored.file);
}

export function exportState(file: storage.Stored): string {
  if (file.exported === file.stamp) {
    return "Exported";
  }
  return file.exported === null ? "Never exported" : "Changed since it was exported";
}
