// Files, drafts, progress and the course.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { link, mirrorbeam, PAGE, Tab } from "./tab.js";
import { visit } from "./visit.js";

const BUILD_A_WALL = "e ArrowLeft Space";

visit("a file is opened, edited and downloaded", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.opensFile("<i>지도.txt", Buffer.from("\ufeffC..\r\n..C", "utf16le"));
  await tab.sees("<i>지도.txt");
  await tab.opensFile("mine.txt", "3 2\nC..\n..C");
  await tab.sees("mine.txt");
  const download = await tab.downloads("e ArrowRight Space Control+s");
  assert.deepEqual(download, ["mine.txt", "3 2\nC*.\n..C\n"]);
  await tab.sees("Sent mine.txt to the browser's downloads");
  // The download might have been cancelled.
  await tab.presses("o d r a f t Enter");
  await tab.sees("mine.txt (recovered)");
});

visit("no other format is downloaded under a file's name unasked", {}, async (context) => {
  const tab = await Tab.open(context);
  for (const [name, text] of [
    ["sheet.csv", "C,.,C"],
    ["arena.map", "type octile\nheight 1\nwidth 3\nmap\n..."],
  ]) {
    await tab.opensFile(name, text);
    await tab.sees(name);
    await tab.reloads();
    await tab.presses("Control+s");
    await tab.sees("Save under this name?");
    assert.deepEqual(await tab.downloads("s Enter"), [`${name.slice(0, -4)}.txt`, "3 1\nC.C\n"]);
  }
  await tab.pastes("CC");
  await tab.presses("Control+s a . c s v Enter");
  await tab.sees("a.csv stands for another format");
  assert.deepEqual(await tab.downloads("y"), ["a.csv", "2 1\nCC\n"]);
});

visit("a teacher's lesson opens from a file", {}, async (context) => {
  const tab = await Tab.open(context);
  const lesson = new URL("../../../tests/cases/lessons/version-2.toml", import.meta.url);
  await tab.opensFile("week 1.toml", readFileSync(lesson));
  await tab.sees("Lesson · 1/");
});

visit("edits outlive a reload and a closed tab", {}, async (context) => {
  const first = await Tab.open(context);
  await first.presses(BUILD_A_WALL);
  const sample = readFileSync(new URL("../../../maps/sample.txt", import.meta.url), "utf8");
  const edited = link("-", sample.replace("......C", ".....*C"));
  await first.page.waitForURL(edited.replace("&map=", "&edit=1&map="));
  await first.page.reload();
  await first.sees("editing");
  await first.presses("ArrowLeft ArrowLeft Space");
  await first.page.goto("about:blank");

  const second = await Tab.open(context);
  await second.sees("Draft found");
  await second.presses("Enter y");
  assert.match(await second.page.evaluate(() => navigator.clipboard.readText()), /\n\.{4}\*\*C\n/);
  assert.deepEqual(await second.drafts(), ["live"]);
});

visit("edits that were given up can be opened again", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses(BUILD_A_WALL);
  await tab.pastes("C.C");
  await tab.sees("Unsaved edits");
  await tab.presses("y o d r a f t Enter");
  await tab.sees("sample.txt (recovered)");
  assert.doesNotMatch(await (await Tab.open(context)).text(), /Draft found/);
});

visit("a stored draft of each version is offered", {}, async (context) => {
  const tab = await Tab.open(context);
  for (const version of [1, 2]) {
    const file = new URL(`../../../tests/cases/drafts/version-${version}.txt`, import.meta.url);
    await tab.page.evaluate(
      (value) => localStorage.setItem("mirrorbeam.draft.f3d802fe7a8ba4c7-1", value),
      `1700000000000 live\n${readFileSync(file, "utf8")}`,
    );
    await (await Tab.open(context)).sees(/Draft found.*3 wide/);
  }
});

visit("a lesson goes on where it was after a reload", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("t Enter Enter r Enter");
  await tab.sees("Lesson 1.1 · 3/");
  await tab.page.waitForURL(/#lesson=graph&v=1$/);
  await tab.page.reload();
  await tab.sees("Lesson 1.1 · 3/");
});

visit("a finished lesson keeps its score after a reload", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("t Enter Enter 1 Enter Enter 2 Enter 1 Enter Enter");
  await tab.sees("You got 2 of 3");
  const later = await Tab.open(context);
  await later.presses("t");
  await later.sees(/1\.1 .*2.3/);
});

visit("a draft is offered neither over itself nor over other maps", {}, async (context) => {
  const first = await Tab.open(context);
  await first.presses(BUILD_A_WALL);
  await first.opensFile("input.txt", "C..C");
  await first.sees("Unsaved edits");
  await first.presses("y ArrowRight Space");
  await first.page.goto("about:blank");
  await first.load(PAGE.href);
  await first.pastes("C...C");
  await first.presses("e ArrowRight Space");
  await first.page.goto("about:blank");

  await (await Tab.open(context, link("sample --step 3"))).lacks("Draft found");
  const tab = await Tab.open(context);
  await tab.sees(/Draft found.*pasted, 5 wide/);
  for (const [keys, name] of [
    ["Escape o d r a f t Enter", "pasted (recovered)"],
    ["o r o o m s Enter", "rooms-1"],
    ["o s a m p l e Enter", "sample.txt"],
  ]) {
    await tab.presses(keys);
    await tab.sees(`[C] ${name}`);
    await tab.lacks("Draft found");
    await tab.reloads();
    await tab.lacks("Draft found");
  }
  await tab.opensFile("input.txt", "C.\n.C");
  await tab.sees("input.txt");
  await tab.lacks("Draft found");
  await tab.opensFile("input.txt", "C..C");
  await tab.sees(/Draft found.*input\.txt, 4 wide/);
});

