// Loaded before a solution, to make this computer look like the judge: Linux, in the root folder.
const fs = require("fs");

// Windows has no /dev/stdin, so whatever opens it gets a copy of the input.
if (process.platform === "win32") {
  const { readFileSync, writeFileSync } = fs;
  let copy;
  const real = (path) => {
    if (!["/dev/stdin", "dev/stdin", "./dev/stdin"].includes(path)) return path;
    if (!copy) {
      copy = `${__dirname}/stdin-${process.pid}`;
      writeFileSync(copy, readFileSync(0));
    }
    return copy;
  };
  const redirect = (module, names) => {
    for (const name of names) {
      const plain = module[name];
      module[name] = (path, ...rest) => plain(real(path), ...rest);
    }
  };
  redirect(fs, ["createReadStream", "open", "openSync", "readFile", "readFileSync"]);
  redirect(fs.promises, ["open", "readFile"]);
}

// Solutions ask for the platform to tell the judge from the learner's own computer.
Object.defineProperty(process, "platform", { value: "linux" });
