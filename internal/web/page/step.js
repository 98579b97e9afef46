// A step of an explanation, drawn on the board and spelt out beside it.

import { look } from "./board.js";
import { element } from "./dom.js";
import { capitalised, digitOf, only, parseCell, parseGrid, parseSlots, plural } from "./words.js";

/** @import { Picture } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Candidate, ChainNode, Step } from "./types.js" */

const unitSingles = ["full-house", "hidden-single"];

/** The roles of the parts of a larger pattern, such as its colours, in turn. */
const setRoles = ["pattern", "support", "third", "fourth"];

/** Reports whether a step is a single, or as easy as the limits of a clue. @param {Step} step */
export const isRoutine = (step) => step.rating < 1.5 || [...unitSingles, "naked-single"].includes(step.technique);

/** @param {Step} step */
export const stepTitle = (step) => `${capitalised(step.name)} (${step.rating.toFixed(1)})`;

/**
 * Reports whether the digits alone show a single, so that pencil marks would only be in
 * the way. They do not if it rests on a candidate that an earlier step or a clue removed.
 * @param {Layout} layout @param {Step} step
 */
function isPlainToSee(layout, { technique, places, units = [], grid }) {
  if (!places || units.length === 0 || !unitSingles.includes(technique)) return false;
  const digits = parseGrid(grid);
  const isOpen = (/** @type {number} */ cell) =>
    !digits[cell] && ![...layout.peers[cell]].some((peer) => digits[peer] === places.digit);
  return layout.cellsOf(units[0]).filter(isOpen).length === 1;
}

/** A node may be a group of cells. @param {ChainNode} node @returns {Candidate[]} */
const membersOf = ({ cell, cells = [cell], digit }) => cells.map((member) => ({ cell: member, digit }));

/**
 * Returns the part that each candidate plays. A later role hides an earlier one.
 * @param {Step} step @param {ChainNode[]} nodes those that are drawn
 * @returns {[string, Candidate[]][]}
 */
function cast({ after = [], support = [], extras = [], pattern = [], sets = [], removes = [] }, nodes) {
  return [
    ["gone", after],
    ["third", nodes.flatMap((node) => node.set ?? [])],
    ["support", [...support, ...nodes.filter((node) => !node.true).flatMap(membersOf)]],
    ["pattern", [...pattern, ...nodes.filter((node) => node.true).flatMap(membersOf)]],
    ["support", extras],
    ...sets.map((set, i) => /** @type {[string, Candidate[]]} */ ([setRoles[i % setRoles.length], set])),
    ["removed", removes],
  ];
}

/** @param {Step} step @param {ChainNode[]} chain */
function linksOf({ form }, chain) {
  const links = chain.flatMap((to) => (to.from ?? []).map((from) => ({ from: chain[from], to, strong: to.true })));
  return form === "closed" ? [...links, { from: chain[chain.length - 1], to: chain[0], strong: false }] : links;
}

/**
 * Returns the candidates that the lines of a step's chains are about, with the numbers of those lines.
 * @param {Step} step @param {number} [chain]
 * @returns {(Candidate & {text: string})[]}
 */
function lineNumbers({ form, chains = [], details = [] }, chain) {
  if (form === "open" || form === "closed") { // a line is a strong link
    return chains[0].filter((node) => node.true).map(({ cell, digit }, i) => ({ cell, digit, text: String(i + 1) }));
  }
  const cases = details.join("\n").split(/\n(?=\(\d+\) Suppose)/);
  const lines = chain !== undefined && cases.length === chains.length ? cases[chain] : cases.join("\n");
  const drawn = chain === undefined ? chains.flat() : chains[chain];
  const statement = /^\((\d+)\) (?:Suppose that )?(r\d+c\d+) is (?:not )?(\w)/gm;

  const notes = new Map();
  for (const [, number, cell, symbol] of lines.matchAll(statement)) {
    const digit = digitOf(symbol);
    if (!drawn.some((node) => node.cell === cell && node.digit === digit)) continue;
    const earlier = notes.get(cell + symbol)?.text;
    notes.set(cell + symbol, { cell, digit, text: earlier ? `${earlier},${number}` : number });
  }
  return [...notes.values()];
}

/**
 * @param {Game} game @param {Step} step
 * @param {number} [chain] the only chain to draw
 * @returns {Picture}
 */
export function stepPicture({ layout, givens }, step, chain) {
  const { size } = layout;
  const isPlain = isPlainToSee(layout, step);
  const marks = parseSlots(isPlain ? "" : step.candidates, size);
  const looks = parseGrid(step.grid).map((digit, cell) => look(digit, marks[cell], givens[cell] > 0));
  const spot = (/** @type {Candidate} */ { cell, digit }) => ({ cell: parseCell(cell, size), digit });
  const chains = (step.chains ?? []).filter((_, i) => chain === undefined || i === chain);

  for (const [role, candidates] of isPlain ? [] : cast(step, chains.flat())) {
    for (const { cell, digit } of candidates.map(spot)) {
      if (looks[cell].digit) looks[cell].tags.push("reason");
      else looks[cell].marks |= only(digit);
      looks[cell].roles[digit] = role;
    }
  }
  const clues = (step.clues ?? []).map(({ cells = [] }) => cells.map((name) => parseCell(name, size)));
  const bases = (step.units ?? []).map((unit) => layout.cellsOf(unit));
  for (const cell of new Set([...bases, ...clues].flat())) looks[cell].tags.push("lit");

  if (step.places) {
    const { cell, digit } = spot(step.places);
    if (isPlain) {
      for (const other of looks) if (other.digit === digit) other.tags.push("same");
      looks[cell] = { digit, marks: 0, tags: ["placed"], roles: {} };
    } else {
      looks[cell].roles[digit] = "placed";
      looks[cell].tags.push("changed");
    }
  }
  const links = chains.flatMap((path) => linksOf(step, path));
  return {
    looks,
    bases,
    covers: (step.covers ?? []).map((unit) => layout.cellsOf(unit)),
    links: links.map(({ from, to, strong }) => ({ from: spot(from), to: spot(to), strong })),
    notes: lineNumbers(step, chain).map((note) => ({ ...spot(note), text: note.text })),
  };
}

/**
 * Returns the controls for a step's chains: which one to draw, and its statements.
 * @param {Step | undefined} step
 * @param {(chain: number | undefined) => void} choose
 */
export function proof(step, choose) {
  const { chains = [], details = [] } = step ?? {};
  const controls = [];
  if (chains.length > 1) {
    const options = chains.map((chain, i) => new Option(`Draw chain ${i + 1}: ${plural(chain.length, "statement")}`));
    const select = element("select", { "aria-label": "Chains to draw" }, new Option("Draw every chain"), ...options);
    select.addEventListener("change", () => choose(select.selectedIndex > 0 ? select.selectedIndex - 1 : undefined));
    controls.push(select);
  }
  if (details.length > 0) {
    const lines = element("pre", { tabindex: "0" }, details.join("\n"));
    controls.push(element("details", {}, element("summary", {}, "The chain in words"), lines));
  }
  return controls;
}
