// Keys, the mouse, fingers, and what is painted.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { link, mirrorbeam, PAGE, PHONE, sealed, Tab } from "./tab.js";
import { visit } from "./visit.js";

visit("it is small, and runs from a disk with no network", { offline: true }, async (context) => {
  assert.ok(readFileSync(PAGE).length <= 3_000_000);
  const tab = await Tab.open(context);
  await tab.presses("ArrowRight ArrowRight");
  await tab.sees("step 2/84");
  await tab.presses("End");
  await tab.sees("3 mirrors");
  await tab.presses("Home");
  await tab.sees("step 0/84");
  await tab.presses("Space");
  await tab.sees(/step [1-9]\d?\/84/);
  await tab.page.click("#about");
  await tab.page.click("summary");
  assert.match(await tab.page.innerText("#about-box"), /ratatui.*Permission is hereby granted/s);
});

visit("it runs from a static host", {}, async (context) => {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = mirrorbeam(`link sample --step 7 --base http://127.0.0.1:${port}/`);
  await (await Tab.open(context, address)).sees("step 7/84");
});

visit("every problem gives the installed program's answer", {}, async (context) => {
  const tab = await Tab.open(context);
  const maps = [
    ..."sample courtyard crate hops escape shortcut quarry portals".split(" "),
    ..."office friends three-floors fetch-it swamp".split(" "),
  ];
  for (const map of maps) {
    await tab.presses(`o ${[...map].join(" ")} Enter`);
    await tab.sees(`${map}.txt`);
    await tab.presses("End");
    await tab.sees(new RegExp(`step (\\d+)/\\1 · \\D*${mirrorbeam(`solve ${map}`).trim()}\\b`));
  }
});

visit("a seed makes the same map as in the installed program", {}, async (context) => {
  const tab = await Tab.open(context);
  for (const kind of ["scatter", "maze", "rooms"]) {
    await tab.presses("o");
    await tab.page.keyboard.type(`${kind} 41x21 5000000000\n`);
    await tab.sees(`${kind}-5000000000`);
    await tab.presses("y");
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, mirrorbeam(`generate ${kind} --size 41x21 --seed 5000000000`));
  }
});

visit("the mouse runs commands, zooms and draws", {}, async (context) => {
  const tab = await Tab.open(context, link("-", "C......C"));
  const { mouse } = tab.page;
  await mouse.click(...(await tab.placeOf("edit")));
  await tab.sees("editing · 0 mirrors");
  const [x, y] = await tab.placeOf("C━");
  await mouse.move(x + 200, y);
  await mouse.down();
  await mouse.move(x + 400, y);
  await mouse.up();
  await tab.sees("no beam");
  await tab.presses("y");
  await tab.sees("Sent the map to the clipboard");
  assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /C\.*\*\*+\.*C/);
  await tab.presses("Control+z");
  await tab.sees("0 mirrors");
  await mouse.wheel(0, 120);
  await tab.sees("f fit");
});

visit("a paste opens a map, or says what is wrong with it", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.pastes("C.\r\n*C\r\n");
  await tab.sees(/pasted.*2×2/);
  await tab.pastes("C.\n*x");
  await tab.sees("line 2");
});

