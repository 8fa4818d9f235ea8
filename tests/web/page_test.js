// The page as a player uses it. Expected results come from the rules and the dice that are tapped in.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Phone, root } from "./browser.js";

function onPhone(name, play) {
  test(name, async () => {
    const phone = await Phone.start();
    try {
      await play(await phone.open(), phone);
      assert.deepEqual(phone.faults, []);
    } finally {
      await phone.end();
    }
  });
}

async function startGame(tab, rules, name, roster) {
  await tab.tap("Games", rules);
  await tab.page.locator('[aria-pressed="true"]', { hasText: rules }).waitFor();
  await tab.page.getByLabel("Name").fill(name);
  if (roster !== undefined) {
    await tab.choose("Roster", roster);
  }
  await tab.tap("Start");
}

async function inGame(tab, rules, name, roster) {
  await startGame(tab, rules, name, roster);
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.sees("#title", `${name}.volley`);
}

const entriesOf = (phone, game) => phone.volley("-g", game, "log", "--json").trim().split("\n").map(JSON.parse);

onPhone("a volley takes five taps, and shows its odds first", async (tab) => {
  await tab.tap("fire", "1", "0", "vs peasants");
  assert.equal(await tab.page.getByLabel("Command", { exact: true }).inputValue(), "fire 10 vs peasants ");
  // Four dice that need 5 at that range: 1 - (2/3)^4.
  await tab.sees("#odds", "80.2% chance of a hit");
  await tab.tap("Roll");
  await tab.sees("#outcome h2", 'musket volley, 5 men at 10", on peasants');
  assert.equal(await tab.page.locator(".working li").first().locator(".die").count(), 4);
  assert.equal(tab.taps, 5);
});

onPhone("the player's own dice are tapped in, a throw at a time", async (tab) => {
  await tab.tap("fire", "8", "men=", "4", "vs peasants", "My dice");
  await tab.sees("#asked", '4 D6 for "to hit", need 6+');
  await tab.tap("6", "2", "1", "Erase", "5", "6");
  await tab.sees("#asked", '2 D6 for "hit table"');
  await tab.sees("#outcome", "2 hits");
  await tab.page.locator("#answer").fill("3 9");
  await tab.tap("OK");
  await tab.sees("#message", "9");
  await tab.tap("3", "5");
  await tab.sees("#asked", "D10");
  await tab.tap("8");
  await tab.sees("#asked", "rout");
  await tab.tap("4", "3");
  await tab.sees(".verdict.large", '1 killed, 1 wounded. The peasants rout 7".');
  assert.equal(await tab.page.locator("#message").textContent(), "");
});

onPhone("a missing range is asked for, and bad input keeps the line", async (tab) => {
  await tab.tap("fire", "Roll");
  await tab.sees("#asked", "Range");
  await tab.tap("7", "point", "5", "OK");
  await tab.sees("#outcome h2", 'at 7.5"');
  await tab.enter("fire 8 vs pesants");
  await tab.sees("#message", /pesants.*peasants/);
  assert.equal(await tab.page.getByLabel("Command", { exact: true }).inputValue(), "fire 8 vs pesants");
});

onPhone("a fight in a saved game survives a reload, and is undone and reported", async (tab, phone) => {
  await inGame(tab, "retreat", "Moscow");
  await tab.sees("#unexported", "Never exported");
  await tab.type("event 6D -d 15,1");
  await tab.tap("fire", "grenadiers-1", "peasants-1", "8", "My dice");
  await tab.sees("#asked", "4 D6");
  await tab.tap("1", "1", "1", "1");
  await tab.sees(".verdict", "No hits");
  await tab.page.reload();
  await tab.ready();
  await tab.sees("#brief", "fight 1");
  await tab.sees("#outcome", "No hits");
  await tab.tap("Undo");
  await tab.sees("#outcome", /und(o|id|one)/i);
  await tab.tap("Note");
  await tab.page.keyboard.type("<img src=x onerror=alert(1)> held");
  await tab.tap("Roll");
  await tab.sees("#outcome", "<img src=x onerror=alert(1)> held");
  await tab.type("auto");
  await tab.tap("Report");
  await tab.page.frameLocator("iframe").getByText("<img src=x onerror=alert(1)> held").waitFor();
  await tab.tap("Close");
  assert.equal(await tab.page.locator("img").count(), 0);
  copyFileSync(await tab.download("Export"), phone.file("out.volley"));
  await tab.page.locator("#unexported").waitFor({ state: "hidden" });
  assert.deepEqual(
    entriesOf(phone, "out.volley").map((entry) => entry.verb),
    ["new", "event", "note", "auto"],
  );
});

onPhone("every rule set has a saved game, in which what is due can be tapped", async (tab, phone) => {
  const rows = JSON.parse(phone.volley("rules", "--json")).blocks[0].table.slice(1);
  assert.equal(rows.length, 6);
  for (const [rules] of rows) {
    await inGame(tab, rules, `of ${rules}`);
    await tab.page.getByRole("group", { name: "What is due" }).getByRole("button").first().tap();
    await tab.tap("Roll");
    await tab.sees("#outcome h2", `of ${rules}.volley #2`);
    assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= 360));
  }
});

