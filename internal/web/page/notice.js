// The notices at the foot of the page, and what is said only to screen readers.

import { button, element, find } from "./dom.js";
import { sentence } from "./words.js";

/** @typedef {Record<string, () => unknown>} Actions buttons, by their labels */

/** Work that ends sooner than this, in milliseconds, goes unmentioned. */
const quickWork = 400;
const readingTime = 10_000;

/** There is one piece of news or one error at a time. Work in progress keeps its own notice. */
let news = element("div");

/** @param {string} text */
export function speak(text) {
  find("#spoken").textContent = text;
}

/** @param {string} text @param {Actions} actions */
function show(text, actions) {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, () => {
    notice.remove();
    action();
  }));
  const notice = element("div", {}, element("p", {}, text), element("span", {}, ...buttons));
  find("#notice").prepend(notice);
  speak(text);
  return notice;
}

/** @param {string} text @param {Actions} actions */
function replaceNews(text, actions) {
  news.remove();
  news = show(text, { ...actions, OK() {} });
  return news;
}

/** News goes once it has been read, or the user has gone on. @param {string} text @param {Actions} [actions] */
export function showNews(text, actions = {}) {
  const notice = replaceNews(text, actions);
  const remove = () => notice.matches(":focus-within") || notice.remove();
  setTimeout(() => notice.matches(":hover") || remove(), readingTime);
  find("main").addEventListener("click", remove, { capture: true, once: true });
  find("#tabs").addEventListener("click", remove, { capture: true, once: true });
}

/**
 * @param {unknown} error @param {Actions} [actions]
 * @returns {() => void} takes the notice down
 */
export function showError(error, actions = {}) {
  const notice = replaceNews(sentence(error instanceof Error ? error.message : String(error)), actions);
  return () => notice.remove();
}

/**
 * @param {string} label @param {() => void} stop
 * @returns {() => void} to be called when the work ends
 */
export function showProgress(label, stop) {
  /** @type {HTMLElement | undefined} */
  let notice;
  const timer = setTimeout(() => (notice = show(label, { Stop: stop })), quickWork);
  return () => {
    clearTimeout(timer);
    notice?.remove();
  };
}
