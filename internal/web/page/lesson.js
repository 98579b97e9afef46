// Lists of steps for Learn: a whole solution, or all that one position allows.

import { call, choices } from "./api.js";
import { obstacleOf, plural, ratingText } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Step } from "./types.js" */

/**
 * @typedef {object} Lesson
 * @property {Step[]} steps
 * @property {string} summary
 * @property {{title: string, text: string, grid?: string}} [ending] what follows the steps
 */

/** Past this rating a step can take minutes, so it is tried only if time allows. */
const quickRating = 9.4;

/** @param {string} title @param {string} text @returns {Lesson} */
const noSteps = (title, text) => ({ steps: [], summary: "", ending: { title, text } });

/** @param {Game} game @param {string} path @param {AbortSignal} signal @returns {Promise<Lesson>} */
export async function wholeSolution(game, path, signal) {
  let answer = await call("explain", { ...game.puzzle, path, max: quickRating }, signal);
  if (answer.status !== "unique") return noSteps("No explanation", obstacleOf(answer));
  if (answer.rating.exceeded) {
    const whole = await call("explain", { ...game.puzzle, path }, signal);
    if (whole.status === "unique") answer = whole;
  }
  const { steps, rating, solution } = answer;
  const { technique_titles: titles } = await choices(signal);
  const summary = path === "explainer" ? ratingText(rating, titles) : await standardRating(game, signal);
  if (rating.exceeded) {
    const text = `The next step rates above ${quickRating}, and was not found in the time allowed.`;
    return { steps, summary, ending: { title: "Out of time", text } };
  }
  const text = `It took ${plural(steps.length, "step")}, and not one was a guess.`;
  return { steps, summary, ending: { title: "Solved", text, grid: solution ?? "" } };
}

/** A puzzle has one rating, whichever path is shown. @param {Game} game @param {AbortSignal} signal */
async function standardRating(game, signal) {
  const rating = await call("rate", { ...game.puzzle, max: quickRating, timeout: 2 }, signal);
  return rating.status === "unique" ? ratingText(rating) : "";
}

/**
 * @param {Game} game @param {{entries: string, marks: string}} position @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
export async function openSteps(game, position, signal) {
  const answer = await call("steps", { ...game.puzzle, ...position }, signal);
  const { status, steps, mistake } = answer;
  if (status !== "unique") return noSteps("No steps", obstacleOf(answer));
  if (mistake) return noSteps("A mistake comes first", mistake.text);
  if (steps.length === 0) return noSteps("No steps", "No step is open here.");
  return { steps, summary: `${plural(steps.length, "step")} open here, easiest first` };
}
