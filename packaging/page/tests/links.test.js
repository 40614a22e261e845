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
  await tab.presses("v Enter g 4 0 Enter");
  const expected = link("sample --vs dijkstra --step 40");
  await tab.page.waitForURL(expected);
  await tab.presses("ArrowRight");
  await tab.page.click("#link");
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, expected.replace("step=40", "step=41"));
  assert.equal(await tab.page.evaluate(() => history.length), 2);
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
    await tab.page.click("#dismiss");
    await tab.presses("ArrowRight");
    await tab.sees("step 1/84");
    await tab.page.close();
  }
});