/**
 * Stores a draft of each state and size, and fills the rest of the storage.
 * @param {Tab} tab
 * @param {[state: string, size: number, daysOld?: number][]} drafts
 */
async function crowd(tab, drafts) {
  await tab.page.evaluate((drafts) => {
    for (const [place, [state, size, daysOld = 0]] of drafts.entries()) {
      const value = `${Date.now() - daysOld * 86_400_000} ${state}\n${"x".repeat(size)}`;
      localStorage.setItem(`mirrorbeam.draft.${place}`, value);
    }
  }, drafts);
  await tab.fillsStorage();
}

visit("only copies of saved maps and expired drafts make room", {}, async (context) => {
  const tab = await Tab.open(context);
  await crowd(tab, [
    ["discarded", 9000, 6],
    ["discarded", 20, 8],
    ["saved", 9000, 2],
    ["saved", 9000, 1],
  ]);
  await tab.presses(BUILD_A_WALL);
  assert.deepEqual(await tab.drafts(), ["discarded", "live", "saved"]);
});

visit("no promised draft makes room, nor any other in vain", {}, async (context) => {
  const tab = await Tab.open(context);
  await crowd(tab, [
    ["discarded", 9000, 6],
    ["saved", 20],
  ]);
  await tab.presses(BUILD_A_WALL);
  await tab.sees("No draft is being kept (the browser's storage is full)");
  assert.deepEqual(await tab.drafts(), ["discarded", "saved"]);
  await tab.pastes("C.C");
  await tab.sees(/Unsaved edits.*would.*lost/);
  await tab.downloads("s Enter");
  assert.deepEqual(await tab.drafts(), ["discarded", "saved"]);
});

for (const [locale, note] of [
  ["en", "need the installed"],
  ["ko", "설치해야"],
]) {
  visit(
    `the course opens in ${locale}, and says what needs installing`,
    { locale },
    async (context) => {
      const tab = await Tab.open(context);
      let notes = 0;
      for (const line of mirrorbeam("learn --list").trim().split("\n")) {
        const [number, name] = line.split(/ +/);
        const source = new URL(`../../../src/course/lessons/${name}.toml`, import.meta.url);
        const pages = readFileSync(source, "utf8").split("[[page]]").slice(1);
        const page = pages.findIndex((text) => /mirrorbeam (start|check|replay)/.test(text));
        const standing = {
          page: Math.max(page, 0),
          is_finished: false,
          points: 0,
          earned: [],
          missed: [],
        };
        await tab.page.evaluate(
          (progress) => localStorage.setItem("mirrorbeam.progress", progress),
          JSON.stringify({ version: 1, lessons: { [name]: standing } }),
        );
        await tab.follows(`${PAGE}#lesson=${name}&v=1`);
        await tab.sees(`${number} · ${standing.page + 1}/${pages.length}`);
        assert.equal((await tab.text()).includes(note), page >= 0, name);
        notes += Number(page >= 0);
      }
      assert.ok(notes > 0);
    },
  );
}

visit("full storage is said to be full, and leaving asks first", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.fillsStorage();
  await tab.presses(BUILD_A_WALL);
  await tab.sees("No draft is being kept (the browser's storage is full)");
  const asked = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  const question = await asked;
  assert.equal(question.type(), "beforeunload");
  // Chromium can crash if a profile is closed while a question is open.
  await question.dismiss();
  await tab.sees("No draft is being kept");
});

visit("refused storage is said to be refused", {}, async (context) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const tab = await Tab.open(context);
  await tab.presses("t Enter");
  await tab.sees("Your progress is not being saved (the browser does not let this page store");
  await tab.presses("Escape");
  await tab.pastes("C..C");
  await tab.presses("e ArrowRight Space");
  await tab.sees("No draft is being kept (the browser does not let this page store");
});

visit("progress is saved as a file, and loaded into another browser", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("t Enter Enter 1 Enter Enter 2 Enter 1 Enter Enter");
  await tab.sees("You got 2 of 3");
  await tab.page.click("#progress");
  assert.match(await tab.page.innerText("#progress-box"), /belongs to that file's address/);
  const [name, text] = await tab.downloadsBy(() => tab.page.click("#save-progress"));

  await tab.page.evaluate(() => localStorage.clear());
  await tab.follows(link("sample"));
  /** @param {string | Buffer} content */
  const loads = async (content) => {
    await tab.page.click("#progress");
    await tab.opensFile(name, content, "#load-progress");
  };
  await loads(text.slice(0, -9));
  await tab.page.locator("#message", { hasText: "is not a file of progress" }).waitFor();
  // As a text editor on Windows may have saved it.
  await loads(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await tab.sees(/1\.1 .*✓ 2.3/);
});

visit("progress that is loaded moves the open lesson on to its page", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("t Enter Enter 1 Enter");
  await tab.sees(/1\.1 . 3\/6/);
  await tab.page.click("#progress");
  const [name, text] = await tab.downloadsBy(() => tab.page.click("#save-progress"));

  await tab.page.evaluate(() => localStorage.clear());
  await tab.follows(link("detour"));
  await tab.sees("detour.txt");
  await tab.presses("t Enter");
  await tab.sees(/1\.1 . 1\/6/);
  await tab.page.click("#progress");
  await tab.opensFile(name, text, "#load-progress");
  await tab.sees("Lessons");
  await tab.presses("Escape");
  await tab.sees(/1\.1 . 3\/6/);
});
