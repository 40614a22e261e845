// The buttons round the screen.

import { bytes_to_read, words } from "../generated/mirrorbeam.js";
import { setAddress } from "./address.js";
import { copy, warn } from "./browser.js";
import { canvas, element, isTouched, message, typed } from "./elements.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

let language = "";

/** @param {Page} page */
export function labelButtons(page) {
  element("keyboard", HTMLElement).hidden = !page.is_typing();
  element("commands", HTMLElement).hidden = page.is_typing();
  if (isTouched.matches) {
    // A question's choices are too close together for a finger, and only the first reply counts.
    const keys = page.commands().map((command) => command.split("\t")[0]);
    for (const choice of document.querySelectorAll("[data-choice]")) {
      choice.toggleAttribute("hidden", !keys.includes(choice.textContent));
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
      canvas.focus();
      action();
      update();
    });
  /** @param {string} id */
  const button = (id) => element(id, HTMLButtonElement);

  const chooser = element("file", HTMLInputElement);
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    const reading = file.slice(0, bytes_to_read()).arrayBuffer();
    const bytes = await reading.catch(() => warn(words("cannot_read")));
    // So that the same file can be chosen again.
    chooser.value = "";
    if (bytes) page.open(file.name, new Uint8Array(bytes));
    update();
  };
  onClick(button("open"), () => chooser.click());
  chooser.addEventListener("change", () => open(chooser.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });

  onClick(button("lessons"), () => page.list_lessons());
  onClick(button("paste"), async () => {
    try {
      page.paste(await navigator.clipboard.readText());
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
  onClick(button("dismiss"), () => message.toggleAttribute("hidden", true));
  onClick(button("keyboard"), () => typed.focus());
  for (const key of document.querySelectorAll("[data-key]")) {
    onClick(key, () => page.press(key.getAttribute("data-key") ?? "", false, false));
  }

  // A phone has no keys, and its bottom line has room for only a few commands.
  const box = element("commands-box", HTMLDialogElement);
  onClick(button("commands"), () => {
    // Play must stop, or the list could go out of date while it is read.
    page.interrupt();
    const choices = page.commands().map((command, place) => {
      const [key, does] = command.split("\t");
      const choice = Object.assign(document.createElement("button"), { type: "button" });
      choice.append(Object.assign(document.createElement("kbd"), { textContent: key }), does);
      onClick(choice, () => {
        box.close();
        page.run(place);
      });
      return choice;
    });
    element("command-list", HTMLElement).replaceChildren(...choices);
    box.showModal();
  });
}
