// Starts the viewer, and keeps it going.

import load, { Page, words } from "../generated/mirrorbeam.js";
import { followScreen, listenToAddress } from "./address.js";
import { labelButtons, listenToButtons } from "./buttons.js";
import { canvas, element, isTouched, room } from "./elements.js";
import { listenToKeys, placeFocus } from "./keys.js";
import { listenToMessage, warn } from "./message.js";
import { listenToPointer } from "./pointer.js";
import { bringIntoSight, fit } from "./screen.js";
import { speak } from "./speech.js";
import { keepTabState, readTabState } from "./tab-state.js";

/** The viewer has every other message, but it has not started. */
const CANNOT_START =
  "This browser cannot run the page; try a newer one. 이 브라우저에서는 실행할 수 없습니다. 최신 브라우저를 쓰세요.";

function unpackProgram() {
  const text = atob(element("program", HTMLScriptElement).text);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const program = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

function run() {
  const prefersLight = matchMedia("(prefers-color-scheme: light)").matches;
  const fragment = location.hash.slice(1);
  const page = new Page(fragment, readTabState(), [...navigator.languages], prefersLight);
  // It is fetched now, as a viewer that has crashed cannot be asked.
  const crashed = words("crashed");
  addEventListener("error", ({ error }) => error && warn(crashed));

  let timer = 0;
  // Edits that have come back are under a new draft, which the tab's state must name.
  let isUsed = page.is_unsaved();
  function update(movesAddress = true) {
    if (page.update()) {
      labelButtons(page);
      placeFocus(page);
      speak(page);
      const row = page.row_with_news();
      if (row !== undefined) bringIntoSight(row);
      if (movesAddress) followScreen(page);
      isUsed ||= movesAddress;
    }
    clearTimeout(timer);
    const wait = page.longest_wait();
    if (wait === undefined) return;
    timer = window.setTimeout(() => {
      page.work();
      update();
    }, wait);
  }

  listenToMessage();
  listenToKeys(page, update);
  listenToPointer(page, update);
  listenToButtons(page, update);
  listenToAddress(page);
  /** Says whether it is safe to leave. A page that was not used opens the same way again. */
  const keep = () => {
    const isKept = !isUsed || keepTabState(page);
    return page.keep_edits() && (isKept || !page.is_unsaved());
  };
  addEventListener("beforeunload", (event) => keep() || event.preventDefault());
  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", keep);
  addEventListener("storage", () => page.mend_progress());

  canvas.focus();
  // The buttons take their room once they have their words.
  labelButtons(page);
  const resize = () => {
    const { columns, rows } = fit();
    page.resize(columns, rows, isTouched.matches);
    // A link that could not be opened stays in the address until the user does something.
    update(false);
  };
  new ResizeObserver(resize).observe(room);
  isTouched.addEventListener("change", resize);
}

try {
  await load({ module_or_path: unpackProgram() });
  run();
} catch (error) {
  warn(CANNOT_START);
  throw error;
}