onPhone("a game goes to the command line and back, and an import overwrites nothing", async (tab, phone) => {
  phone.volley("new", "ford.volley", "-r", "brigade", "--seed", "5");
  copyFileSync(phone.file("ford.volley"), phone.file("twin.volley"));
  await tab.tap("Games");
  await tab.choose("Import", phone.file("ford.volley"));
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.type("auto");
  await tab.sees("#unexported", "Changed since");
  copyFileSync(await tab.download("Export"), phone.file("back.volley"));
  phone.volley("-g", "twin.volley", "auto");
  const played = (game) => entriesOf(phone, game).map((entry) => ({ ...entry, game: "" }));
  assert.deepEqual(played("back.volley"), played("twin.volley"));

  await tab.tap("Games");
  await tab.choose("Import", phone.file("ford.volley"));
  await tab.sees("#title", "ford-2.volley");
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.tap("Games");
  await tab.choose("Import", phone.file("ford.volley", "not a game"));
  await tab.sees("#menu-message", "is not a volley game");
  await tab.tap("Close", "Games");
  await tab.sees("#files", "ford-2.volley");
  assert.equal(await tab.page.locator("#files li").count(), 2);
  await tab.tap("Open ford.volley");
  await tab.sees("#outcome", "#2");
  await startGame(tab, "brigade", "ford");
  await tab.sees("#menu-message", "never overwrites");
});

onPhone("rosters, house files and own games come from the device", async (tab, phone) => {
  await tab.tap("Games");
  const rules = readFileSync(join(root, "examples/games/hedgerow.toml"), "utf8");
  await tab.choose("Your own game", phone.file("hedgerow.toml", rules));
  await tab.sees("#title", "Hedgerow");
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.tap("Games");
  await tab.choose("Your own game", phone.file("hedgerow.toml", rules + "\n[oops"));
  await tab.sees("#menu-message", "hedgerow.toml");
  await tab.choose("A house file", phone.file("mud.md", "# Mud\n\n| d1 | Going |\n|--|--|\n| 1 | \\<b>deep\\</b> |\n"));
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.type("table mud");
  await tab.sees(".verdict", "<b>deep</b>");

  await tab.tap("Games");
  await tab.page.getByLabel("Name").fill("Łódź");
  await tab.choose("Roster", phone.file("armée.csv", "side;name;type\r\nA;Légère;line\r\nB;Егеря;jaegers\r\n"));
  await tab.tap("Start");
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  await tab.page.reload();
  await tab.ready();
  await tab.sees("#status", "Егеря");
  await tab.type("table mud");
  await tab.sees(".verdict", "<b>deep</b>");
});

onPhone("it works with no network", async (tab, phone) => {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const devtools = await phone.context.newCDPSession(tab.page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await tab.page.close();
  phone.stopHost();
  const offline = await phone.open();
  await offline.tap("roll", "2", "d", "6", "plus", "3");
  await offline.sees("#odds", "The likeliest total is 10");
  await offline.tap("My dice");
  await offline.sees("#asked", "2 D6");
  await offline.tap("1", "4");
  await offline.sees(".verdict", /^8$/);
});

onPhone("a second tab is told so, and cannot undo the work of the first", async (tab, phone) => {
  await inGame(tab, "skirmish", "Farm");
  const second = await phone.open();
  await second.sees("#message", "open in another tab");
  await second.type("note second");
  await tab.enter("note first");
  await tab.sees("#message", "was changed in another tab");
  await tab.type("note first");
  copyFileSync(await tab.download("Export"), phone.file("out.volley"));
  assert.deepEqual(phone.volley("-g", "out.volley", "log").match(/second|first$/gm), ["second", "first"]);
});

onPhone("when storage is full, a command is refused and the game is as it was", async (tab, phone) => {
  const devtools = await phone.context.newCDPSession(tab.page);
  const limit = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: phone.origin, quotaSize });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  // Chromium asks how much room there is only when it has used what it last heard of.
  await limit((await tab.page.evaluate(() => navigator.storage.estimate())).usage + 400_000);
  await inGame(tab, "1812", "Farm");
  let stored = 0;
  for (let refusal = ""; refusal === ""; stored += refusal === "" ? 1 : 0) {
    assert.ok(stored < 50);
    await tab.enter(`note ${Buffer.from(crypto.getRandomValues(new Uint8Array(20_000))).toString("hex")}`);
    await tab.page.waitForFunction(
      () => document.getElementById("line").value === "" || document.getElementById("message").textContent !== "",
    );
    refusal = await tab.page.locator("#message").textContent();
  }
  await tab.sees("#message", "storage is full");
  await limit(undefined);
  await tab.type("note room again");
  copyFileSync(await tab.download("Export"), phone.file("out.volley"));
  assert.equal(entriesOf(phone, "out.volley").length, 1 + stored + 1);
});

onPhone("long work holds up no tap, and can be stopped", async (tab) => {
  await tab.page.getByLabel("Command", { exact: true }).fill("roll d1000000");
  await tab.type("roll d1");
  await tab.sees(".verdict", /^1$/);
  await tab.enter("simulate -n 100000000");
  await tab.tap("Stop");
  await tab.sees("#message", "Stopped");
  await tab.type("simulate -n 20");
  await tab.sees("#outcome", "20 runs");
});

onPhone("a game is never made where it would not be stored", async (tab) => {
  await tab.enter("new /tmp/lost.volley");
  await tab.sees("#message", "no folders");
  await tab.sees("#brief", "no saved game");
});

onPhone("it can be played by keyboard, and every control has a name", async (tab) => {
  await tab.button("roll").focus();
  await tab.page.keyboard.press("Enter");
  await tab.page.getByLabel("Command", { exact: true }).press("End");
  await tab.page.keyboard.type("2d6");
  await tab.button("My dice").press("Enter");
  await tab.page.getByLabel("2 D6").first().waitFor();
  await tab.page.locator("#answer").fill("3 4");
  await tab.page.keyboard.press("Enter");
  await tab.sees(".verdict", /^7$/);
  const unnamed = async () => (await tab.page.locator("body").ariaSnapshot()).match(/- (button|textbox|group)(:|$)/gm);
  assert.equal(await unnamed(), null);
  await tab.tap("Games");
  await tab.page.locator("#menu").waitFor();
  assert.equal(await unnamed(), null);
});
