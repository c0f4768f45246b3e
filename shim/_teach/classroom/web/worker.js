// Python, away from the page, so that an endless loop can be ended.
import { loadPyodide } from "./vendor/pyodide/pyodide.js";
import createPyodideModule from "./vendor/pyodide/pyodide.asm.js";
import { loadJavaParser } from "./grammar.js";

const here = new URL(".", import.meta.url).href;
const INPUT = "/tmp/input";
const START = `
import json, os, pathlib, sys
os.environ["SHIM_PURE"] = "1"
sys.path.insert(0, "/classroom")
from shim._teach.classroom import checksum
sys.modules["google_crc32c"] = checksum
from shim._teach.classroom.workbench import Workbench
from shim._teach.classroom.java import syntax
syntax.rows_of = lambda source: json.loads(parse_java(source))
folder = pathlib.Path("/classroom/files")
files = {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
Workbench(pathlib.Path("/classroom/schema.binpb").read_bytes(), files).handle
`;

/** Pyodide fetches its own parts, and tells neither how far it is nor that one is broken. */
function reportDownloads() {
  const plainFetch = fetch;
  const plainInstantiate = WebAssembly.instantiateStreaming;
  const cutShort = (address) => postMessage({ failure: `the download of ${String(address).split("/").pop()} was cut short` });
  let loaded = 0;
  WebAssembly.instantiateStreaming = (...given) =>
    plainInstantiate(...given).catch((error) => (cutShort("pyodide.asm.wasm"), Promise.reject(error)));
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options).catch((error) => (cutShort(address), Promise.reject(error)));
    if (!response.ok) postMessage({ failure: `${address} gave the status ${response.status}` });
    const counter = new TransformStream({
      transform(chunk, controller) {
        postMessage({ loaded: (loaded += chunk.length) });
        controller.enqueue(chunk);
      },
    });
    // Some hosts do not know this type, without which it is not compiled.
    const headers = String(address).endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    response.body.pipeTo(counter.writable).catch(() => cutShort(address));
    return new Response(counter.readable, { headers });
  };
}

async function load(bundle) {
  reportDownloads();
  const [python, archive, parseJava] = await Promise.all([
    loadPyodide({ indexURL: `${here}vendor/pyodide/`, createPyodideModule, stdin: () => null }),
    fetch(`${here}shim.zip?${bundle}`).then((response) => response.arrayBuffer()),
    loadJavaParser(here),
  ]);
  python.unpackArchive(archive, "zip", { extractDir: "/classroom" });
  python.globals.set("parse_java", parseJava);
  const handle = python.runPython(START);
  return ({ kind, request, content }) => {
    if (content) python.FS.writeFile(INPUT, content);
    return JSON.parse(handle(kind, JSON.stringify(content ? { ...request, path: INPUT } : request)));
  };
}

let answer;
onmessage = async ({ data }) => {
  try {
    if (data.bundle) answer = await load(data.bundle);
    postMessage({ reply: data.bundle ? {} : answer(data) });
  } catch (error) {
    postMessage({ failure: String(error.message).trim().split("\n").pop() });
  }
};
