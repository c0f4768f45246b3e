// One message as bytes, tree, text, JSON and Java. What is pointed at lights up in each.
import { bitsOf } from "./bits.js";
import { byId, copyButton, counted, hex, make, scrollWithin, tabs, withArrows } from "./dom.js";
import { Finder } from "./finder.js";

const INVITATION = "Point at a byte to see its bits, its field and the call that wrote it.";
const MARGIN = 64; // bytes of a chosen field that must be in view
const spanOf = ({ start, tagEnd, body, end }, role) =>
  ({ tag: [start, tagEnd], length: [tagEnd, body], value: [body, end] })[role];

/** The same span, counted from the first byte in view. */
const inView = ({ offset }, span) => span.map((place) => Math.max(place - offset, 0));

/** For each byte in view, the innermost node that holds it, and as which part. */
function ownersOf(scene) {
  const owners = scene.bytes.map(() => ({ role: "unread" }));
  scene.nodes.forEach((node, index) => {
    for (const role of ["tag", "length", "value"]) owners.fill({ index, role }, ...inView(scene, spanOf(node, role)));
  });
  return owners;
}

function cellOf(byte, role, node) {
  const isLetter = node?.type === "string" && byte > 32 && byte < 127;
  const caption = { tag: "tag", length: "len", unread: "?" }[role] ?? (isLetter ? String.fromCharCode(byte) : "·");
  const cell = make("span", `byte ${role}`, make("b", "", hex(byte)), make("small", "", caption));
  return Object.assign(cell, { role: "option", ariaLabel: `${hex(byte)}, ${role}${node ? ` of ${node.name}` : ""}` });
}

function rowOf({ name, number, type, value, preview, depth, start, tagEnd, isOpen, page }) {
  const row = make(
    "div", page ? "field page" : "field",
    make("span", "fold", isOpen !== null && (isOpen ? "▾" : "▸")),
    make("span", "number", start < tagEnd && String(number)),
    make("span", "name", name),
    make("span", preview ? "shown quiet" : "shown", value ?? preview),
    make("span", "type", !page && (type || "unknown")),
  );
  row.style.setProperty("--depth", Math.min(depth, 12));
  return Object.assign(row, { role: "treeitem", ariaLevel: depth + 1, ariaExpanded: isOpen });
}

export class Inspector {
  #scene = null;
  #owners = [];
  #pinned = null; // what was clicked, or reached by keyboard
  #fields = Object.assign(make("div"), { role: "tree", ariaLabel: "Fields" });

