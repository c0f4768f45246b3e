// The code in the editor: runs it on each edit, steps through its calls, and has it checked.
import { button, byId, counted, make, notice } from "./dom.js";
import { Editor, LANGUAGES } from "./editor.js";
import { keep, recall, whenSavedElsewhere } from "./saved.js";

const UNSAVED = "This browser does not let the page save your work. Copy it before you leave.";

const savedAs = (task, language) => `${language === "java" ? "java" : "code"} ${task.key}`;

/** The chosen language, unless something is to be had only in the other. */
export const languageOf = (has) => [byId("language").value, ...Object.keys(LANGUAGES)].find(has);

/** The notices for a reply that is no answer. */
export function mishaps({ stopped, failure, broken }) {
  const words = [
    stopped && "Stopped. Your code is as you left it, and runs again when you edit it.",
    failure && `Python itself failed, and has started afresh: ${failure}`,
    broken,
  ];
  return words.filter(Boolean).map((text) => notice("warning", text));
}

export class Bench {
  #task; // {key, title, start by language}, and for an exercise `judge(code, language)`, which gives elements
  language;
  #isHeld = false;
  #isSaved = true;
  #isTakingIn = false; // another tab's edit, which must not be saved over its next one
  #steps = [];
  #stepsFit = false; // whether their places are those of the code as it is now

