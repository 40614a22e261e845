// The buttons round the screen.

import { bytes_to_read, words } from "../generated/mirrorbeam.js";
import { keepScreen, setAddress } from "./address.js";
import { copy } from "./browser.js";
import { canvas, element, isTouched, typed } from "./elements.js";
import { forgetTyping } from "./keys.js";
import { warn } from "./message.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

let language = "";
const offerButtons = document.querySelectorAll("#offers button");

/**
 * The commands that work right now. The place of one that has no button is -1.
 * @param {Page} page
 */
function offersOf(page) {
  return page.offers().map((fields) => {
    const [key, name, words, place] = fields.split("\t");
    return { key, name, words, place: Number(place) };
  });
}

/** @param {string} textContent */
function keyCap(textContent) {
  return Object.assign(document.createElement("kbd"), { textContent });
}

/** @type {(button: Element, key: string, words: string) => void} */
function label(button, key, words) {
  // A button that is rewritten under a finger would lose the tap.
  if (button.textContent !== key + words) button.replaceChildren(keyCap(key), words);
}

/** @param {Page} page */
export function labelButtons(page) {
  typed.inputMode = page.wants_number() ? "numeric" : "text";
  element("keyboard", HTMLElement).hidden = !page.is_typing();
  element("commands", HTMLElement).hidden = page.is_typing();
  if (isTouched.matches) {
    const offers = offersOf(page);
    for (const [place, button] of offerButtons.entries()) {
      const offer = offers.find((offer) => offer.place === place);
      button.toggleAttribute("disabled", !offer);
      label(button, offer?.key ?? "", offer?.words ?? "");
    }
    for (const [id, key] of [
      ["escape", "Esc"],
      ["enter", "Enter"],
    ]) {
      label(element(id, HTMLElement), key, offers.find((offer) => offer.key === key)?.words ?? "");
    }
  }
  if (language === page.language()) return;
  language = page.language();
  document.documentElement.lang = language;
  canvas.ariaLabel = words("screen");
  typed.ariaLabel = words("keyboard");
  for (const labelled of document.querySelectorAll("[data-words]")) {
    labelled.textContent = words(labelled.getAttribute("data-words") ?? "");
  }
}

/**
 * @param {Page} page
 * @param {() => void} update
 */
export function listenToButtons(page, update) {
  /** @type {(button: Element, action: () => unknown) => void} */
  const onClick = (button, action) =>
    button.addEventListener("click", () => {
      canvas.focus({ preventScroll: true });
      forgetTyping();
      action();
      update();
    });
  /** @param {string} id */
  const button = (id) => element(id, HTMLButtonElement);

  const chooser = element("file", HTMLInputElement);
  /** @type {(file: File | undefined, isProgress: boolean) => Promise<void>} */
  const open = async (file, isProgress) => {
    if (!file) return;
    const reading = file.slice(0, bytes_to_read()).arrayBuffer();
    const bytes = await reading.catch(() => warn(words("cannot_read")));
    // So that the same file can be chosen again.
    chooser.value = "";
    keepScreen(page);
    if (bytes && isProgress) page.load_progress(file.name, new Uint8Array(bytes));
    else if (bytes) page.open(file.name, new Uint8Array(bytes));
    update();
  };
  onClick(button("open"), () => Object.assign(chooser, { accept: "" }).click());
  onClick(button("load-progress"), () => Object.assign(chooser, { accept: ".json" }).click());
  chooser.addEventListener("change", () => open(chooser.files?.[0], chooser.accept !== ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0], false);
  });

  onClick(button("lessons"), () => page.list_lessons());
  onClick(button("paste"), async () => {
    try {
      const text = await navigator.clipboard.readText();
      keepScreen(page);
      page.paste(text);
    } catch {
      warn(words("cannot_paste"));
    }
    update();
  });
  onClick(button("link"), () => {
    try {
      setAddress(page);
      warn(words(copy(location.href) ? "link_copied" : "link_not_copied"), 3);
    } catch (reason) {
      warn(String(reason));
    }
  });
  onClick(button("theme"), () => page.switch_theme());
  onClick(button("language"), () => page.switch_language());
  onClick(button("about"), () => element("about-box", HTMLDialogElement).showModal());
  onClick(button("progress"), () => element("progress-box", HTMLDialogElement).showModal());
  onClick(button("save-progress"), () => page.save_progress());
  element("on-disk", HTMLElement).hidden = location.protocol !== "file:";
  for (const box of document.querySelectorAll("dialog")) {
    // A click outside a box is one on the box itself, whose form fills it.
    box.addEventListener("click", ({ target }) => target === box && box.close());
  }
  onClick(button("keyboard"), () => typed.focus());
  for (const key of document.querySelectorAll("[data-key]")) {
    onClick(key, () => page.press(key.getAttribute("data-key") ?? "", false, false));
  }

  for (const offer of offerButtons) {
    onClick(offer, () => page.run(offer.firstChild?.textContent ?? ""));
  }

  // A phone has no keys, and room for only a few buttons.
  const box = element("commands-box", HTMLDialogElement);
  onClick(button("commands"), () => {
    // Play must stop, or the list could go out of date while it is read.
    page.interrupt();
    const choices = offersOf(page).map(({ key, name }) => {
      const choice = Object.assign(document.createElement("button"), { type: "button" });
      choice.append(name, keyCap(key));
      onClick(choice, () => {
        box.close();
        page.run(key);
      });
      return choice;
    });
    element("command-list", HTMLElement).replaceChildren(...choices);
    box.showModal();
  });
}
