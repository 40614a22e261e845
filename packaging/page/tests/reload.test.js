// A reload gives back the same document, and the same try at a lesson.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { link, PAGE, sealed, Tab } from "./tab.js";
import { visit } from "./visit.js";

const SHORTEST = `${PAGE}#lesson=shortest&v=1`;

/** @param {string} path */
const testCase = (path) => readFileSync(new URL(`../../../tests/cases/${path}`, import.meta.url));

/**
 * The pages of the lesson `shortest` whose points are stored.
 * @param {Tab} tab
 */
async function earned(tab) {
  const progress = await tab.page.evaluate(() => localStorage.getItem("mirrorbeam.progress"));
  return JSON.parse(String(progress)).lessons.shortest.earned;
}

/**
 * Both come from within the page, so that no timer runs between them.
 * @param {Tab} tab
 * @param {string} keys
 */
async function pressesAndReloads(tab, keys) {
  const loaded = tab.page.waitForEvent("load");
  await tab.page.evaluate((keys) => {
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    location.reload();
  }, keys);
  await loaded;
}

/** @type {[string, (tab: Tab) => Promise<unknown>][]} */
const WAYS_TO_OPEN = [
  ["sample.txt", async () => {}],
  ["mine.txt", (tab) => tab.opensFile("mine.txt", "4 2\n...C\nC...")],
  ["pasted", (tab) => tab.pastes("...C\nC...")],
  ["linked map", (tab) => tab.follows(link("-", "...C\nC..."))],
  ["new map", (tab) => tab.presses("e n Enter Escape")],
];

for (const [name, open] of WAYS_TO_OPEN) {
  visit(`${name} keeps its name, its last edit and its unsaved mark`, {}, async (context) => {
    const tab = await Tab.open(context);
    await open(tab);
    await tab.sees(name);
    await tab.presses("e ArrowDown");
    for (const keys of ["ArrowLeft Space", "ArrowDown ArrowLeft ArrowLeft Space"]) {
      await tab.presses(keys);
      const map = await tab.map();
      await tab.reloads();
      await tab.reloads();
      await tab.sees(new RegExp(`${name} \\*.*editing`));
      await tab.lacks("Draft found");
      assert.deepEqual([await tab.map(), await tab.drafts()], [map, ["live"]]);
    }
    await tab.presses("u");
    await tab.lacks(`${name} \\*`);
    assert.deepEqual(await tab.drafts(), ["discarded"]);
  });
}

visit(
  "a reload that the address has not caught up with shows no older map",
  {},
  async (context) => {
    const tab = await Tab.open(context, link("-", "C....C"));
    await pressesAndReloads(tab, "el l ");
    await tab.sees("linked map *");
    assert.equal(await tab.map(), "C**..C");
  },
);

visit("a reload that the address overtakes keeps the edits", {}, async (context) => {
  /** @type {Promise<unknown> | undefined} */
  let addressMoved;
  await context.route("http://localhost/", async (route) => {
    await addressMoved;
    await route.fulfill({ contentType: "text/html", body: readFileSync(PAGE) });
  });
  const tab = await Tab.open(context, "http://localhost/");
  addressMoved = tab.page.waitForEvent("framenavigated", (frame) => frame.url().includes("edit=1"));
  await pressesAndReloads(tab, "eh ");
  await tab.sees("sample.txt *");
});

for (const [name, keys] of [
  ["sample.txt", "e ArrowLeft Space"],
  ["new map", "e n Enter ArrowDown Space"],
]) {
  visit(`the address of a closed tab takes up the draft of ${name}`, {}, async (context) => {
    const first = await Tab.open(context);
    await first.presses(keys);
    const map = await first.map();
    await first.presses("Escape ArrowRight");
    await first.page.waitForURL(/step=1&/);
    const address = first.page.url();
    await first.page.goto("about:blank");
    const tab = await Tab.open(context, address);
    await tab.sees(`${name} *`);
    await tab.reloads();
    await tab.sees(`${name} *`);
    assert.deepEqual([await tab.map(), await tab.drafts()], [map, ["live"]]);
  });
}

visit("edits made after a download are offered at the next visit", {}, async (context) => {
  const first = await Tab.open(context);
  await first.downloads("e ArrowLeft Space Control+s Enter");
  await first.presses("ArrowLeft Space");
  const map = await first.map();
  await first.reloads();
  await first.reloads();
  await first.page.goto("about:blank");
  const tab = await Tab.open(context);
  await tab.sees(/Draft found.*map\.txt/);
  await tab.presses("y");
  assert.deepEqual([await tab.map(), await tab.drafts()], [map, ["live", "saved"]]);
});

visit("a saved map stays saved, with its step and its comparison", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.downloads("e ArrowLeft Space Control+s Enter");
  await tab.presses("Escape v Enter g 5 Enter");
  await tab.reloads();
  await tab.sees(/map\.txt · .*step 5\/.*dijkstra/);
  assert.deepEqual(await tab.drafts(), ["saved"]);
});

