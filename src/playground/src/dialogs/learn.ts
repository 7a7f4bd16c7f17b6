// The course, and each technique's lesson.

import type { Technique } from "hyper-sudoku";

import { LESSONS, STAGES, hasDrills, learned, nextLesson, rulesFor, setLearned } from "../course";
import { button, byId, make, onClick } from "../dom";
import { ask } from "../engine";
import { attempt } from "../panel";
import { word } from "../words";
import { openDialog, openViewer } from "./dialog";

const tick = byId("learned", HTMLInputElement);
let shown = "";

export function openLesson(id: string): Promise<void> {
  return attempt(async () => {
    const markup = await ask(word("play-finding-example"), "lessonViewer", id, { variant: rulesFor(id).variant });
    shown = id;
    tick.checked = learned().has(id);
    byId("practise", HTMLElement).style.visibility = hasDrills(id) ? "" : "hidden";
    openViewer("lesson-dialog", markup);
  });
}

function row({ id, name, rating, summary }: Technique): HTMLElement {
  const entry = button("", () => openLesson(id));
  entry.value = id;
  entry.append(make("b", {}, name), make("span", { className: "learned" }, word("play-learned")), rating.toFixed(1), make("small", {}, summary));
  return make("li", {}, entry);
}

/** The rows stay as they are, so that the one that opened a lesson gets the focus back. */
function showProgress(): void {
  const done = learned();
  for (const entry of byId("techniques", HTMLElement).querySelectorAll<HTMLButtonElement>("li button")) {
    entry.classList.toggle("is-learned", done.has(entry.value));
  }
  const count = LESSONS.filter(({ id }) => done.has(id)).length;
  byId("course-progress", HTMLElement).textContent = word("play-course-progress", { count, lessons: LESSONS.length });
  const next = nextLesson();
  Object.assign(byId("course-next", HTMLButtonElement), { hidden: !next, value: next?.id ?? "", textContent: word("play-course-next", { name: next?.name ?? "" }) });
}

export function setUpLearn(practise: (id: string) => unknown): void {
  const stages = STAGES.flatMap(({ title, lessons }) => [make("h3", {}, word(title)), make("ul", {}, ...lessons.map(row))]);
  byId("techniques", HTMLElement).append(...stages);
  onClick("learn", () => {
    showProgress();
    openDialog("learn-dialog");
  });
  onClick("course-next", () => openLesson(byId("course-next", HTMLButtonElement).value));
  onClick("practise", () => practise(shown));
  tick.addEventListener("change", () => {
    setLearned(shown, tick.checked);
    showProgress();
  });
}
