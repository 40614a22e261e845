// Fingers, on a small screen. That no page of the course is cut is tested in src/viewer/tests/phone.rs.

import assert from "node:assert/strict";
import { IS_FIREFOX, link, PAGE, PHONE, Tab } from "./tab.js";
import { visit } from "./visit.js";

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

/** @typedef {[type: "down" | "move" | "up", finger: number, x: number, y: number]} Touch */

/**
 * Chromium takes them as real touches. Firefox can only be sent their events.
 * @param {Tab} tab
 * @param {Touch[]} touches
 */
async function touch(tab, touches) {
  const session = IS_FIREFOX ? undefined : await tab.page.context().newCDPSession(tab.page);
  /** @type {Map<number, {id: number, x: number, y: number}>} */
  const fingers = new Map();
  for (const [type, id, x, y] of touches) {
    fingers.set(id, { id, x, y });
    if (session) {
      const name = /** @type {const} */ ({ down: "touchStart", move: "touchMove", up: "touchEnd" })[
        type
      ];
      const touchPoints = type === "up" ? [{ id, x, y }] : [...fingers.values()];
      await session.send("Input.dispatchTouchEvent", { type: name, touchPoints });
    } else {
      const event = {
        pointerType: "touch",
        pointerId: id,
        isPrimary: id === 1,
        clientX: x,
        clientY: y,
      };
      await tab.page.dispatchEvent("#screen", `pointer${type}`, event);
    }
    if (type === "up") fingers.delete(id);
  }
}

/** @type {(tab: Tab, from: [number, number], by: [number, number]) => Promise<void>} */
function drag(tab, [x, y], [across, down]) {
  /** @type {Touch[]} */
  const moves = [0.25, 0.5, 0.75, 1].map((share) => [
    "move",
    1,
    x + share * across,
    y + share * down,
  ]);
  return touch(tab, [["down", 1, x, y], ...moves, ["up", 1, x + across, y + down]]);
}

/** @type {(tab: Tab, at: [number, number]) => Promise<void>} */
function tap(tab, [x, y]) {
  return touch(tab, [
    ["down", 1, x, y],
    ["up", 1, x, y],
  ]);
}

/** @type {(tab: Tab, at: [number, number]) => Promise<void>} */
function pinch(tab, [x, y]) {
  return touch(tab, [
    ["down", 1, x, y],
    ["move", 1, x + 20, y],
    ["down", 2, x + 90, y],
    ["move", 2, x + 70, y],
    ["up", 2, x + 70, y],
    ["up", 1, x + 20, y],
  ]);
}

/** @type {(tab: Tab, name: string) => Promise<void>} */
async function chooseFromMore(tab, name) {
  await tab.page.click("#commands");
  await tab.page.locator("#command-list button", { hasText: name }).click();
}

for (const viewport of [SMALLEST.viewport, PHONE.viewport, { width: 844, height: 390 }]) {
  visit(
    `a phone ${viewport.width} wide fits it and can tap it`,
    { ...PHONE, viewport },
    async (context) => {
      const tab = await Tab.open(context);
      const spilled = await tab.page.$$eval("#room, nav button", (parts) =>
        parts
          .filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const isInside =
              left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
            return !isInside || part.scrollWidth > part.clientWidth;
          })
          .map((part) => part.outerHTML),
      );
      assert.deepEqual(spilled, []);
      await tab.sees("turn: push_back");

      await tab.page.click("[data-key=ArrowRight]");
      await tab.sees("step 1/84");
      await tab.page.locator("#offers button", { hasText: "edit" }).click();
      await tab.sees("editing");
      await tab.page.click("[data-key=Escape]");
      await chooseFromMore(tab, "Predict");
      await tap(tab, await tab.placeOf("1) "));
      await tab.sees("✓");
    },
  );
}

visit("a phone has buttons to paste and for the lessons", PHONE, async (context) => {
  const tab = await Tab.open(context);
  await tab.page.evaluate(() => navigator.clipboard.writeText("C.C"));
  await tab.page.click("#paste");
  await tab.sees("step 0/6");
  await tab.page.click("#lessons");
  await tab.sees("1.1 A maze is a graph");
});

visit("a tool from the list of commands waits for the map", PHONE, async (context) => {
  const tab = await Tab.open(context, link("-", "C..C"));
  await tab.presses("e ArrowRight");
  for (const name of ["Pen:", "Paint", "Start a line", "Start a rectangle", "Put the source"]) {
    await chooseFromMore(tab, name);
    assert.equal(await tab.map(), "C..C");
  }
  await tab.presses("ArrowRight");
  await tab.sees("Click the cell where");
});

visit("a pinch answers no question and draws no wall, but a drag draws", PHONE, async (context) => {
  const lesson = await Tab.open(context, `${PAGE}#lesson=shortest&v=1`);
  await pinch(lesson, await lesson.placeOf("1) "));
  await lesson.lacks("✓");

  const tab = await Tab.open(context, link("-", "C......C"));
  await tab.presses("e");
  const [x, y] = await tab.placeOf("C━");
  await pinch(tab, [x + 60, y]);
  assert.equal(await tab.map(), "C......C");
  await drag(tab, [x + 60, y], [100, 0]);
  assert.match(await tab.map(), /^C\.*\*\*+\.*C$/);
});

visit("a swipe scrolls a list and the help, and chooses nothing", SMALLEST, async (context) => {
  const tab = await Tab.open(context);
  await tab.page.click("#lessons");
  await drag(tab, await tab.placeOf("1.6"), [0, -200]);
  await tab.sees(/Lessons.*2\.3/);
  await tab.lacks("1\\.1");
  await tab.presses("Escape ?");
  await drag(tab, await tab.placeOf("Go to a step"), [0, -100]);
  await tab.lacks("Watching");
});

visit("a long page scrolls, and the next starts at its top", SMALLEST, async (context) => {
  const tab = await Tab.open(context, `${PAGE}#lesson=deque&v=1`);
  const room = tab.page.locator("#room");
  await room.evaluate((room) => room.scrollTo(0, room.scrollHeight));
  assert.ok((await room.evaluate((room) => room.scrollTop)) > 100);
  await tab.page.click("[data-key=Enter]");
  await tab.sees("Lesson 3.2 · 2/");
  assert.equal(await room.evaluate((room) => room.scrollTop), 0);
});

visit("a line of code that is pointed at comes into sight", SMALLEST, async (context) => {
  const tab = await Tab.open(context, `${PAGE}#lesson=deque&v=1`);
  await tab.presses("Enter r Enter r Enter PageDown");
  await tab.sees("Find the bug");
  const room = tab.page.locator("#room");
  await room.evaluate((room) => room.scrollTo(0, room.scrollHeight));
  const isInSight = async () =>
    (await tab.placeOf("deque = "))[1] >
    (await room.evaluate((room) => room.getBoundingClientRect().top));
  assert.ok(!(await isInSight()));
  await tab.page.click("[data-key=ArrowDown]");
  await tab.page.locator("[data-key=Enter]", { hasText: "this one" }).waitFor();
  assert.ok(await isInSight());
});
