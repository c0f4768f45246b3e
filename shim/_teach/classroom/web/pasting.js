// Bytes that the learner brings: pasted as text, or dropped as a file.
import { mishaps } from "./bench.js";
import { button, byId, make, notice } from "./dom.js";
import { keep, recall } from "./saved.js";

const MOST_MIB = 16;

const fix = (language, code) => make("p", "", `${language}: `, make("code", "", code));

const troubleNotice = ({ name, evidence, parse_from, java, python, is_minor }) =>
  notice(
    is_minor ? "plain" : "error",
    make("p", "", make("b", "", `${name}. `), evidence),
    make("p", "", parse_from),
    fix("Java", java),
    fix("Python", python),
  );

export class Pasting {
  #file = null;
  #isTypeOfFile = true; // or else it was typed for the file that comes next
  #listed = null; // the release whose types are on offer

  constructor(runner, inspector, showPanel) {
    Object.assign(this, { runner, inspector });
    for (const id of ["pasted", "type"]) {
      byId(id).value = recall(id) ?? "";
      byId(id).addEventListener("input", () => keep(id, byId(id).value));
    }
    const take = (file) => {
      this.#file = file;
      byId("record").value = 0;
      if (file && this.#isTypeOfFile) byId("type").value = "";
      this.#isTypeOfFile ||= Boolean(file);
      showPanel("pasting");
      this.run();
    };
    byId("pasted").oninput = () => ((byId("file").value = ""), take(null));
    byId("file").onchange = () => take(byId("file").files[0]);
    byId("record").oninput = () => this.run();
    byId("type").oninput = () => ((this.#isTypeOfFile = Boolean(this.#file)), this.run());

    const hasFile = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
    const drop = (event) => {
      if (!hasFile(event)) return;
      event.preventDefault();
      event.stopPropagation(); // or the editor would take it in as code
      byId("file").files = event.dataTransfer.files;
      take(event.dataTransfer.files[0]);
    };
    addEventListener("drop", drop, { capture: true });
  }

  async run() {
    const release = byId("release").value;
    this.#listTypes(release);
    const reply = await this.#explain(this.#file ?? new Blob([byId("pasted").value.trim()]), release);
    if (!reply || byId("pasting").hidden) return;
    const { scene, troubles = [], problems = [], suggested = [], told, remark } = reply;
    const choose = (name) => button(name, () => ((byId("type").value = name), this.run()));
    byId("troubles").replaceChildren(
      ...mishaps(reply),
      told ? notice("plain", `Read as ${told}, going by its name or its header.`) : "",
      suggested.length ? notice("plain", "Its fields fit: ", ...suggested.map(choose)) : "",
      remark ? notice("plain", remark) : "",
      ...troubles.map(troubleNotice),
      ...problems.map((text) => notice("warning", text)),
    );
    if (scene) byId("record-label").hidden = !reply.hasRecords;
    byId("stepper").hidden = true;
    byId("scene").classList.remove("stale");
    byId("comparison").textContent = "";
    byId("java").textContent = reply.java ?? "This needs a type, and bytes that parse.";
    this.inspector.show(scene);
  }

  async #explain(blob, release) {
    if (!blob.size && !blob.name) return {};
    if (blob.size > MOST_MIB << 20) return { problems: [`The page takes ${MOST_MIB} MiB at most. Use shim explain.`] };
    const record = Math.max(Math.trunc(byId("record").valueAsNumber) || 0, 0);
    const request = { name: blob.name ?? "", type: byId("type").value.trim(), release, record };
    return blob.arrayBuffer().then(
      (content) => this.runner.ask("explain", request, new Uint8Array(content)),
      (error) => ({ problems: [`${blob.name} cannot be read: ${error.message}`] }),
    );
  }

  async #listTypes(release) {
    if (this.#listed === release) return;
    this.#listed = release;
    const names = await this.runner.ask("types", { release });
    if (Array.isArray(names)) byId("types").replaceChildren(...names.map((name) => new Option(name)));
  }
}
