// Opens the built page as a user would: in Chromium, or with ENGINE=firefox, in Firefox. CHROMIUM and
// FIREFOX name other programs than those on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("../generated/mirrorbeam.html", import.meta.url);
const PROGRAM = fileURLToPath(new URL("../../../target/debug/mirrorbeam", import.meta.url));
/** Firefox does not tell Playwright of a download, so its files are looked for here. */
const DOWNLOADS = fileURLToPath(new URL("../generated/downloads", import.meta.url));

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export const IS_FIREFOX = process.env.ENGINE === "firefox";

/** @param {boolean} [isPhone] */
export function launch(isPhone) {
  /** @param {string} name */
  const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (!IS_FIREFOX) {
    return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
  }
  mkdirSync(DOWNLOADS, { recursive: true });
  // Playwright stays at 1.64, since later ones send a command that Debian's Firefox does not know.
  return firefox.launch({
    channel: "moz-firefox",
    downloadsPath: DOWNLOADS,
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    firefoxUserPrefs: {
      "dom.events.testing.asyncClipboard": true,
      "ui.systemUsesDarkTheme": 1,
      // Firefox cannot be told to play a phone in one tab alone. These say that it has only fingers.
      ...(isPhone && {
        "ui.primaryPointerCapabilities": 1,
        "ui.allPointerCapabilities": 1,
        "dom.w3c_touch_events.enabled": 1,
      }),
    },
  });
}

/**
 * What the installed program prints.
 * @param {string} command
 * @param {string} [input]
 */
export function mirrorbeam(command, input) {
  const output = execFileSync(PROGRAM, command.split(" "), { input, maxBuffer: 1 << 26 });
  return output.toString();
}

/**
 * @param {string} flags
 * @param {string} [map]
 */
export function link(flags, map) {
  return mirrorbeam(`link ${flags} --base ${PAGE}`, map).trim();
}

/**
 * A laser map whose target is walled in, so that its search pops every state.
 * @param {number} side
 */
export function sealed(side) {
  const rows = Array.from({ length: side }, () => ".".repeat(side));
  rows[0] = `C${rows[0].slice(1)}`;
  rows[side - 2] = `${rows[side - 2].slice(1)}*`;
  rows[side - 1] = `${rows[side - 1].slice(2)}*C`;
  return rows.join("\n");
}

export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} [address]
   */
  static async open(context, address = PAGE.href) {
    const tab = new Tab(await context.newPage());
    await tab.load(address);
    return tab;
  }

  /**
   * Goes to an address, and waits for its first frame.
   * @param {string} address
   */
  async load(address) {
    await this.page.goto(address);
    await this.sees(/\S/);
  }

  rows() {
    return this.page.locator("#screen div").allTextContents();
  }

  /** The screen's text, with its lines and its runs of spaces made into single spaces. */
  async text() {
    return (await this.rows()).join(" ").replace(/\s+/g, " ");
  }

  /**
   * Waits for a text to be on the screen.
   * @param {string | RegExp} wanted
   */
  async sees(wanted) {
    for (let tries = 0; tries < 4000; tries++) {
      const text = await this.text();
      if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return;
      await this.page.waitForTimeout(25);
    }
    throw new Error(`no ${wanted} in:\n${(await this.rows()).join("\n")}`);
  }

  /**
   * Follows another link to the same page, which reloads itself.
   * @param {string} address
   */
  async follows(address) {
    await Promise.all([this.page.waitForEvent("load"), this.page.goto(address)]);
  }

  async reloads() {
    await this.page.reload();
    await this.sees(/\S/);
  }

  /** @param {string | RegExp} unwanted */
  async lacks(unwanted) {
    assert.doesNotMatch(await this.text(), new RegExp(unwanted));
  }

  /** The rows of the map, joined by `/`. */
  async map() {
    await this.presses("y");
    const copied = await this.page.evaluate(() => navigator.clipboard.readText());
    return copied.trim().split("\n").slice(1).join("/");
  }

  /** Whether each stored draft is `live`, `discarded` or `saved`, in the order of the alphabet. */
  async drafts() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const drafts = entries.filter(([key]) => key.startsWith("mirrorbeam.draft."));
    return drafts.map(([, value]) => value.split(/[ \n]/)[1]).sort();
  }

  /** Leaves no room in the storage that drafts go to. */
  async fillsStorage() {
    await this.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {}
      }
    });
  }

  /**
   * The file that some keys download.
   * @param {string} keys
   */
  downloads(keys) {
    return this.downloadsBy(() => this.presses(keys));
  }

  /** @param {() => Promise<void>} action */
  async downloadsBy(action) {
    if (IS_FIREFOX) {
      for (const name of readdirSync(DOWNLOADS)) rmSync(join(DOWNLOADS, name));
      await action();
      for (let tries = 0; tries < 600; tries++) {
        await this.page.waitForTimeout(50);
        // Until it is whole, the file is empty, and has one beside it that ends in ".part".
        const [name, other] = readdirSync(DOWNLOADS);
        const isWhole =
          name && !other && !name.endsWith(".part") && statSync(join(DOWNLOADS, name)).size > 0;
        if (isWhole) return [name, readFileSync(join(DOWNLOADS, name), "utf8")];
      }
      throw new Error("nothing was downloaded");
    }
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }

  /** @param {string} keys */
  async presses(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** @param {string} text */
  async pastes(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.presses("Control+v");
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async opensFile(name, content, button = "#open") {
    // The button must ask for a file, but no browser's own chooser is wanted.
    const chooser = this.page.locator("#file");
    await chooser.evaluate((field) => {
      field.removeAttribute("data-asked");
      field.onclick = () => !field.toggleAttribute("data-asked", true);
    });
    await this.page.click(button);
    await this.page
      .locator("#file[data-asked]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /**
   * The middle of the first character of a text, on the last row that has it.
   * @param {string} text
   * @returns {Promise<[number, number]>}
   */
  async placeOf(text) {
    await this.sees(text);
    const [rows, box] = [await this.rows(), await this.page.locator("#screen").boundingBox()];
    if (!box) throw new Error("the screen is not shown");
    const row = rows.findLastIndex((line) => line.includes(text));
    const column = rows[row].slice(0, rows[row].indexOf(text)).replace(/[가-힣]/g, "  ").length;
    const height = box.height / rows.length;
    return [box.x + ((column + 0.5) * height) / 2, box.y + (row + 0.5) * height];
  }
}