visit("Korean follows the browser, and can be typed", { locale: "ko-KR" }, async (context) => {
  const tab = await Tab.open(context);
  await tab.sees("단계 0/84");
  assert.equal(await tab.page.innerText("#open"), "파일 열기");
  await tab.page.dispatchEvent("#screen", "keydown", { key: "ㅐ", code: "KeyO" });
  await tab.sees("지도 열기");
  const input = await context.newCDPSession(tab.page);
  for (const text of ["ㅁ", "미"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await input.send("Input.insertText", { text: "미" });
  await input.send("Input.insertText", { text: "로" });
  await tab.sees("> 미로 ");
});

visit("the language and the theme are remembered", { colorScheme: "dark" }, async (context) => {
  const tab = await Tab.open(context);
  const corner = () =>
    tab.page.evaluate(() => {
      const pen = document.querySelector("canvas")?.getContext("2d");
      return pen?.getImageData(0, 0, 1, 1).data.join();
    });
  assert.equal(await corner(), "22,23,31,255");
  await tab.page.click("#language");
  await tab.page.click("#theme");
  await tab.presses("ArrowRight");
  await tab.sees("단계 1/84");
  await tab.page.reload();
  await tab.sees("단계");
  assert.equal(await corner(), "250,250,247,255");
});

visit("nothing offers to quit or suspend", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("q Control+z Control+c ?");
  await tab.sees("Keys");
  for (let screens = 0; screens < 9; screens++) {
    assert.doesNotMatch(await tab.text(), /quit|suspend/i);
    await tab.presses("PageDown");
  }
  await tab.sees("Open the pasted map");
  await tab.presses("q Escape ArrowRight");
  await tab.sees("step 1/84");
});

visit("keys answer during a long search, which then ends", {}, async (context) => {
  const tab = await Tab.open(context, link("sample --algo dijkstra"));
  // The key is pressed from within the page, so that it cannot come too late.
  const answered = tab.page.waitForFunction(() => {
    const screen = document.querySelector("canvas");
    if (!screen?.textContent.match(/recording: [1-9]/)) return undefined;
    screen.dispatchEvent(new KeyboardEvent("keydown", { key: "i", bubbles: true }));
    return screen.textContent;
  });
  await tab.pastes(sealed(1024));
  assert.match(String(await (await answered).jsonValue()), /기록 중/);
  await tab.sees(/단계 0\/\d{7}/);
});

visit("a map past the limit is refused, however it comes", {}, async (context) => {
  const tab = await Tab.open(context);
  const refusal = "past the page's limit of 1024×1024";
  await tab.pastes(sealed(1025));
  await tab.sees(`pasted: ${refusal}`);
  await tab.opensFile("huge.txt", Buffer.alloc(9 << 20, "."));
  await tab.sees("huge.txt: past the limit of 8 MiB");
  await tab.presses("o");
  await tab.page.keyboard.type("maze 2001x9");
  await tab.sees("past the page's limit");
  await tab.presses("Escape e g 1 0 2 5 x 9 Enter");
  await tab.sees("1024x1024");
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
  const phone = { ...PHONE, viewport };
  visit(`a phone ${viewport.width} wide fits it and can tap it`, phone, async (context) => {
    const tab = await Tab.open(context);
    const spilled = await tab.page.$$eval("canvas, nav button", (parts) =>
      parts.filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !isInside || part.scrollWidth > part.clientWidth;
      }),
    );
    assert.deepEqual(spilled, []);
    assert.ok((await tab.rows()).length >= 24);

    const [x, y] = await tab.placeOf("→ step");
    await tab.page.touchscreen.tap(x, y);
    await tab.page.touchscreen.tap(x, y + 11);
    await tab.sees("step 2/84");
    await tab.page.tap("[data-key=ArrowLeft]");
    await tab.sees("step 1/84");
    await tab.page.tap("#commands");
    await tab.page.locator("#command-list button", { hasText: /^p/ }).tap();
    await tab.page.tap("[data-key='1']");
    await tab.sees("✓");
  });
}

visit(
  "a phone has buttons to paste, for the lessons, and for every choice",
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  async (context) => {
    const tab = await Tab.open(context);
    await tab.page.evaluate(() => navigator.clipboard.writeText("C.C"));
    await tab.page.tap("#paste");
    await tab.sees("step 0/6");
    await tab.presses("u 1");
    await tab.page.tap("[data-key='6']");
    await tab.sees("is not the goal");
    await tab.page.tap("#lessons");
    await tab.sees("1.1 A maze is a graph");
  },
);

visit("a tool from the list of commands waits for the map", PHONE, async (context) => {
  const tab = await Tab.open(context, link("-", "C..C"));
  await tab.presses("e ArrowRight");
  for (const key of [/^p/, /^Space/, /^v/, /^b/, /^s/]) {
    await tab.page.tap("#commands");
    await tab.page.locator("#command-list button", { hasText: key }).first().tap();
    assert.equal(await tab.map(), "C..C");
  }
  await tab.presses("ArrowRight");
  await tab.sees("Click the cell where");
});
