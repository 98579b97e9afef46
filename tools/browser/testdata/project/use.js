// Uses the installed module. The arguments are the names of the API's routes.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { load, SudokuError } from "sudoku-engine";

const puzzle = "1.....2..3.....4";
const solution = "1243342143122134";
const endless = { puzzle: ".".repeat(256), limit: 0 };

const sudoku = await load({ threads: 2 });
assert.deepEqual(Object.keys(sudoku), [...process.argv.slice(2), "close"]);

const answers = await Promise.all(Array.from({ length: 50 }, () => sudoku.solve({ puzzle })));
for (const answer of answers) assert.deepEqual(answer, { puzzle, status: "unique", solution });
assert.equal((await sudoku.solve({ file: gzipSync(puzzle) })).solution, solution);
assert.equal(JSON.parse(await sudoku.convert({ puzzle, title: "Thé" })).title, "Thé");
await assert.rejects(sudoku.solve({ puzzle: "123" }), SudokuError);
await assert.rejects(sudoku.solve({ puzzle: "123" }), { code: "bad_puzzle" });
assert.equal((await sudoku.count({ ...endless, timeout: 0.2 })).status, "unknown");

// Large puzzles have a hash of their own here. A grid without symmetry leaves another class for each cell.
const grid = (await sudoku.generate({ size: 10, solved: true, seed: 1 })).solution;
assert.equal((await sudoku.nearby({ puzzle: grid, remove: 1, add: 0, distinct: true })).results.length, 100);

// Two fill the threads and a third waits. All three end, and their places come free.
const signal = AbortSignal.timeout(200);
await Promise.all([1, 2, 3].map(() => assert.rejects(sudoku.count(endless, { signal }), { name: "TimeoutError" })));
assert.equal((await sudoku.solve({ puzzle })).solution, solution);

const cut = sudoku.count(endless);
sudoku.close();
await assert.rejects(cut, { code: "engine" });
await assert.rejects(sudoku.solve({ puzzle }), { code: "engine" });
await assert.rejects(load({ wasm: "missing.wasm" }), { code: "engine" });
