// Tells a screen reader what is new on the screen.

import { element } from "./elements.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** @type {string[]} */
let said = [];

/** @param {Page} page */
export function speak(page) {
  const now = page.speech();
  const news = now.filter((text) => !said.includes(text));
  said = now;
  const paragraphs = news.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  if (news.length > 0) element("speech", HTMLElement).replaceChildren(...paragraphs);
}
