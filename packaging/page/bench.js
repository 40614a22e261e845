// Measures the page in headless Chromium:
//
//     packaging/page/build packaging/page/generated/mirrorbeam.html
//     cargo build && node packaging/page/bench.js

import { statSync } from "node:fs";
import { launch, link, PAGE, sealed, Tab } from "./tests/tab.js";

const LAPTOP = { viewport: { width: 1366, height: 680 }, locale: "en" };
const STARTS = 9;
const KEYS = 100;

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  times.sort((one, other) => one - other);
  /** @param {number} share */
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1).padStart(8);
  console.log(`${name.padEnd(40)}${at(0.5)}${at(0.99)}`);
}

/**
 * Runs in the page before its own script, and notes each time as a performance measure. Reading a pixel
 * makes the canvas finish painting.
 */
function watch() {
  const paint = () => document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
  const firstFrame = new MutationObserver(() => {
    if (!document.querySelector("canvas")?.textContent) return;
    firstFrame.disconnect();
    paint();
    performance.measure("first frame");
    // Added now, it runs after the page's own listener.
    addEventListener("keydown", ({ timeStamp }) => {
      paint();
      performance.measure("key", { start: timeStamp });
    });
    let tick = performance.now();
    setInterval(() => {
      performance.measure("gap", { start: tick });
      tick = performance.now();
    }, 10);
  });
  firstFrame.observe(document, { childList: true, subtree: true });
}

/**
 * Takes the times of one kind that have been noted since it was last asked.
 * @param {Tab} tab
 * @param {string} name
 */
function take(tab, name) {
  return tab.page.evaluate((name) => {
    const times = performance.getEntriesByName(name).map((measure) => measure.duration);
    performance.clearMeasures(name);
    return times;
  }, name);
}

const browser = await launch();

async function newProfile() {
  const context = await browser.newContext(LAPTOP);
  await context.addInitScript(watch);
  return context;
}

/** @param {string} address */
async function open(address) {
  return Tab.open(await newProfile(), address);
}

console.log(`${(statSync(PAGE).size / 1e6).toFixed(2)} MB, Chromium ${browser.version()}\n`);
console.log(`${"ms".padEnd(40)}  median    99th`);

/**
 * A new profile starts its own processes, and a page that opens at once shares the cores with that.
 * @param {string} name
 * @param {number} rest How long the empty tab is left alone first, in milliseconds.
 */
async function reportFirstFrame(name, rest) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const tab = new Tab(await (await newProfile()).newPage());
    await tab.page.waitForTimeout(rest);
    await tab.load(PAGE.href);
    times.push(...(await take(tab, "first frame")));
    await tab.page.context().close();
  }
  report(name, times);
}

await reportFirstFrame("the first frame, in an open tab", 1000);
await reportFirstFrame("the first frame, while the tab starts", 0);

for (const [name, address] of [
  ["city", link("city --step 3000")],
  ["sealed", link("- --step 3000", sealed(100))],
]) {
  const tab = await open(address);
  await tab.sees("step 3000/");
  for (const [kind, before, keys] of [
    ["a step", "ArrowRight", "ArrowRight ArrowRight"],
    ["to the end and back", "End", "Home End"],
    ["a zoom", "End", "z x"],
    ["an edit", "e ArrowDown", "Space Space"],
  ]) {
    await tab.presses(before);
    await take(tab, "key");
    for (let pair = 0; pair < KEYS / 2; pair++) await tab.presses(keys);
    report(`${name} 100×100: ${kind}`, await take(tab, "key"));
  }
  await tab.page.context().close();
}

console.log(`\n${"1024×1024, ms".padEnd(40)}recorded longest stall`);
const openMaze = `${"1".repeat(1024)}\n`.repeat(1024);
for (const [name, address] of [
  ["sealed, zero-one", link("-", sealed(1024))],
  ["sealed, dijkstra", link("- --algo dijkstra", sealed(1024))],
  ["open maze, mark-on-pop, until cut off", link("- --problem maze --algo mark-on-pop", openMaze)],
]) {
  const tab = await open(address);
  await tab.sees(/step 0\/\d/);
  const recorded = await tab.page.evaluate(() => performance.now());
  await tab.page.waitForTimeout(100);
  const stall = Math.max(...(await take(tab, "gap")));
  console.log(`${name.padEnd(40)}${recorded.toFixed().padStart(8)}${stall.toFixed().padStart(14)}`);
  await tab.page.context().close();
}
await browser.close();