visit("the editor goes back to its step after a reload", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("g 7 Enter e");
  await tab.reloads();
  await tab.sees("editing");
  await tab.presses("Escape");
  await tab.sees("step 7/");
});

visit("the largest map comes back, and so do edits that no draft holds", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.fillsStorage();
  await tab.opensFile("large.txt", sealed(1024));
  await tab.sees("large.txt");
  await tab.presses("e ArrowRight Space");
  await tab.sees("No draft is being kept");
  const map = await tab.map();
  tab.page.on("dialog", (question) => question.accept());
  await tab.reloads();
  await tab.sees("large.txt *");
  assert.ok((await tab.map()) === map);
});

visit("a link opens its own map, and Back returns to the edits", {}, async (context) => {
  const tab = await Tab.open(context);
  await tab.presses("e ArrowLeft Space");
  await tab.follows(link("detour"));
  await tab.sees("detour.txt ·");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.goBack()]);
  await tab.sees("sample.txt *");
  await tab.page.waitForFunction(() => history.state);
  await tab.presses("Escape ArrowRight");
  await tab.page.waitForURL(/step=1&/);
  await tab.page.goto(tab.page.url());
  await tab.reloads();
  await tab.sees("sample.txt *");
});

visit("a tab's state of each version opens whole, with its draft", {}, async (context) => {
  const tab = await Tab.open(context);
  const state = testCase("tabs/version-1.json").toString();
  // The draft has one more wall than the state, as it is written more often.
  const draft = "1700000000000 live\nmirrorbeam draft, version 2, name mine.txt\n4 1\nS**E\n";
  await tab.page.evaluate(
    ([state, draft]) => {
      history.replaceState("kept", "");
      sessionStorage.setItem("mirrorbeam.tab.kept", state);
      localStorage.setItem(JSON.parse(state).draft, draft);
    },
    [state, draft],
  );
  await tab.reloads();
  await tab.sees(/mine\.txt \*.*editing/);
  assert.deepEqual([await tab.map(), await tab.drafts()], ["C**C", ["live"]]);
  await tab.presses("u Escape t");
  await tab.sees(/Lesson 2\.4 · 1\/.*✓2/);
});

visit("a retake, and a review, still ask their question", {}, async (context) => {
  const tab = await Tab.open(context, SHORTEST);
  await tab.presses("r Enter Enter r Enter PageDown Enter");
  await tab.sees("You got 0 of 3");
  for (const [keys, page] of [
    ["t Enter", "Lesson 2.4 · 1/"],
    ["t End Enter", "Lesson · 1/3"],
  ]) {
    await tab.presses(keys);
    await tab.sees(page);
    const question = await tab.text();
    await tab.reloads();
    await tab.sees(question);
    await tab.lacks("✓");
  }
  const later = await Tab.open(context, SHORTEST);
  await later.sees("Lesson 2.4 · 1/");
  await later.lacks("✓");
  await tab.presses("2");
  assert.deepEqual(await earned(tab), [0]);
});

visit("a task keeps its map, and a skipped one its point", {}, async (context) => {
  const tab = await Tab.open(context, SHORTEST);
  await tab.presses("r Enter Enter r Enter Enter Enter PageDown");
  await tab.reloads();
  await tab.presses("Backspace ArrowDown Space");
  const map = await tab.map();
  await tab.reloads();
  assert.equal(await tab.map(), map);
  await tab.presses("u ArrowRight ArrowRight Space");
  await tab.sees("You did it");
  assert.deepEqual(await earned(tab), [3]);
});

visit("a teacher's lesson keeps its page and its replies", {}, async (context) => {
  const tab = await Tab.open(context);
  const page = "[[page]]\nmap = 'tie'\nchoices = ['Yes', 'No']\nanswer = 1\n";
  await tab.opensFile("week.toml", `version = 2\ntitle = 'Week'\n${page}${page}`);
  await tab.sees("Lesson · 1/2");
  await tab.presses("1 Enter");
  await tab.reloads();
  await tab.presses("2 Enter");
  await tab.sees("You got 1 of 2");
});

visit("points that another tab writes over are put back", {}, async (context) => {
  const [one, two] = [await Tab.open(context, SHORTEST), await Tab.open(context, SHORTEST)];
  const before = await two.page.evaluate(() => localStorage.getItem("mirrorbeam.progress"));
  await one.presses("2");
  const hasPoint = () => /"earned": \[\s*0/.test(localStorage["mirrorbeam.progress"]);
  await two.page.waitForFunction(hasPoint);
  // As a tab would that had read the progress just before the point was earned.
  await two.page.evaluate(
    (stale) => localStorage.setItem("mirrorbeam.progress", `${stale}`),
    before,
  );
  await two.page.waitForFunction(hasPoint);
  await two.presses("r Enter Enter r Enter ArrowRight ArrowRight Space");
  assert.deepEqual(await earned(two), [0, 3]);
});
