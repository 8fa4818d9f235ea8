// Times the page in headless Chromium, for tests/bench/run. Chromium can slow only a page's own thread, and the engine
// runs on others. So each time is taken twice: with that thread slowed 4 times, and at full speed but multiplied by 4.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Phone, site } from "../web/browser.js";

const slowing = 4;
const runs = 15;
const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

/** From the tap until a part of the screen has changed and been laid out. */
function timeTap(tab, button, part) {
  return tab.page.evaluate(
    ([label, id]) =>
      new Promise((timed) => {
        const target = document.getElementById(id);
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (target.textContent !== "" && target.offsetHeight > 0) {
            observer.disconnect();
            timed(performance.now() - start);
          }
        });
        observer.observe(target, { childList: true });
        [...document.querySelectorAll("footer button")].find((each) => each.textContent === label).click();
      }),
    [button, part],
  );
}

function tapping(line, button, part) {
  return async (tab) => {
    await tab.page.getByLabel("Command", { exact: true }).fill(line);
    await tab.page.waitForTimeout(250);
    const time = await timeTap(tab, button, part);
    await tab.page.waitForTimeout(100);
    return time;
  };
}

async function starting(tab) {
  await tab.page.reload();
  return tab.page.evaluate(() => window.readyAt);
}

async function row(tab, devtools, name, target, measure) {
  const medians = [];
  for (const rate of [slowing, 1]) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const times = [];
    for (let run = 0; run < runs; run++) {
      times.push(await measure(tab));
    }
    medians.push(median(times) * (slowing / rate));
  }
  console.log(`| ${name} | ${medians[0].toFixed(0)} | ${medians[1].toFixed(0)} | ${target} |`);
}

const phone = await Phone.start();
await phone.context.addInitScript(() => {
  window.readyAt = new Promise((ready) => {
    new MutationObserver(() => document.querySelector("#words button") && ready(performance.now())).observe(document, {
      childList: true,
      subtree: true,
    });
  });
});
const tab = await phone.open();
const devtools = await phone.context.newCDPSession(tab.page);
await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
phone.stopHost();

console.log("\n### The page, in Chromium\n");
console.log("| Work | ms, the page's thread slowed 4 times | ms at full speed, times 4 | Target |\n|---|--:|--:|--:|");
await row(tab, devtools, "ready, from the cache", 2000, starting);
await row(tab, devtools, "a verb, until its words", 100, tapping("", "fire", "words"));
await row(tab, devtools, "a word, until the odds", 100, tapping("fire 8 vs ", "peasants", "odds"));
await row(tab, devtools, "Roll", 100, tapping("fire 8 vs peasants", "Roll", "outcome"));
for (const entries of [10, 2000]) {
  const game = `${entries}.volley`;
  phone.volley("new", game, "--seed", "1");
  phone.script(game, "fire 8 vs peasants\n".repeat(entries));
  await tab.tap("Games");
  await tab.choose("Import", phone.file(game));
  await tab.sees("#title", game);
  await tab.page.locator("#menu").waitFor({ state: "hidden" });
  const inGame = `in a Retreat of ${entries.toLocaleString("en")} entries`;
  await row(tab, devtools, `Roll ${inGame}`, 100, tapping("fire 8 vs peasants", "Roll", "outcome"));
  await row(tab, devtools, `ready ${inGame}`, 2000, starting);
}
await phone.end();

const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
console.log(`\nIts files come to ${(bytes / 1e6).toFixed(2)} MB gzipped, against 2.`);
