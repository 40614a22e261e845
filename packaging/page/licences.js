// The licence notices of the crates that are compiled into the page.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

/** @param {string} command */
function cargo(command) {
  return execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
}

/**
 * Where a crate offers a choice that includes MIT, we take MIT.
 * @param {{manifest_path: string, license: string}} crate
 */
function notices({ manifest_path, license }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copyright|notice)/i.test(name));
  const hasMit = files.some((name) => /mit/i.test(name));
  const taken = files.filter((name) => !(hasMit && /apache/i.test(name)));
  const texts = taken.map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.length > 0 ? texts : [`Under the licence ${license}.`];
}

export function licences() {
  const used = cargo(`tree --locked --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
  const { packages } = JSON.parse(
    cargo(`metadata --locked --format-version 1 --filter-platform ${TARGET}`),
  );
  /** @type {Map<string, string[]>} */
  const owners = new Map();
  for (const crate of packages) {
    if (`\n${used}`.includes(`\n${crate.name} v${crate.version}`)) {
      for (const text of notices(crate)) {
        owners.set(text, [...(owners.get(text) ?? []), crate.name]);
      }
    }
  }
  const sections = [...owners].map(([text, names]) => `== ${names.join(", ")}\n\n${text}`);
  const rust = "== Rust's standard library\n\nCopyright The Rust Project Contributors, under MIT.";
  return [...sections, rust].join("\n\n");
}
