// The address ends in `#LESSON`, `#LESSON/HEADING`, or `#code=…&release=…&language=…`.

export const addressOf = (id) => `#${encodeURIComponent(id)}`;

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Gives `{link}` for code, or else `{id, anchor}`, both of which may be empty. */
export function readAddress() {
  const hash = location.hash.slice(1);
  const link = new URLSearchParams(hash);
  if (link.has("code") && hash.includes("=")) return { link };
  const [id, anchor = ""] = hash.split("/").map(decoded);
  return { id, anchor };
}

export const lessonNamed = (lessons, name) =>
  lessons.find(({ id }) => id === name) ?? lessons.find(({ formerIds }) => formerIds.includes(name) || formerIds.includes(`own-${name}`));
