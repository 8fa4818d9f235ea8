// Runs the engine away from the screen. It replies only when what a command wrote has been stored.

import type { Reply, Request } from "../messages.js";
import { causeOf, Overtaken } from "../storage.js";
import startEngine, { type Engine } from "./engine.js";
import { Folder } from "./folder.js";

const started = startEngine().then((engine) => ({ engine, folder: new Folder(engine.FS) }));

function ask(engine: Engine, request: Request): Reply {
  const text = engine.stringToNewUTF8(JSON.stringify(request));
  const reply = engine.UTF8ToString(engine._volley_reply(text));
  engine._free(text);
  return JSON.parse(reply) as Reply;
}

async function carryOut(engine: Engine, folder: Folder, request: Request): Promise<Reply> {
  const { game, rules, house } = request.setting;
  const line = request.line ?? "";
  const reread = await folder.fetch(
    (name) => name === game || name === rules || house.includes(name) || line.includes(name),
  );
  if (request.seen !== undefined && request.seen !== folder.stampOf(game)) {
    throw new Overtaken(game);
  }
  const reply = ask(engine, { ...request, reread });
  if (reply.setting.game !== game && !folder.has(reply.setting.game)) {
    throw new Error("There are no folders here. Give just the file's name.");
  }
  await folder.store();
  return { ...reply, stamp: folder.stampOf(reply.setting.game) };
}

async function replyTo(request: Request): Promise<Reply> {
  const { setting } = request;
  try {
    const { engine, folder } = await started;
    try {
      return await carryOut(engine, folder, request);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
        throw error;
      }
      folder.discard();
      return { setting, refusal: causeOf(error) };
    }
  } catch (error) {
    return { setting, refusal: `The referee stopped, and nothing was changed. ${causeOf(error)}`, broken: true };
  }
}

// The page sends one request at a time.
self.onmessage = async (event: MessageEvent<Request>) => {
  self.postMessage(await replyTo(event.data));
};
