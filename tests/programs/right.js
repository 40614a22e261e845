// Fires whole rays, one layer of mirrors at a time.
const path = process.platform === "linux" ? "dev/stdin" : "./input.txt";
const rows = require("fs").readFileSync(path).toString().trim().split("\n").slice(1);

const lasers = rows.flatMap((row, r) => [...row].flatMap((cell, c) => (cell === "C" ? [[r, c]] : [])));
const seen = rows.map(() => []);
let layer = [lasers[0]];
let mirrors = -1;
while (!seen[lasers[1][0]][lasers[1][1]]) {
  const next = [];
  for (const [row, col] of layer) {
    for (const [down, right] of [[-1, 0], [0, -1], [1, 0], [0, 1]]) {
      for (let r = row, c = col; ((rows[r] || "")[c] || "*") !== "*"; r += down, c += right) {
        if (!seen[r][c]) next.push([r, c]);
        seen[r][c] = true;
      }
    }
  }
  layer = next;
  mirrors += 1;
}
console.log(mirrors);