  /** `onLanguage` is called when the learner takes the advice to change it. */
  constructor(runner, inspector, onLanguage) {
    Object.assign(this, { runner, inspector, onLanguage });
    this.editor = new Editor(byId("editor"), {
      edit: () => this.#edited(),
      point: (offset) => this.#pointAt(offset),
      submit: () => this.#check(),
      complete: (before) => runner.ask("complete", { before, ...this.#setting }),
    });
    whenSavedElsewhere(() => this.#takeInOtherTab());
    byId("check").onclick = () => this.#check();
    byId("reset").onclick = () => (this.editor.code = this.#task.start[this.language] ?? "");
    byId("allow").onclick = () => {
      this.#hold(false);
      this.#edited();
      this.editor.view.focus();
    };
    const slider = byId("step");
    slider.oninput = () => this.#stepTo(slider.valueAsNumber);
    byId("back").onclick = () => (slider.stepDown(), slider.oninput());
    byId("forward").onclick = () => (slider.stepUp(), slider.oninput());
  }

  get #setting() {
    return { release: byId("release").value, isBuiltIn: this.#task.isBuiltIn, language: this.language };
  }

  /** Code from a link is not saved before it is allowed, or a reload would run it. */
  open(task) {
    this.language = languageOf((each) => each in task.start || recall(savedAs(task, each)) !== null) ?? byId("language").value;
    const saved = recall(savedAs(task, this.language));
    this.#task = task;
    this.#hold(Boolean(task.isFromLink) && saved === null);
    this.editor.open(saved ?? task.start[this.language] ?? "", this.language);
    const only = this.language === byId("language").value ? "" : ` (in ${LANGUAGES[this.language]} only)`;
    byId("task-title").textContent = task.title + only;
    byId("check").hidden = !task.judge;
    this.restart();
  }

  restart() {
    for (const id of ["verdict", "problems", "output"]) byId(id).replaceChildren();
    this.#steps = [];
    this.inspector.show(null);
    this.run();
  }

  /** Each edit is saved at once, so what is saved is the newest. Undo brings this tab's back. */
  #takeInOtherTab() {
    const saved = this.#task && !this.#isHeld ? recall(savedAs(this.#task, this.language)) : null;
    if (saved === null || saved === this.editor.code) return;
    this.#isTakingIn = true;
    this.editor.code = saved;
    this.#isTakingIn = false;
  }

  /** Moves the code to the language that it is in. What was there can be had back by Undo. */
  #switchTo(language) {
    const [task, code] = [this.#task, this.editor.code];
    keep(savedAs(task, language), recall(savedAs(task, language)) ?? task.start[language] ?? "");
    this.onLanguage(language);
    this.open(task);
    this.editor.code = code;
  }

  #hold(isHeld) {
    this.#isHeld = isHeld;
    byId("held").hidden = !isHeld;
  }

  #edited() {
    this.#stepsFit = false;
    byId("verdict").replaceChildren();
    if (!(this.#isHeld || this.#isTakingIn)) this.#isSaved = keep(savedAs(this.#task, this.language), this.editor.code);
    this.run();
  }

  async run() {
    if (this.#isHeld) return;
    const code = this.editor.code;
    const reply = await this.runner.ask("run", { code, ...this.#setting });
    if (!reply || code !== this.editor.code || byId("coding").hidden) return;
    this.#report(reply);
    byId("scene").classList.toggle("stale", !reply.steps);
    if (!reply.steps) return;
    [this.#steps, this.#stepsFit] = [reply.steps, true];
    byId("java").textContent = reply.java;
    byId("stepper").hidden = false;
    byId("step").max = reply.steps.length - 1;
    this.#show(reply.steps.length - 1, reply.scene);
    byId("comparison").textContent = reply.comparison;
  }

  #report(reply) {
    const { error, warnings = [], unrecorded, likelyLanguage: likely, output = "" } = reply;
    const problems = warnings.map((warning) => ({ ...warning, severity: "warning" }));
    if (error) problems.unshift({ ...error, severity: "error" });
    this.editor.mark(problems);
    byId("problems").replaceChildren(
      ...mishaps(reply),
      likely ? notice("plain", `This reads as ${LANGUAGES[likely]}. `, button(`Run it as ${LANGUAGES[likely]}`, () => this.#switchTo(likely))) : "",
      ...problems.map(({ severity, line, text }) => notice(severity, line && make("b", "", `Line ${line}: `), text)),
      unrecorded ? notice("plain", `The slider leaves out the last ${counted(unrecorded, "call")}.`) : "",
      this.#isSaved ? "" : notice("warning", UNSAVED),
    );
    byId("output").textContent = output;
  }

  #show(number, scene) {
    this.inspector.show(scene);
    byId("comparison").textContent = "";
    if (!scene) return;
    const { label, notes } = this.#steps[number];
    byId("step").value = number;
    byId("step").ariaValueText = byId("step-label").textContent = label;
    byId("step-count").textContent = `${number + 1} of ${this.#steps.length}`;
    byId("step-notes").textContent = notes.join(" · ");
  }

  async #stepTo(step) {
    const steps = this.#steps;
    const scene = await this.runner.ask("scene", { step });
    if (!scene?.nodes || steps !== this.#steps) return;
    this.#show(step, scene);
    this.inspector.lightSteps([step]);
    this.lightCalls([step]);
  }

  lightCalls(numbers) {
    const places = this.#stepsFit ? numbers.map((number) => this.#steps[number]?.place) : [];
    this.editor.light(places.filter(Boolean));
  }

  /** The innermost call there, which in a loop is several steps. */
  #pointAt(offset) {
    if (!this.#stepsFit) return;
    const widths = this.#steps.map(({ place }) => {
      const { from, to } = place ? this.editor.range(place) : {};
      return offset !== null && from <= offset && offset <= to ? to - from : Infinity;
    });
    const least = Math.min(...widths, Number.MAX_VALUE);
    const numbers = [...widths.keys()].filter((number) => widths[number] === least);
    this.inspector.lightSteps(numbers);
    queueMicrotask(() => this.lightCalls(numbers.slice(0, 1))); // the editor is in mid-update
  }

  async #check() {
    const [task, code] = [this.#task, this.editor.code];
    if (!task.judge) return this.run();
    byId("verdict").replaceChildren(notice("plain", "Checking…"));
    const verdict = await task.judge(code, this.language);
    if (task !== this.#task || code !== this.editor.code) return;
    byId("verdict").replaceChildren(...verdict);
    byId("console").scrollTop = 0;
    byId("verdict").scrollIntoView({ block: "nearest" });
  }
}
