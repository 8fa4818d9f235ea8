// The page in headless Chromium at the size of a small phone, served from a folder as a static host would.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const site = join(root, "build-web/site");
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** Below the top of the host, as on most. */
async function serve() {
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/^\/club\/volley\//, "") || "index.html";
    try {
      const content = readFileSync(join(site, name));
      response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

/** One tab. */
export class Tab {
  taps = 0;

  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.locator("body:not([aria-busy]) #words button").first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async tap(...names) {
    for (const name of names) {
      await this.button(name).tap();
      this.taps++;
    }
  }

  /** Waits until the line has been carried out. */
  async type(line) {
    await this.enter(line);
    await this.page.waitForFunction(() => document.getElementById("line").value === "");
  }

  async enter(line) {
    await this.page.getByLabel("Command", { exact: true }).fill(line);
    await this.page.keyboard.press("Enter");
  }

  async sees(where, text) {
    try {
      await this.page.locator(where, { hasText: text }).first().waitFor();
    } catch {
      throw new Error(`${where} lacks ${text}. The page has:\n${await this.page.locator("body").innerText()}`);
    }
  }

  async choose(label, path) {
    await this.page.getByLabel(label).setInputFiles(path);
  }

  /** Returns the path of what the tap saves. */
  async download(name) {
    const saved = this.page.waitForEvent("download");
    await this.tap(name);
    return (await saved).path();
  }
}

/** A browser with a profile on the disk, a host, and a folder for the command line. */
export class Phone {
  /** Uncaught errors, and requests to anywhere but the host. */
  faults = [];

  static async start(options = {}) {
    const phone = new Phone();
    phone.folder = mkdtempSync(join(tmpdir(), "volley-"));
    phone.server = await serve();
    phone.origin = `http://127.0.0.1:${phone.server.address().port}`;
    phone.context = await chromium.launchPersistentContext(join(phone.folder, "profile"), {
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic"],
      viewport: { width: 360, height: 720 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      ...options,
    });
    phone.context.setDefaultTimeout(30_000);
    phone.context.on("weberror", (error) => phone.faults.push(error.error().message));
    phone.context.on("request", (request) => {
      if (!request.url().includes(phone.origin)) {
        phone.faults.push(request.url());
      }
    });
    return phone;
  }

  async open() {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(`${this.origin}/club/volley/`);
    await tab.ready();
    return tab;
  }

  /** The native program, in the folder. */
  volley(...words) {
    return execFileSync(join(root, "build/volley"), words, { cwd: this.folder, encoding: "utf8", maxBuffer: 1e9 });
  }

  script(game, input) {
    execFileSync(join(root, "build/volley"), ["play", game], { cwd: this.folder, input, stdio: ["pipe", "ignore"] });
  }

  /** Returns its path. */
  file(name, content) {
    const path = join(this.folder, name);
    if (content !== undefined) {
      writeFileSync(path, content);
    }
    return path;
  }

  stopHost() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async end() {
    await this.context.close();
    this.stopHost();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
