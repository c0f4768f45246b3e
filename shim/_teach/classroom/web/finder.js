// The search for a name in the message that is shown.
import { button, byId, make } from "./dom.js";

const SHOWN_FROM = 128; // bytes; a smaller message is all in view

export class Finder {
  /** `onChosen` gets the offset of a field. */
  constructor(runner, onChosen) {
    Object.assign(this, { runner, onChosen });
    byId("search").oninput = () => this.#search();
  }

  reset(scene) {
    byId("finder").hidden = !(scene?.size > SHOWN_FROM);
    byId("search").value = "";
    byId("hits").replaceChildren();
  }

  async #search() {
    const text = byId("search").value;
    const reply = await this.runner.ask("search", { text });
    if (!reply?.hits || text !== byId("search").value) return;
    const choose = (offset) => (byId("hits").replaceChildren(), this.onChosen(offset));
    const hits = reply.hits.map(({ offset, path, value }) => button(value ? `${path}: ${value}` : path, () => choose(offset)));
    const remark = reply.hasMore ? "There are more. Type more of the name." : text.trim() && !hits.length && "Nothing has that name.";
    byId("hits").replaceChildren(...hits, remark ? make("p", "quiet", remark) : "");
  }
}
