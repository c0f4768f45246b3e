// A lesson's page: its prose, its examples and its exercises.
import { addressOf } from "./address.js";
import { languageOf, mishaps } from "./bench.js";
import { button, byId, make, notice } from "./dom.js";
import { listing } from "./editor.js";
import { keep, recall } from "./saved.js";

const KINDS = { build: "Build", fix: "Fix", predict: "Predict" };

/** The site's maker rendered it from Markdown, and let no HTML through. */
const prose = (html) => Object.assign(make("div", "prose"), { innerHTML: html });
const folded = (title, ...content) => make("details", "", make("summary", "", title), ...content);
const keyOf = (lesson, part) => `${lesson.id}/${part.key}`;

/** An exercise that has changed since is not. */
const isSolved = (lesson, part) => recall(`solved ${keyOf(lesson, part)}`) === part.version;

function listed(code) {
  const language = languageOf((each) => each in code);
  return listing(code[language], language);
}

/** For each exercise, whether it is solved. */
export const marksOf = (lesson) =>
  lesson.parts.filter((part) => part.kind in KINDS).map((part) => isSolved(lesson, part));

export class LessonPage {
  #tasks = new Map(); // by the card that opens each

  /** `on` has `open(task, isAsked)` and `solved()`. */
  constructor(lesson, following, runner, on) {
    Object.assign(this, { lesson, runner, on });
    let examples = 0;
    const parts = lesson.parts.map((part) => {
      if (part.kind === "prose") return prose(part.html);
      return part.kind === "example" ? this.#example(part, ++examples) : this.#exercise(part);
    });
    const next = following && Object.assign(make("a", "next", `Next: ${following.title} →`), { href: addressOf(following.id) });
    byId("lesson").replaceChildren(make("h1", "", lesson.title), ...parts, next ?? "");
    byId("lesson").scrollTop = 0;
  }

  /** Opens what was open last. A prediction is never the first, since that would give it away. */
  resume() {
    const cards = [...this.#tasks.keys()];
    const last = cards.find((card) => this.#tasks.get(card).key === recall(`open ${this.lesson.id}`));
    const card = last ?? cards.find((each) => !each.classList.contains("predict"));
    if (card) this.#open(card, false);
    return Boolean(card);
  }

  #open(chosen, isAsked = true) {
    for (const card of this.#tasks.keys()) card.ariaCurrent = card === chosen;
    keep(`open ${this.lesson.id}`, this.#tasks.get(chosen).key);
    this.on.open(this.#tasks.get(chosen), isAsked);
  }

  #opener(card, label, task, className) {
    this.#tasks.set(card, { ...task, isBuiltIn: this.lesson.isBuiltIn });
    return button(label, () => this.#open(card), className);
  }

  #example(part, number) {
    const card = make("div", "card example", listed(part.code));
    const task = { key: keyOf(this.lesson, part), title: `Example ${number}`, start: part.code };
    card.append(this.#opener(card, "Try it", task));
    return card;
  }

  #exercise(part) {
    const key = keyOf(this.lesson, part);
    const badge = make("span", "badge", "✓ Solved");
    badge.hidden = !isSolved(this.lesson, part);
    const heading = make("h2", "", make("span", "kind", KINDS[part.kind]), " ", part.title, " ", badge);
    const card = make("section", `card exercise ${part.kind}`, heading, prose(part.html));
    card.dataset.anchor = part.anchor;
    const judge = async (given, language) => {
      const { kind, isExact } = part;
      const solutionLanguage = "python" in part.solution ? "python" : "java";
      const release = this.lesson.release ?? byId("release").value;
      const { isBuiltIn } = this.lesson;
      const request = { given, kind, solution: part.solution[solutionLanguage], isExact, release, isBuiltIn, language, solutionLanguage };
      const reply = (await this.runner.ask("check", request, null, `check ${key}`)) ?? {};
      if (!reply.reasons) return mishaps(reply);
      if (reply.reasons.length) return [notice("error", make("b", "", "Not yet. "), reply.reasons.join(" "))];
      keep(`solved ${key}`, part.version);
      badge.hidden = false;
      this.on.solved();
      return [notice("good", make("b", "", "Right. "), prose(part.why))];
    };
    const task = { key, title: `${KINDS[part.kind]}: ${part.title}` };
    const hint = part.hint ? folded("Hint", prose(part.hint)) : "";
    if (part.kind === "predict") {
      const watch = this.#opener(card, "Watch it run", { ...task, start: part.solution });
      card.append(listed(part.solution), ...prediction(key, judge), hint, folded("Answer", prose(part.why), watch));
    } else {
      const start = this.#opener(card, "Open in the editor", { ...task, start: part.start, judge }, "main");
      card.append(start, hint, folded("A solution", listed(part.solution), prose(part.why)));
    }
    return card;
  }
}

function prediction(key, judge) {
  const verdict = Object.assign(make("div"), { ariaLive: "polite" });
  const input = Object.assign(make("input"), {
    value: recall(`guess ${key}`) ?? "",
    placeholder: "The bytes, in hex",
    ariaLabel: "The bytes, in hex",
    spellcheck: false,
    autocapitalize: "off",
    oninput: () => (keep(`guess ${key}`, input.value), verdict.replaceChildren()),
  });
  const form = make("form", "row", input, make("button", "main", "Check"));
  let turns = 0;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const [guess, turn] = [input.value, ++turns];
    verdict.replaceChildren(notice("plain", "Checking…"));
    const notices = await judge(guess);
    if (turn !== turns || guess !== input.value) return;
    verdict.replaceChildren(...notices);
    verdict.scrollIntoView({ block: "nearest" });
  };
  return [form, verdict];
}
