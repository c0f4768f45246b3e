// The page's side of the worker: one request at a time, and only the newest of each lane waits.

const SLOW_MS = 400; // after this, Stop shows
const STUCK_MS = 4000; // after this, newer code takes the place of the code that is running
const STALLED_MS = 60_000; // of a download from which nothing comes
const RUNS_CODE = ["run", "check"];

export class Runner {
  #worker;
  #current;
  #waiting = new Map();
  #timers = [];
  #failure = null; // why Python could not start

  /** `on` has `progress(fraction)`, `ready()`, `slow(isSlow, kind)` and `failure(text)`. */
  constructor({ bundle, download }, on) {
    Object.assign(this, { bundle, download, on });
    this.#start();
  }

  /** Gives the reply, which may be `{stopped}` or `{failure}`, or null if a newer one came. */
  ask(kind, request, content, lane = kind) {
    return new Promise((settle) => {
      if (this.#failure) return settle({ broken: `Python could not start: ${this.#failure}.` });
      this.#waiting.get(lane)?.settle(null);
      this.#waiting.set(lane, { message: { kind, request, content }, lane, settle });
      this.#advance();
    });
  }

  /** Python cannot be interrupted on a host without special headers, so it starts afresh. */
  stop(reply = { stopped: true }) {
    this.#worker.terminate();
    this.#settle(reply);
    this.#start();
  }

  #start() {
    // A worker from a blob is bound by the page's security policy. One from a file is not.
    const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#receive({ failure: event.message ?? "a file is missing" });
    this.#current = { message: { bundle: this.bundle }, settle: this.on.ready };
    this.#noteProgress(0);
    this.#worker.postMessage(this.#current.message);
  }

  #receive({ loaded, failure, reply }) {
    const isLoading = this.#current?.message.bundle;
    if (loaded) return isLoading && this.#noteProgress(loaded / this.download);
    if (failure && isLoading) return this.#giveUp(failure);
    if (failure) return this.stop({ failure });
    this.#settle(reply);
    this.#advance();
  }

  #noteProgress(fraction) {
    this.on.progress(fraction);
    this.#timers.splice(0).forEach(clearTimeout);
    if (fraction < 1) this.#timers = [setTimeout(() => this.#giveUp("its download has stalled"), STALLED_MS)];
  }

  #giveUp(failure) {
    this.#worker.terminate();
    this.#timers.splice(0).forEach(clearTimeout);
    this.on.failure((this.#failure ??= failure));
    for (const { settle } of this.#waiting.values()) settle({ broken: `Python could not start: ${failure}.` });
    this.#waiting.clear();
  }

  #settle(reply) {
    this.#timers.splice(0).forEach(clearTimeout);
    this.on.slow(false);
    this.#current?.settle(this.#waiting.has(this.#current.lane) ? null : reply);
    this.#current = null;
  }

  #advance() {
    if (this.#current?.isStuck && this.#waiting.has("run")) return this.stop();
    const [job] = this.#waiting.values();
    if (this.#current || !job) return;
    const { kind } = (this.#current = job).message;
    this.#waiting.delete(job.lane);
    const markStuck = () => {
      job.isStuck = RUNS_CODE.includes(kind);
      this.#advance();
    };
    this.#timers = [setTimeout(this.on.slow, SLOW_MS, true, kind), setTimeout(markStuck, STUCK_MS)];
    this.#worker.postMessage(job.message);
  }
}
