// Java's syntax tree for Python, in the rows that `java/syntax.py` describes.
import { Language, Parser } from "./vendor/web-tree-sitter/web-tree-sitter.js";

function rowsOf(tree) {
  const [cursor, rows] = [tree.walk(), []];
  for (let depth = 0; ; ) {
    const { nodeType, currentFieldName, startIndex, endIndex, nodeIsNamed, nodeIsMissing } = cursor;
    rows.push([depth, nodeType, currentFieldName ?? null, startIndex, endIndex, nodeIsNamed, nodeIsMissing]);
    if (cursor.gotoFirstChild()) {
      depth++;
      continue;
    }
    for (; !cursor.gotoNextSibling(); depth--) {
      if (!cursor.gotoParent()) return cursor.delete(), rows;
    }
  }
}

/** Gives a function from source to rows, as JSON. */
export async function loadJavaParser(here) {
  const content = async (name) => new Uint8Array(await (await fetch(`${here}vendor/${name}/${name}.wasm`)).arrayBuffer());
  const [wasmBinary, grammar] = await Promise.all(["web-tree-sitter", "tree-sitter-java"].map(content));
  await Parser.init({ wasmBinary });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (source) => {
    const tree = parser.parse(source);
    try {
      return JSON.stringify(rowsOf(tree));
    } finally {
      tree.delete();
    }
  };
}
