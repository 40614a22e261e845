// Puts the program, its JavaScript, its style and the licences into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";

/** @param {string} path */
function bundle(path) {
  const built = buildSync({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return built.outputFiles[0].text;
}

const script = bundle("src/main.js");
const scriptHash = createHash("sha256").update(script).digest("base64");
const program = gzipSync(readFileSync("generated/mirrorbeam_bg.wasm"), { level: 9 });

/** @type {Record<string, string>} */
const parts = {
  // The browser itself sees to it that the page reaches no network, and runs no script but this one.
  policy: `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}' 'wasm-unsafe-eval'">`,
  style: `<style>${bundle("src/page.css")}</style>`,
  licences: licences().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  program: `<script type="application/gzip" id="program">${program.toString("base64")}</script>`,
  script: `<script type="module">${script}</script>`,
};

const template = readFileSync("src/index.html", "utf8");
writeFileSync(
  process.argv[2],
  template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
);
