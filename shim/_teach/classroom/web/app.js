// Puts the page together, and follows the address.
import { addressOf, lessonNamed, readAddress } from "./address.js";
import { Bench } from "./bench.js";
import { byId, copyButton, make, notice, tabs } from "./dom.js";
import { LANGUAGES } from "./editor.js";
import { Inspector } from "./inspector.js";
import { LessonPage, marksOf } from "./lesson.js";
import { Pasting } from "./pasting.js";
import { Runner } from "./runner.js";
import { adoptEarlierWork, keep, recall, whenSavedElsewhere } from "./saved.js";

const SANDBOX = { id: "sandbox", title: "Sandbox", formerIds: [], parts: [] };
const OWN_CODE = {
  key: "sandbox",
  title: "Your own code",
  start: {
    python: 'watch = DebugTensorWatch.newBuilder()\nwatch.setNodeName("loss")\nwatch.setOutputSlot(300)\nwatch.build()\n',
    java: 'DebugTensorWatch watch =\n    DebugTensorWatch.newBuilder()\n        .setNodeName("loss")\n        .setOutputSlot(300)\n        .build();\n',
  },
};

const course = await (await fetch("classroom.json", { cache: "no-cache" })).json();
const runner = new Runner(course, {
  progress(fraction) {
    document.body.classList.add("loading");
    byId("progress").value = fraction * 0.9;
    byId("loading-text").textContent = fraction < 1 ? `Loading Python… ${Math.round(fraction * 100)}%` : "Starting Python…";
  },
  ready: () => document.body.classList.remove("loading"),
  slow(isSlow, kind) {
    byId("stop").hidden = !isSlow;
    byId("scene").classList.toggle("waiting", isSlow && ["run", "explain"].includes(kind));
  },
  failure(text) {
    byId("progress").hidden = true;
    byId("loading-text").textContent = `Python could not start: ${text}. Try loading the page again.`;
  },
});
const inspector = new Inspector(runner, (steps) => bench.lightCalls(steps));
const bench = new Bench(runner, inspector, chooseLanguage);
const showInput = tabs(byId("modes"), (id) => (id === "coding" ? bench.restart() : pasting.run()));
const pasting = new Pasting(runner, inspector, showInput);

function open(task, isAsked) {
  bench.open(task);
  showInput("coding");
  if (!isAsked) return;
  byId("source").scrollIntoView({ block: "nearest" });
  bench.editor.view.focus();
}

function listLessons() {
  const chosen = byId("lessons").value;
  const options = course.lessons.map((lesson, index) => {
    const marks = marksOf(lesson);
    return new Option(`${index + 1}. ${lesson.title}${marks.length && marks.every(Boolean) ? " ✓" : ""}`, lesson.id);
  });
  byId("lessons").replaceChildren(...options, new Option(SANDBOX.title, SANDBOX.id));
  byId("lessons").value = chosen;
  const marks = course.lessons.flatMap(marksOf);
  byId("solved").textContent = `${marks.filter(Boolean).length} of ${marks.length} solved`;
}

function chooseRelease(...wishes) {
  byId("release").value = [...wishes, course.release].find((name) => Object.hasOwn(course.releases, name));
}

function chooseLanguage(language) {
  keep("language", (byId("language").value = language));
  follow();
}

function showLesson(lesson, wishedRelease) {
  byId("lessons").value = lesson.id;
  document.title = `${lesson.title} · protoshim classroom`;
  document.body.classList.toggle("sandbox", lesson === SANDBOX);
  chooseRelease(wishedRelease, lesson.release, recall("release"));
  const following = course.lessons[course.lessons.indexOf(lesson) + 1];
  return new LessonPage(lesson, following, runner, { open, solved: listLessons });
}

function followLink(link) {
  const [code, language] = [link.get("code"), link.get("language") === "java" ? "java" : "python"];
  showLesson(SANDBOX, link.get("release"));
  open({ key: `link ${code}`, title: "From a link", start: { [language]: code }, isFromLink: true });
}

function follow() {
  const { link, id, anchor } = readAddress();
  if (link) return followLink(link);
  const lessons = [...course.lessons, SANDBOX];
  const named = lessonNamed(lessons, id);
  const lesson = named ?? (id ? null : lessonNamed(lessons, recall("lesson"))) ?? lessons[0];
  if (!id) history.replaceState(null, "", addressOf(lesson.id)); // so that Back returns to this one
  keep("lesson", lesson.id);
  if (!showLesson(lesson).resume()) open(OWN_CODE);
  const heading = [...byId("lesson").querySelectorAll("[data-anchor]")].find(({ dataset }) => dataset.anchor === anchor);
  heading?.scrollIntoView();
  if (id && !named) byId("lesson").prepend(notice("warning", "No lesson has the address ", make("code", "", `#${id}`), ". This is the first one."));
}

function linkToCode() {
  const address = new URL(location.href);
  address.hash = new URLSearchParams({ code: bench.editor.code, release: byId("release").value, language: bench.language });
  return address.href;
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = theme === "dark" ? "Light" : "Dark";
}

for (const [name, runtime] of Object.entries(course.releases)) {
  byId("release").append(new Option(`TF Java ${name} (protobuf ${runtime})`, name));
}
byId("release").onchange = () => {
  keep("release", byId("release").value);
  (byId("coding").hidden ? pasting : bench).run();
};
byId("theme").onclick = () => {
  setTheme(byId("theme").textContent.toLowerCase());
  keep("theme", document.documentElement.dataset.theme);
};
byId("lessons").onchange = () => (location.hash = addressOf(byId("lessons").value));
byId("language").onchange = () => chooseLanguage(byId("language").value);
byId("stop").onclick = () => runner.stop();
copyButton(byId("share"), linkToCode);
whenSavedElsewhere(listLessons);
addEventListener("hashchange", follow);
adoptEarlierWork(course.lessons);
byId("language").append(...Object.entries(LANGUAGES).map(([value, name]) => new Option(name, value)));
byId("language").value = Object.hasOwn(LANGUAGES, recall("language")) ? recall("language") : course.language;
setTheme(recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
listLessons();
follow();
