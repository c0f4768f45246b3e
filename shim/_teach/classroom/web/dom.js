// Small helpers. All that a learner wrote reaches the page through `make`, and so as text.

export const byId = (id) => document.getElementById(id);

export function make(tag, className = "", ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (label, onclick, className = "") =>
  Object.assign(make("button", className, label), { type: "button", onclick });

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const hex = (byte) => byte.toString(16).padStart(2, "0");

const SIGNS = { good: "✓", error: "✗", warning: "!", plain: "i" };

export const notice = (kind, ...children) =>
  make("div", `notice ${kind}`, make("b", "sign", SIGNS[kind]), make("div", "", ...children));

/** Gives the children of `group` one stop of the Tab key, and moves among them with the arrows. */
export function withArrows(group) {
  group.addEventListener("keydown", (event) => {
    const items = [...group.children];
    const at = items.indexOf(event.target);
    const keys = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1 };
    const to = { ...keys, Home: 0, End: items.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    items[to]?.focus();
  });
  group.addEventListener("focusin", (event) => {
    for (const item of group.children) item.tabIndex = item === event.target ? 0 : -1;
  });
}

/** Gives a function that shows the panel of an id. */
export function tabs(list, onShown = () => {}) {
  const panelOf = (tab) => tab.getAttribute("aria-controls");
  const mark = (id) => {
    for (const tab of list.children) {
      const isShown = panelOf(tab) === id;
      tab.setAttribute("aria-selected", isShown);
      tab.tabIndex = isShown ? 0 : -1;
      byId(panelOf(tab)).hidden = !isShown;
    }
  };
  const show = (id) => {
    if (!byId(id).hidden) return;
    mark(id);
    onShown(id);
  };
  for (const tab of list.children) tab.onclick = tab.onfocus = () => show(panelOf(tab));
  withArrows(list);
  mark(panelOf(list.children[0]));
  return show;
}

/** Scrolls only this box, and only if the item is out of its view. */
export function scrollWithin(box, item) {
  if (!item) return;
  const [outer, inner] = [box, item].map((element) => element.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - 4;
}

export function copyButton(element, textOf) {
  const label = element.textContent;
  element.onclick = async () => {
    try {
      await navigator.clipboard.writeText(textOf());
      element.textContent = "✓ Copied";
      setTimeout(() => (element.textContent = label), 2000);
    } catch {
      prompt("Copy this:", textOf()); // plain HTTP has no clipboard
    }
  };
}
