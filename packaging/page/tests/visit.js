// One browser for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { IS_FIREFOX, launch } from "./tab.js";

/** @type {Map<boolean, ReturnType<typeof launch>>} */
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** @param {boolean} isPhone */
function browserFor(isPhone) {
  const browser = browsers.get(isPhone) ?? launch(isPhone);
  browsers.set(isPhone, browser);
  return browser;
}

/**
 * A test that also fails if the page throws, or asks for anything but itself.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(context: import("playwright-core").BrowserContext) => Promise<void>} body
 */
export function visit(name, device, body) {
  test(name, { timeout: 120_000 }, async (running) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const browser = await browserFor(IS_FIREFOX && Boolean(device.hasTouch));
    const context = await browser.newContext({ locale: "en-US", permissions, ...device });
    running.after(() => context.close());
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      if (!request.isNavigationRequest()) faults.push(request.url());
    });
    await body(context);
    assert.deepEqual(faults, []);
  });
}
