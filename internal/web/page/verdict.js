// What the engine makes of a draft: its solutions, its faults and its rating.

import { call, choices, Task } from "./api.js";
import { enable, find, onClick, setText } from "./dom.js";
import { only, parseCell, plural, ratingText, sentence, symbolOf } from "./words.js";

/** @import { Look } from "./board.js" */
/** @import { Candidate, Constraint, Puzzle, Report } from "./types.js" */
/** @typedef {{title: string, tone?: string, tag?: string}} Heading the tag is for the cells that a check names */

/** @type {Record<string, Heading>} */
const headings = {
  none: { title: "No solution", tone: "bad", tag: "wrong" },
  multiple: { title: "Several solutions", tag: "doubt" },
  unique: { title: "One solution", tone: "good" },
  ok: { title: "One solution", tone: "good" },
  "not-minimal": { title: "One solution", tone: "good", tag: "spare" },
  unknown: { title: "Too hard to tell in time" },
};

const mostCluesNamed = 4;

/** Says what is not needed. A clue is named by its first cell. @param {string[]} givens @param {Constraint[]} clues */
function spareText(givens, clues) {
  const starts = clues.slice(0, mostCluesNamed).map((clue) => clue.cells?.[0] ?? clue.kind);
  const places = `at ${starts.join(", ")}${clues.length > starts.length ? " and elsewhere" : ""}`;
  if (givens.length + clues.length === 1) {
    return `The ${clues.length > 0 ? `clue ${places}` : "ringed given"} is not needed.`;
  }
  const groups = [
    ...(givens.length > 0 ? [plural(givens.length, "ringed given")] : []),
    ...(clues.length > 0 ? [`${plural(clues.length, "clue")} ${places}`] : []),
  ];
  return `Any one of the ${groups.join(" and the ")} could go.`;
}

/** @param {Report} report */
function findings({ status, count, exact, cells = [], clues = [], fault = "" }) {
  switch (status) {
    case "multiple": {
      const solutions = `There are ${exact ? "" : "at least "}${plural(count, "solution")}.`;
      return `${solutions} They differ in ${plural(cells.length, "cell")}.`;
    }
    case "not-minimal":
      return spareText(cells, clues);
    case "ok":
      return "Every clue is needed.";
    default:
      return sentence(fault);
  }
}

/** @param {Candidate[]} givens */
function repairText(givens) {
  if (givens.length === 1) return `Set ${givens[0].cell} to ${symbolOf(givens[0].digit)}`;
  return `Set ${plural(givens.length, "given")} to leave one`;
}

export class Verdict {
  #task = new Task();
  #redraw;

  /** @type {Report | undefined} */ #report;
  /** @type {number[][]} */ #possible = []; // for each cell, the digits that some solution has
  #wantsMarks = find("#make-true", HTMLInputElement);

  /** @param {{redraw: () => void, repair: (givens: Candidate[]) => void}} listeners */
  constructor({ redraw, repair }) {
    this.#redraw = redraw;
    onClick("#repair", () => repair(this.#report?.repair ?? []));
  }

  /** Ends any check, and says something else. @param {string} title @param {string} text */
  say(title, text) {
    this.cancel();
    this.#forget();
    this.#tell({ title }, text);
  }

  /** Says that something failed, with a button to try again. @param {string} title @param {string} text */
  fail(title, text) {
    this.#tell({ title }, text);
    find("#make-retry").hidden = false;
  }

  cancel() {
    this.#task.cancel();
  }

  /** @param {Puzzle} puzzle */
  check(puzzle) {
    this.#forget();
    this.#task.run(async (signal) => {
      try {
        await this.#ask(puzzle, signal);
      } catch (error) {
        if (!signal.aborted) this.fail("Not checked", "The engine did not answer. Your draft is safe.");
        throw error;
      }
    });
  }

  /** Marks the true candidates, and the cells that the check names. @param {Look[]} looks @param {number} size */
  decorate(looks, size) {
    this.#possible.forEach((digits, cell) => {
      if (looks[cell].digit) return;
      looks[cell].marks = digits.reduce((set, digit) => set | only(digit), 0);
      looks[cell].roles = digits.length === 1 ? { [digits[0]]: "match" } : {};
    });
    const { status = "", cells = [], clues = [] } = this.#report ?? {};
    const inBrokenClues = status === "none" ? clues.flatMap((clue) => clue.cells ?? []) : [];
    for (const name of inBrokenClues) looks[parseCell(name, size)].tags.push("reason");
    for (const name of cells) looks[parseCell(name, size)].tags.push(headings[status].tag ?? "");
  }

  #forget() {
    this.#report = undefined;
    this.#possible = [];
  }

  /**
   * Asks the quickest question first, so that each answer shows as soon as it can.
   * @param {Puzzle} puzzle @param {AbortSignal} signal
   */
  async #ask(puzzle, signal) {
    this.#tell({ title: "Checking…" }, "");
    const { status } = await call("solve", puzzle, signal);
    this.#tell(headings[status], "");
    if (status === "unknown") return;
    if (status !== "none" && this.#wantsMarks.checked) {
      this.#possible = (await call("candidates", { ...puzzle, true: true }, signal)).candidates ?? [];
      this.#redraw();
    }

    const report = await call("check", { ...puzzle, minimal: true }, signal);
    if (report.status !== "unknown") {
      this.#report = report;
      this.#tell(headings[report.status], findings(report), report.repair);
      this.#redraw();
    }
    if (status !== "unique") return;
    setText("#verdict-rating", "Rating…");
    const rating = await call("rate", puzzle, signal);
    const { technique_titles: titles } = await choices(signal);
    setText("#verdict-rating", rating.status === "unique" ? ratingText(rating, titles) : "Too hard to rate");
  }

  /** @param {Heading} heading @param {string} text @param {Candidate[]} [repair] */
  #tell({ title, tone = "" }, text, repair = []) {
    find("#verdict").className = `card ${tone}`;
    setText("#verdict-title", title);
    setText("#verdict-echo", title);
    setText("#verdict-text", text);
    setText("#verdict-rating", "");
    setText("#repair", repairText(repair));
    find("#repair").hidden = repair.length === 0;
    find("#make-retry").hidden = true;
    for (const button of ["#make-play", "#save-pdf"]) enable(button, tone === "good");
  }
}
