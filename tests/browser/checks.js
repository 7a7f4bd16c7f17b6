// @ts-check
// Uses the page as a reader would, then replaces the harness's body with the verdict.

/** @type {string[]} */
const failures = [];

/**
 * @param {string} claim
 * @param {unknown} holds
 */
function check(claim, holds) {
  if (!holds) failures.push(claim);
}

/** @param {string} id */
function pageIn(id) {
  const frame = /** @type {HTMLIFrameElement} */ (document.getElementById(id));
  return /** @type {Document} */ (frame.contentDocument);
}

/** @param {Document} page */
function visibleChapters(page) {
  return [...page.querySelectorAll("section")].filter((chapter) => chapter.checkVisibility());
}

/** @param {Document} page */
function checkStepping(page) {
  const chapters = [...page.querySelectorAll("section")];
  const shows = (/** @type {number} */ index) =>
    visibleChapters(page).length === 1 && visibleChapters(page)[0] === chapters.at(index);
  const click = (/** @type {string} */ id) => page.getElementById(id)?.click();
  const press = (/** @type {string} */ key, altKey = false) =>
    page.body.dispatchEvent(new KeyboardEvent("keydown", { key, altKey, bubbles: true }));

  check("it opens on the puzzle", shows(0));
  press("ArrowLeft");
  check("nothing comes before the puzzle", shows(0));
  click("next");
  check("Next goes on", shows(1));
  press("ArrowRight");
  check("the right arrow goes on", shows(2));
  press("ArrowLeft", true);
  check("the browser's own shortcuts are left alone", shows(2));
  click("back");
  check("Back goes back", shows(1));
  press("End");
  press("ArrowRight");
  check("nothing comes after the solution", shows(-1));

  const menu = /** @type {HTMLSelectElement} */ (page.getElementById("chapter"));
  menu.selectedIndex = 3;
  menu.dispatchEvent(new Event("change"));
  check("the menu jumps", shows(3));
  click("all");
  check("All shows every chapter", visibleChapters(page).length === chapters.length);
}

/** @param {Document} page */
function checkFit(page) {
  const { scrollWidth, clientWidth } = page.documentElement;
  check("nothing scrolls sideways", scrollWidth <= clientWidth);
  for (const control of page.querySelectorAll("nav > *")) {
    const { left, right } = control.getBoundingClientRect();
    check("the controls are on the screen", left >= 0 && right <= clientWidth);
  }
  for (const picture of page.querySelectorAll("section > svg")) {
    check("pictures fill the width", picture.getBoundingClientRect().width > 0.85 * clientWidth);
    check("shared parts are drawn", picture.querySelector("use")?.getBBox().width);
  }
}

/** @param {Document} page */
function checkReading(page) {
  const count = page.querySelectorAll("section").length;
  check("without scripts every chapter shows", count > 2 && visibleChapters(page).length === count);
  check("without scripts there are no controls", !page.querySelector("nav")?.checkVisibility());
}

addEventListener("load", () => {
  try {
    checkStepping(pageIn("scripted"));
    checkFit(pageIn("scripted"));
    checkReading(pageIn("unscripted"));
  } catch (error) {
    failures.push(String(error));
  }
  document.body.textContent = [...new Set(failures)].join("; ") || "passed";
});
