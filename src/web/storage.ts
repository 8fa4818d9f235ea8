// The files that the browser keeps, in IndexedDB. Each is kept in pieces, so that a command writes only those that it
// changed, however long the game is. A change lands whole or not at all.

export interface Stored {
  name: string;
  /** New with each change. */
  stamp: string;
  isGame: boolean;
  /** The stamp that it had when it was last exported. */
  exported: string | null;
}

export interface Held {
  file: Stored;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Another tab has changed the file since it was read. */
export class Overtaken extends Error {
  constructor(name: string) {
    super(`${name} was changed in another tab, so this was not done. It is shown as it stands now.`);
  }
}

const pieceBytes = 32 * 1024;
const gameMark = "SQLite format 3";
let opened: Promise<IDBDatabase> | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("The browser's storage failed."));
    };
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("volley", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "name" });
    request.result.createObjectStore("pieces");
  };
  const database = await resultOf(request);
  // A phone may close it while the page is in the background.
  database.onclose = () => {
    opened = undefined;
  };
  return database;
}

/** It ends only when the transaction is on the disk. */
async function within<T>(
  mode: IDBTransactionMode,
  work: (files: IDBObjectStore, pieces: IDBObjectStore) => Promise<T>,
): Promise<T> {
  opened ??= open();
  const transaction = (await opened).transaction(["files", "pieces"], mode, { durability: "strict" });
  const ended = new Promise<DOMException | null>((resolve) => {
    transaction.oncomplete = () => {
      resolve(null);
    };
    transaction.onabort = () => {
      resolve(transaction.error ?? new DOMException("The browser's storage failed."));
    };
  });
  let result: T;
  try {
    result = await work(transaction.objectStore("files"), transaction.objectStore("pieces"));
  } catch (error) {
    if (transaction.error === null) {
      transaction.abort();
    }
    throw error;
  }
  const failure = await ended;
  if (failure !== null) {
    throw failure;
  }
  return result;
}

function find(files: IDBObjectStore, name: string): Promise<Stored | undefined> {
  return resultOf(files.get(name) as IDBRequest<Stored | undefined>);
}

function piecesFrom(name: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([name, first], [name, Infinity]);
}

function pieceOf(bytes: Uint8Array<ArrayBuffer>, place: number): Uint8Array<ArrayBuffer> {
  return bytes.subarray(place * pieceBytes, (place + 1) * pieceBytes);
}

export function isGame(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, gameMark.length)) === gameMark;
}

export function list(): Promise<Stored[]> {
  return within("readonly", (files) => resultOf(files.getAll() as IDBRequest<Stored[]>));
}

export function read(name: string): Promise<Held | undefined> {
  return within("readonly", async (files, pieces) => {
    const file = await find(files, name);
    const parts = await resultOf(pieces.getAll(piecesFrom(name, 0)) as IDBRequest<Uint8Array[]>);
    const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    parts.forEach((part, place) => {
      bytes.set(part, place * pieceBytes);
    });
    return file && { file, bytes };
  });
}

/** Throws `Overtaken` unless what is stored is still `before`. With none, the name must be free. */
export function write(name: string, bytes: Uint8Array<ArrayBuffer>, before: Held | undefined): Promise<Held> {
  return within("readwrite", async (files, pieces) => {
    const found = await find(files, name);
    if (found?.stamp !== before?.file.stamp) {
      throw new Overtaken(name);
    }
    const count = Math.ceil(bytes.length / pieceBytes);
    for (let place = 0; place < count; place++) {
      const piece = pieceOf(bytes, place);
      if (before === undefined || indexedDB.cmp(piece, pieceOf(before.bytes, place)) !== 0) {
        // A view would be stored with all the bytes behind it.
        pieces.put(piece.slice(), [name, place]);
      }
    }
    pieces.delete(piecesFrom(name, count));
    const stamp = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const file = { name, stamp, isGame: isGame(bytes), exported: found?.exported ?? null };
    files.put(file);
    return { file, bytes };
  });
}

export function markExported(file: Stored): Promise<void> {
  return within("readwrite", async (files) => {
    const found = await find(files, file.name);
    if (found !== undefined) {
      files.put({ ...found, exported: file.stamp });
    }
  });
}

export function remove(name: string): Promise<void> {
  return within("readwrite", async (files, pieces) => {
    files.delete(name);
    await resultOf(pieces.delete(piecesFrom(name, 0)));
  });
}

/** For the player. */
export function causeOf(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return "The browser's storage is full, so this was not done. Export a game and delete it, or free some space.";
  }
  return error instanceof Error ? error.message : String(error);
}
