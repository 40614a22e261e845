// One browser for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./tab.js";

const browser = await launch();
after(() => browser.close());

/**
 * A test that also fails if the page throws, or asks for anything but itself.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(context: import("playwright-core").BrowserContext) => Promise<void>} body
 */
export function visit(name, device, body) {
  test(name, { timeout: 120_000 }, async (running) => {
    const permissions = ["clipboard-read", "clipboard-write"];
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
