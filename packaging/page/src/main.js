// Starts the viewer, and keeps it going.

import load, { Page, words } from "../generated/mirrorbeam.js";
import { listenToAddress, setAddressSoon } from "./address.js";
import { warn } from "./browser.js";
import { labelButtons, listenToButtons } from "./buttons.js";
import { canvas, element, room } from "./elements.js";
import { listenToKeys, listenToPointer, placeFocus } from "./input.js";
import { fit } from "./screen.js";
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
      if (movesAddress) setAddressSoon(page);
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

  listenToKeys(page, update);
  listenToPointer(page, update);
  listenToButtons(page, update);
  listenToAddress();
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
  new ResizeObserver(() => {
    const { columns, rows } = fit();
    page.resize(columns, rows);
    // A link that could not be opened stays in the address until the user does something.
    update(false);
  }).observe(room);
}

try {
  await load({ module_or_path: unpackProgram() });
  run();
} catch (error) {
  warn(CANNOT_START);
  throw error;
}
