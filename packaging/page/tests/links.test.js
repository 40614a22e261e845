// The address, in both directions.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { link, PAGE, Tab } from "./tab.js";
import { visit } from "./visit.js";

visit("a printed link opens its moment", {}, async (context) => {
  const tab = await Tab.open(context, link("courtyard --algo dfs --vs bfs --step 9"));
  await tab.sees(/courtyard\.txt.*step 9\/.*dfs.*bfs/);
  await tab.follows(link("- --problem line --step 3", "5 17"));
  await tab.sees(/linked map.*step 3\//);
});

visit("the address follows the viewer, and Copy link gives it", {}, async (context) => {
  const tab = await Tab.open(context);
  const entries = await tab.page.evaluate(() => history.length);
  await tab.presses("v Enter g 4 0 Enter");
  const expected = link("sample --vs dijkstra --step 40");
  await tab.page.waitForURL(expected);
  await tab.presses("ArrowRight");
  await tab.page.click("#link");
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, expected.replace("step=40", "step=41"));
  assert.equal(await tab.page.evaluate(() => history.length), entries);
});

visit("a bad link says what is wrong, and the viewer still works", {}, async (context) => {
  const good = link("sample");
  const packed = deflateSync(Buffer.alloc(64 << 20, ".")).toString("base64url");
  for (const [address, cause] of [
    [good.slice(0, -20), "damaged or was cut short"],
    [good.replace("map=eN", "map=eM"), "damaged or was cut short"],
    [good.replace("&v=1", "&v=2"), "later version"],
    [good.replace(/map=[^&]*/, `map=${packed}`), "at most 1024×1024"],
    [`${PAGE}#${"a".repeat(1_000_001)}`, "characters"],
    [good.replace("problem=laser", "problem=<b>bold</b>"), "bold"],
  ]) {
    const tab = await Tab.open(context, address);
    assert.match(await tab.page.innerText("#message"), new RegExp(cause));
    assert.equal(await tab.page.locator("#message-text *").count(), 0);
    await tab.presses("ArrowRight");
    assert.ok(await tab.page.isHidden("#message"));
    await tab.sees("step 1/84");
    await tab.page.close();
  }
});

visit("Esc closes a message, and does nothing else", {}, async (context) => {
  const tab = await Tab.open(context, link("sample").slice(0, -20));
  await tab.page.click("#dismiss");
  assert.ok(await tab.page.isHidden("#message"));
  await tab.presses("e");
  await tab.page.click("#link");
  assert.ok(await tab.page.isVisible("#message"));
  await tab.presses("Escape");
  assert.ok(await tab.page.isHidden("#message"));
  await tab.sees("editing");
});

visit("the address follows during play", {}, async (context) => {
  const tab = await Tab.open(context, link("city"));
  await tab.sees("step 0/17463");
  await tab.presses("Space");
  await tab.page.waitForURL(/step=[1-9]/);
  await tab.sees("playing");
});

visit("Back returns to the last map, and Forward to the next", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("g 7 Enter o t i e Enter ArrowRight");
  await tab.sees("tie.txt");
  await tab.pastes("C..C");
  await tab.sees("pasted");
  /** @type {[number, RegExp][]} */
  const moves = [
    [-1, /tie\.txt.*step 1\//],
    [-1, /sample\.txt.*step 7\//],
    [2, /pasted/],
  ];
  for (const [by, shown] of moves) {
    await Promise.all([
      tab.page.waitForEvent("load"),
      tab.page.evaluate((by) => history.go(by), by),
    ]);
    await tab.sees(shown);
  }
});

visit("a link opens with what follows it in a sentence, or when pasted", {}, async (context) => {
  const tab = await Tab.open(context, `${link("detour --step 3")}을`);
  await tab.sees(/detour\.txt.*step 3\//);
  await tab.pastes(`See ${link("tie --step 2")}, please.`);
  await tab.sees(/tie\.txt.*step 2\//);
});

visit("a link and a reload keep the sentence of a difference", {}, async (context) => {
  const tab = await Tab.open(context, link("detour --vs fifo"));
  await tab.presses("d");
  await tab.sees("fifo settles");
  await tab.page.waitForURL(/diff=1/);
  await (await Tab.open(context, tab.page.url())).sees("fifo settles");
  await tab.reloads();
  await tab.sees("fifo settles");
  await tab.page.evaluate(() => document.getElementById("language")?.click());
  await tab.lacks("settles");
  await tab.sees("확정");
});
