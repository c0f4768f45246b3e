// A learner's work. Two classrooms on one host keep theirs apart.

const prefixOf = (format) => `protoshim ${format} ${new URL(".", location.href).pathname} `;
const prefix = prefixOf(2);
const unsaved = new Map(); // where the browser refuses to store

export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Gives whether it will survive a reload. */
export function keep(key, value) {
  try {
    localStorage.setItem(prefix + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** Calls back when another tab may have saved something. One that slept has missed the event. */
export function whenSavedElsewhere(callback) {
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, callback);
}

function stored(format) {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefixOf(format)));
    return new Map(entries.map(([key, value]) => [key.slice(prefixOf(format).length), value]));
  } catch {
    return new Map();
  }
}

const keepIfNew = (key, value) => value === undefined || recall(key) !== null || keep(key, value);
const withoutNumber = (id) => id.replace(/^own-\d+(?:[.-]\d+)*[a-z]?[-_. ]+/, "own-");

/** Format 1 kept a lesson under its file's number, and an example under its place. */
function adoptFormat1(lesson, lessons, old) {
  const ids = [...old.keys()].flatMap((key) => key.match(/^(?:code|solved|guess) ([^/]*)\//)?.[1] ?? []);
  const [stem = lesson.id, plain] = lesson.formerIds;
  const isFree = (id) => withoutNumber(id) === plain && !lessons.some((other) => other.formerIds[0] === id);
  const id = ids.includes(stem) ? stem : ids.find(isFree);
  let examples = 0;
  for (const part of id ? lesson.parts.filter(({ key }) => key) : []) {
    const [was, is] = [`${id}/${part.kind === "example" ? ++examples : part.key}`, `${lesson.id}/${part.key}`];
    for (const kind of ["code", "guess"]) keepIfNew(`${kind} ${is}`, old.get(`${kind} ${was}`));
    keepIfNew(`solved ${is}`, old.get(`solved ${was}`) && part.version);
    if (old.get(`open ${id}`) === was) keepIfNew(`open ${lesson.id}`, is);
  }
}

/** Takes over, once for each lesson, what was saved under an earlier name of it. */
export function adoptEarlierWork(lessons) {
  const [old, own] = [stored(1), stored(2)];
  const isOfLesson = (key) => /^(open |(code|solved|guess) (?!link |sandbox$))/.test(key);
  for (const [key, value] of old) if (!isOfLesson(key)) keepIfNew(key, value);
  for (const lesson of lessons.filter(({ id }) => recall(`adopted ${id}`) === null)) {
    adoptFormat1(lesson, lessons, old);
    const plain = lesson.formerIds[1]; // its id until a second lesson of that name came
    for (const { key } of lessons.some(({ id }) => id === plain) ? [] : lesson.parts) {
      for (const kind of ["code", "java", "guess", "solved"]) keepIfNew(`${kind} ${lesson.id}/${key}`, own.get(`${kind} ${plain}/${key}`));
    }
    keep(`adopted ${lesson.id}`, "yes");
  }
}
