// Digits, cells and counts as text. A set of digits is a number, with bit d-1 for digit d.

const symbols = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit 0 is a blank */
export const symbolOf = (digit) => symbols.charAt(digit);

/** @param {string} symbol @returns {number} -1 if it is not a digit or "." */
export const digitOf = (symbol) => (symbol.length === 1 ? symbols.indexOf(symbol.toUpperCase()) : -1);

/** @param {number} digit */
export const only = (digit) => (digit > 0 ? 1 << (digit - 1) : 0);

/** @param {number} count @returns {number[]} from 0 */
export const range = (count) => [...Array(count).keys()];

/** @param {number} set */
export const digitsIn = (set) => range(symbols.length).filter((digit) => set & only(digit));

/** @param {number} set */
export const symbolsIn = (set) => digitsIn(set).map(symbolOf).join("");

/** @param {string} text symbols in any order, and blanks */
export const parseSet = (text) => [...text].reduce((set, symbol) => set | only(digitOf(symbol)), 0);

/** @param {number[]} digits */
export const gridText = (digits) => digits.map(symbolOf).join("");

/** @param {string} text */
export const parseGrid = (text) => [...text].map(digitOf);

/**
 * Writes sets as the API takes them: a slot for each digit of each cell.
 * @param {number[]} sets @param {number} size
 */
export function slotsText(sets, size) {
  return gridText(sets.flatMap((set) => range(size).map((i) => (set & only(i + 1) ? i + 1 : 0))));
}

/** @param {string} text @param {number} size */
export function parseSlots(text, size) {
  return range(size * size).map((cell) => parseSet(text.slice(cell * size, (cell + 1) * size)));
}

/** @param {number} cell @param {number} size */
export const cellName = (cell, size) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** @param {string} name such as "r4c5" @param {number} size */
export function parseCell(name, size) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * size + column - 1;
}

/** @param {string} text */
export const capitalised = (text) => (/^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

/** @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?…]$/.test(text) ? "" : ".");

/** @param {number} count @param {string} one @param {string} [many] */
export const plural = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {number} seconds */
export function clockText(seconds) {
  const time = new Date(seconds * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? time.replace(/^0/, "") : `${Math.floor(seconds / 3600)}:${time}`;
}

/** @param {import("./types.js").Rating} rating @param {Record<string, string>} [titles] to name its hardest step */
export function ratingText({ level, er, hardest = "", exceeded }, titles = {}) {
  const figure = `${capitalised(level)}, rated ${er.toFixed(1)}${exceeded ? " or more" : ""}`;
  return titles[hardest] ? `${figure}: ${titles[hardest]}` : figure;
}

/** @type {Record<string, string>} */
const obstacles = {
  none: "This puzzle has no solution.",
  multiple: "This puzzle has more than one solution.",
  unknown: "This puzzle took too long to work out.",
};

/** Says why a puzzle has no hint, rating or explanation. @param {import("./types.js").Verdict} verdict */
export function obstacleOf({ status, message }) {
  return status === "unknown" && message ? sentence(message) : obstacles[status];
}
