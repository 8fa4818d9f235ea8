// Results and documents, as the engine gives them.

import type { Block, Face, Outcome, Page, Result, Step } from "../messages.js";
import { make } from "./dom.js";

/** A verdict longer than this is a story, and would not fit in large type. */
const longestLarge = 100;

function drawFace(face: Face): HTMLElement {
  if (face.scores) {
    return make("b", "die scores", face.text, make("span", "unseen", " scores"));
  }
  return face.dropped
    ? make("s", "die", face.text, make("span", "unseen", " dropped"))
    : make("span", "die", face.text);
}

function drawStep(step: Step): HTMLElement {
  const item = make("li", step.heads ? "heads" : "", make("span", "label", step.label));
  if (step.how !== "") {
    item.append(" ", make("span", "aside", step.how));
  }
  const thrown = make("div", "");
  for (const face of step.faces) {
    thrown.append(drawFace(face), " ");
  }
  thrown.append(make("strong", "", step.reading));
  item.append(thrown);
  return item;
}

export function drawWorking(steps: Step[]): HTMLElement {
  const working = make("ul", "working");
  working.setAttribute("aria-label", "The working");
  for (const step of steps) {
    working.append(drawStep(step));
  }
  return working;
}

function drawResult(result: Result): HTMLElement {
  return make(
    "article",
    "",
    make("h2", "aside", result.heading),
    make("p", result.verdict.length > longestLarge ? "verdict" : "verdict large", result.verdict),
    make("p", "hint", result.hint),
    ...result.remarks.map((remark) => make("p", "aside", remark)),
    drawWorking(result.steps),
  );
}

function drawTable(rows: string[][], hasHeader: boolean): HTMLElement {
  const table = make("table", "");
  rows.forEach((cells, place) => {
    if (cells.some((cell) => cell !== "")) {
      table.insertRow().append(...cells.map((cell) => make(hasHeader && place === 0 ? "th" : "td", "", cell)));
    }
  });
  return make("div", "wide", table);
}

function drawBlock(block: Block): HTMLElement {
  if ("heading" in block) {
    return make("h3", "", block.heading);
  }
  if ("paragraph" in block) {
    return make("p", "", block.paragraph);
  }
  if ("card" in block) {
    return make("section", "", make("h3", "", block.card), drawTable(block.rows, false));
  }
  return drawTable(block.table, true);
}

export function drawPage(page: Page): HTMLElement {
  const article = make("article", "", ...(page.title === "" ? [] : [make("h2", "", page.title)]));
  for (const block of page.blocks) {
    article.append(drawBlock(block));
  }
  return article;
}

export function drawOutcome(outcome: Outcome): DocumentFragment {
  const all = new DocumentFragment();
  all.append(...outcome.results.map(drawResult), ...outcome.documents.map(drawPage));
  if (outcome.text !== "") {
    all.append(make("pre", "wide", outcome.text));
  }
  if (outcome.said !== "") {
    all.append(make("p", "", outcome.said));
  }
  return all;
}
