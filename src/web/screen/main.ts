// The page is a face on the engine, which gives it every verb, word, name and result.

import { Composer } from "./composer.js";
import { act, byId } from "./dom.js";
import { GameView } from "./game.js";
import { Menu } from "./menu.js";
import { Table } from "./table.js";

const table = new Table();
const composer = new Composer(table);
const view = new GameView(table);
new Menu(table);

table.onLook = async (look) => {
  if (await view.show(look)) {
    act(() => composer.update(true));
  }
};
byId("undo", HTMLElement).addEventListener("click", () => {
  act(() => table.run("undo"));
});
byId("note", HTMLElement).addEventListener("click", () => {
  composer.begin("note ");
});
byId("stop", HTMLElement).addEventListener("click", () => {
  table.stop();
});
// Another tab may have played on.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    act(() => table.glance());
  }
});

act(async () => {
  await table.resume();
  document.body.removeAttribute("aria-busy");
  if (isSecureContext) {
    await navigator.serviceWorker.register("offline.js");
  }
});
