// Learn: the explanation of the game in hand, a step at a time.

import { Task } from "./api.js";
import { Board, look } from "./board.js";
import { enable, find, onClick, setText } from "./dom.js";
import { openSteps, wholeSolution } from "./lesson.js";
import { takePractice } from "./practice.js";
import { isRoutine, proof, stepPicture, stepTitle } from "./step.js";
import { parseGrid } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Source } from "./hand.js" */
/** @import { Lesson } from "./lesson.js" */

export class Learn {
  #board = new Board(find("#learn-board"), "The step", true);
  #list = find("#step-list", HTMLSelectElement);
  #view = find("#learn-view", HTMLSelectElement);
  #task = new Task();

  /** @type {Game | undefined} */ #game;
  /** @type {Lesson | undefined} */ #lesson;
  #index = 0;

  /**
   * The last whole solution and the place in it, to come back to.
   * @type {{path: string, lesson: Lesson, index: number} | undefined}
   */
  #bookmark;

  /** @param {(source: Source, label: string) => unknown} play */
  constructor(play) {
    onClick("#learn-back", () => this.#turnTo(this.#index - 1));
    onClick("#learn-next", () => this.#turnTo(this.#index + 1));
    onClick("#learn-hard", () => this.#turnTo(this.#nextNotable()));
    onClick("#learn-practice", async () => {
      const source = await takePractice(this.#lesson?.steps[this.#index]?.technique);
      if (source) play(source, "Finding a puzzle that needs it…");
    });
    this.#list.addEventListener("change", () => this.#turnTo(this.#list.selectedIndex));
    this.#view.addEventListener("change", () => this.#load());
  }

  /** @param {Game | undefined} game */
  show(game) {
    const isNew = game !== this.#game;
    this.#game = game;
    if (isNew) this.#bookmark = undefined;
    if (isNew && this.#view.value === "here") this.#view.value = "player";
    if (isNew || !this.#lesson || this.#view.value === "game") this.#load();
  }

  hide() {
    this.#task.cancel();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (turn && !event.altKey && !event.metaKey) this.#turnTo(this.#index + turn);
  }

  #load() {
    const game = this.#game;
    if (!game) return;
    this.#task.run(async (signal) => {
      this.#lesson = undefined;
      this.#list.replaceChildren();
      this.#showGrid(game, game.givens);
      setText("#learn-rules", game.layout.description);
      setText("#learn-rating", "");
      this.#say("Working it out…", "");
      const giveUp = () => this.#lesson ?? this.#say("No steps", "The work did not finish.");
      signal.addEventListener("abort", giveUp);
      try {
        await this.#fetch(game, signal);
      } catch (error) {
        if (!signal.aborted) giveUp();
        throw error;
      }
    }, "Working out the steps…");
  }

  /** @param {Game} game @param {AbortSignal} signal */
  async #fetch(game, signal) {
    const view = this.#view.value;
    const step = this.#bookmark?.lesson.steps[this.#bookmark.index];
    if (view === "game") return this.#begin(await openSteps(game, game.progress, signal), 0);
    if (view === "here") {
      const entries = step?.grid ?? this.#bookmark?.lesson.ending?.grid ?? "";
      return this.#begin(await openSteps(game, { entries, marks: step?.candidates ?? "" }, signal), 0);
    }
    if (this.#bookmark?.path !== view) {
      this.#bookmark = { path: view, lesson: await wholeSolution(game, view, signal), index: 0 };
    }
    this.#begin(this.#bookmark.lesson, this.#bookmark.index);
  }

  /** @param {Lesson} lesson @param {number} index */
  #begin(lesson, index) {
    this.#lesson = lesson;
    setText("#learn-rating", lesson.summary);
    this.#list.replaceChildren(...lesson.steps.map((step, i) => {
      const option = new Option(`${i + 1}. ${stepTitle(step)}`);
      option.classList.toggle("notable", !isRoutine(step));
      return option;
    }), ...(lesson.ending ? [new Option("The end")] : []));
    this.#turnTo(index);
  }

  /** @returns {number} the index of the next step that is not routine, or -1 */
  #nextNotable() {
    return this.#lesson?.steps.findIndex((step, i) => i > this.#index && !isRoutine(step)) ?? -1;
  }

  /** @param {number} index that of a step, or one more for the ending */
  #turnTo(index) {
    const [game, lesson] = [this.#game, this.#lesson];
    if (!game || !lesson || index < 0 || index >= this.#list.length) return;
    this.#index = index;
    this.#list.selectedIndex = index;
    if (this.#bookmark?.lesson === lesson) this.#bookmark.index = index;
    const { steps, ending } = lesson;
    const step = steps.at(index);
    if (step) {
      /** @param {number} [chain] */
      const draw = (chain) => this.#board.show(game.layout, stepPicture(game, step, chain));
      this.#say(`${index + 1} of ${steps.length} · ${stepTitle(step)}`, step.text, proof(step, draw));
      draw();
    } else if (ending) {
      this.#say(ending.title, ending.text);
      if (ending.grid) this.#showGrid(game, parseGrid(ending.grid));
    }
  }

  /** @param {Game} game @param {number[]} digits */
  #showGrid({ layout, givens }, digits) {
    this.#board.show(layout, { looks: digits.map((digit, cell) => look(digit, 0, givens[cell] > 0)) });
  }

  /** @param {string} title @param {string} text @param {Node[]} [controls] */
  #say(title, text, controls = []) {
    setText("#step-title", title);
    setText("#step-text", text);
    find("#step-proof").replaceChildren(...controls);
    enable("#learn-back", this.#lesson !== undefined && this.#index > 0);
    enable("#learn-next", this.#index + 1 < this.#list.length);
    enable("#learn-hard", this.#nextNotable() >= 0);
  }
}