  /** `onPoint` gets the numbers of the calls that wrote what is pointed at. */
  constructor(runner, onPoint) {
    Object.assign(this, { runner, onPoint });
    this.finder = new Finder(runner, (offset) => this.#browse("reveal", offset));
    tabs(byId("views"));
    copyButton(byId("copy"), () => byId("java").textContent);
    this.#listen(byId("bytes"), (at) => this.#owners[at]);
    this.#listen(this.#fields, (index) => {
      const { value, start, end, body, page } = this.#scene.nodes[index];
      return page ? null : { index, role: start < body && (value === null || body === end) ? "tag" : "value" };
    });
    this.#fields.addEventListener("focusin", (event) => this.#follow(this.#nodeOf(event)));
    this.#fields.onclick = (event) => this.#activate(this.#nodeOf(event), event.target.matches(".fold"));
    this.#fields.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#activate(this.#nodeOf(event), true);
    });
  }

  #nodeOf(event) {
    return this.#scene.nodes[[...this.#fields.children].indexOf(event.target.closest(".field"))];
  }

  #listen(group, targetAt) {
    const targetOf = (event) => {
      const item = event.target.closest(".byte, .field");
      return item && targetAt([...group.children].indexOf(item));
    };
    withArrows(group);
    group.addEventListener("focusin", (event) => this.#point((this.#pinned = targetOf(event)), group));
    group.onpointermove = (event) => targetOf(event) && this.#point(targetOf(event), group);
    group.onpointerleave = () => this.#point(this.#pinned, group);
  }

  #activate(node, mayClose) {
    if (node?.page) this.#browse("turn", ...node.page);
    else if (node && (node.isOpen === false || (node.isOpen && mayClose))) this.#browse("toggle", node.start, Number(!node.isOpen));
  }

  /** Fetches the bytes of a field that is chosen, if they are not those in view. */
  #follow(node) {
    const { offset, bytes } = this.#scene;
    const isInView = node.start >= offset && Math.min(node.end, node.start + MARGIN) <= offset + bytes.length;
    if (!(node.page || isInView)) this.#browse("look", node.start);
  }

  async #browse(action, offset, to = 0) {
    const before = this.#scene;
    const reply = await this.runner.ask("browse", { action, offset, to }, null, action);
    if (!reply?.nodes || this.#scene?.identity !== before.identity) return;
    const focused = this.#scene.nodes[[...this.#fields.children].indexOf(document.activeElement)];
    this.#draw({ ...this.#scene, ...reply });
    const start = action === "look" && focused ? focused.start : offset;
    const row = reply.nodes.findIndex((node) => node.start >= start && !node.page);
    this.#fields.children[row]?.focus();
  }

  /** With no scene there is nothing to show. */
  show(scene) {
    byId("scene").hidden = !scene;
    byId("nothing").hidden = Boolean(scene);
    this.finder.reset(scene);
    if (!scene) return void ([this.#scene, this.#pinned] = [null, null]);
    for (const view of ["text", "json"]) byId(view).textContent = scene[view] ?? "This needs a type, and bytes that parse.";
    this.#draw({ ...scene, identity: Symbol() });
  }

  #draw(scene) {
    [this.#scene, this.#pinned, this.#owners] = [scene, null, ownersOf(scene)];
    const { nodes, bytes, fault, offset, size } = scene;
    const part = bytes.length < size && ` · showing ${offset.toLocaleString("en")} to ${(offset + bytes.length - 1).toLocaleString("en")}`;
    byId("summary").replaceChildren(scene.type ?? "No type given", make("span", "quiet", ` · ${counted(size, "byte")}`, part));
    const cells = this.#owners.map(({ role, index }, at) => cellOf(bytes[at], role, nodes[index]));
    const [rows, scrolled] = [nodes.map(rowOf), byId("rows").scrollTop];
    for (const items of [cells, rows]) items.forEach((item, index) => (item.tabIndex = index ? -1 : 0));
    cells[fault?.offset - offset]?.classList.add("fault");
    byId("bytes").replaceChildren(...cells);
    this.#fields.replaceChildren(...rows);
    const remark = fault ? `✗ At byte ${fault.offset}: ${fault.text}.` : !nodes.length && "No field is written.";
    byId("rows").replaceChildren(this.#fields, make("p", "quiet", remark || (scene.isCut && "Fold something to see more.")));
    byId("rows").scrollTop = scrolled;
    this.#light([]);
    this.#describe(null);
  }

  /** Lights what these calls wrote. */
  lightSteps(steps) {
    const nodes = this.#scene?.nodes ?? [];
    this.#light(nodes.filter((node) => steps.includes(node.step)), (node) => !node.isOpen);
  }

  #point(target, source) {
    const node = this.#scene?.nodes[target?.index];
    this.#light(node ? [node] : [], () => true, source);
    this.#describe(node && target);
    this.onPoint(Number.isInteger(node?.step) ? [node.step] : []);
  }

  /** Of a node that is not whole, only the tag and the length are lit. `source` is not scrolled. */
  #light(lit, isWhole = () => true, source = null) {
    const isLit = new Uint8Array(this.#owners.length);
    for (const node of lit) isLit.fill(1, ...inView(this.#scene, [node.start, isWhole(node) ? node.end : node.body]));
    const mark = (item, isOn) => {
      item.classList.toggle("lit", isOn);
      item.ariaSelected = isOn;
    };
    [...byId("bytes").children].forEach((cell, at) => mark(cell, Boolean(isLit[at])));
    [...this.#fields.children].forEach((row, index) => mark(row, lit.includes(this.#scene?.nodes[index])));
    if (source !== byId("bytes")) scrollWithin(byId("bytes"), byId("bytes").querySelector(".lit"));
    if (source !== this.#fields) scrollWithin(byId("rows"), this.#fields.querySelector(".lit"));
  }

  #describe(target) {
    const { nodes, bytes, offset } = this.#scene;
    const node = nodes[target?.index];
    const [start, end] = node ? spanOf(node, target.role) : [];
    if (!node || start < offset || Math.min(end, start + 10) > offset + bytes.length) {
      const words = node ? `Choose ${node.name} to see its bytes.` : bytes.length ? INVITATION : "An empty message is no bytes at all.";
      return byId("bits").replaceChildren(make("p", "quiet", words));
    }
    byId("bits").replaceChildren(...bitsOf(node, target.role, bytes.slice(start - offset, end - offset)));
  }
}
