// @ts-check
// Shows one chapter at a time. Without this script the page shows them all.

const chapters = [...document.querySelectorAll("section")];
const back = /** @type {HTMLButtonElement} */ (document.getElementById("back"));
const next = /** @type {HTMLButtonElement} */ (document.getElementById("next"));
const menu = /** @type {HTMLSelectElement} */ (document.getElementById("chapter"));
const all = /** @type {HTMLInputElement} */ (document.getElementById("all"));

/** @param {number} index */
function show(index) {
  const current = chapters[index];
  if (!current) return;
  for (const chapter of chapters) chapter.classList.toggle("current", chapter === current);
  document.body.classList.toggle("stepping", !all.checked);
  menu.selectedIndex = index;
  back.disabled = index === 0;
  next.disabled = index === chapters.length - 1;
  if (all.checked) current.scrollIntoView();
  else scrollTo(0, 0);
}

/** @param {number} index */
function goTo(index) {
  const chapter = chapters[index];
  if (!chapter) return;
  show(index);
  try {
    history.replaceState(null, "", `#${chapter.id}`);
  } catch {
    // An embedded page may not change its address.
  }
}

function followAddress() {
  const target = document.getElementById(location.hash.slice(1));
  show(Math.max(0, chapters.findIndex((chapter) => chapter.contains(target))));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
    target.scrollIntoView();
  }
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  /** @type {Partial<Record<string, number>>} */
  const destinations = {
    ArrowLeft: menu.selectedIndex - 1,
    ArrowRight: menu.selectedIndex + 1,
    Home: 0,
    End: chapters.length - 1,
  };
  const index = destinations[event.key];
  if (index === undefined) return;
  event.preventDefault();
  goTo(index);
}

menu.append(...chapters.map((chapter) => new Option(chapter.querySelector("h2")?.textContent ?? "")));
back.addEventListener("click", () => goTo(menu.selectedIndex - 1));
next.addEventListener("click", () => goTo(menu.selectedIndex + 1));
menu.addEventListener("change", () => goTo(menu.selectedIndex));
all.addEventListener("change", () => show(menu.selectedIndex));
addEventListener("keydown", followKey);
addEventListener("hashchange", followAddress);
document.querySelector("main")?.setAttribute("aria-live", "polite");
document.querySelector("nav")?.removeAttribute("hidden");
followAddress();
