// Keys, the mouse, and what is painted.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { IS_FIREFOX, link, mirrorbeam, PAGE, sealed, Tab } from "./tab.js";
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
  await tab.sees(/pasted.*2 wide × 2 high/);
  await tab.pastes("C.\n*x");
  await tab.sees("line 2");
});

visit("Korean follows the browser, and can be typed", { locale: "ko-KR" }, async (context) => {
  const tab = await Tab.open(context);
  await tab.sees("단계 0/84");
  assert.equal(await tab.page.innerText("#open"), "파일 열기");
  await tab.page.dispatchEvent("#screen", "keydown", { key: "ㅐ", code: "KeyO" });
  await tab.sees("지도 열기");
  /** @type {(inputType: string, value: string) => Promise<void>} */
  const types = (inputType, value) =>
    tab.page.locator("#typed").evaluate(
      (field, [inputType, value]) => {
        const key = new KeyboardEvent("keydown", {
          key: value.at(-1),
          bubbles: true,
          cancelable: true,
        });
        if (!field.dispatchEvent(key)) throw new Error("the key was kept from the field");
        Object.assign(field, { value }).dispatchEvent(new InputEvent("input", { inputType }));
      },
      [inputType, value],
    );
  // WebKit makes no composition, and replaces the last letter in the field.
  for (const [inputType, value] of [
    ["insertText", "ㅁ"],
    ["insertReplacementText", "미"],
    ["insertReplacementText", "밀"],
    ["insertReplacementText", "미로"],
  ]) {
    await types(inputType, value);
    assert.equal(await tab.page.inputValue("#typed"), value);
    await tab.sees(`> ${value} `);
  }
  await tab.presses("Backspace");
  await tab.sees("> 미 ");
});

// Only Chromium lets a test play an input method.
if (!IS_FIREFOX) {
  visit("Korean can be typed in compositions", {}, async (context) => {
    const tab = await Tab.open(context);
    await tab.presses("o");
    const input = await context.newCDPSession(tab.page);
    for (const text of ["ㅁ", "미"]) {
      await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
    await input.send("Input.insertText", { text: "미" });
    await input.send("Input.insertText", { text: "로" });
    await tab.sees("> 미로 ");
  });
}

visit("a screen reader is told what is new, and leaves the keys alone", {}, async (context) => {
  const tab = await Tab.open(context);
  const heard = () => tab.page.locator("[aria-live]").innerText();
  assert.ok(
    await tab.page.evaluate(() => document.activeElement?.closest("[role=application]") !== null),
  );
  /** @type {[string, RegExp][]} */
  const expected = [
    ["ArrowRight", /^step 1\/84\s+Popped \(1,6\) heading up.*front 4 at cost 0/s],
    ["End", /3 mirrors/],
    ["t ArrowDown", /^1\.2 Nearest first$/],
    ["ArrowUp Enter Enter", /How many edges.*1\) /s],
    ["2", /marks the right choice|Right\./],
    ["Escape g x Enter", /whole number/],
  ];
  for (const [keys, words] of expected) {
    await tab.presses(keys);
    assert.match(await heard(), words);
  }
});

visit(
  "the browser's zoom enlarges the text, and keeps the sentence in sight",
  {},
  async (context) => {
    const tab = await Tab.open(context);
    const rowHeight = () =>
      tab.page
        .locator("#screen")
        .evaluate((screen) => screen.clientHeight / screen.children.length);
    const usual = await rowHeight();
    // Zooming leaves the page fewer of its own pixels, and makes each larger.
    for (const zoom of [1.25, 2, 4]) {
      const before = await tab.text();
      await tab.page.setViewportSize({ width: 1280 / zoom, height: 720 / zoom });
      while ((await tab.text()) === before) await tab.page.waitForTimeout(25);
      assert.equal(await rowHeight(), usual);
      await tab.presses("ArrowRight");
      const [, y] = await tab.placeOf("Popped");
      assert.ok(y > 0 && y < 720 / zoom, `the sentence is at ${y}`);
    }
  },
);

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
