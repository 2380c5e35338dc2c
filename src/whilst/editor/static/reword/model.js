// The model that writes wordings: offering its download, stopping it, and starting it again.
import { $, fill, h } from "../dom.js";
import { askWriter } from "../notices.js";
import { ask, askAside, report } from "../server.js";

const WHY =
  "With a language model on this computer you get whole new sentences to choose from. Your draft never leaves it.";
const REVEALS =
  "The download shows huggingface.co, and anyone who watches your network, that this address fetched the model that " +
  "whilst uses. Nothing of your draft is sent. Don't do it at work, or over a work connection.";

export class ModelPanel {
  #shown;
  #downloading = false;

  /** `onChange` is called when a model has come or gone. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  show({ state, megabytes }, notes) {
    const key = JSON.stringify([state, notes]);
    if (key === this.#shown) return;
    this.#shown = key;
    const size = `${(megabytes / 1000).toFixed(1)} GB`;
    const button = (label, onclick) => h("button", { onclick }, label);
    const content = {
      absent: [
        h("h3", {}, "Get more wordings"),
        h("p", {}, WHY),
        button(`Download the model (${size})`, () => this.#download(size)),
      ],
      uninstalled: [
        h("h3", {}, "Get more wordings"),
        h(
          "p",
          {},
          `${WHY} Whoever set up whilst can make that possible with `,
          h("code", {}, 'pip install ".[models]"'),
        ),
      ],
      stopped: [
        h("p", {}, notes.join(" ") || "The model is stopped."),
        button("Start the model", () => this.#tell("start-model")),
      ],
    };
    fill($("model"), content[state]);
  }

  stop() {
    return this.#tell("stop-model");
  }

  #tell(route) {
    return ask(route).then(this.onChange, report);
  }

  async #download(size) {
    const choices = { download: `Download ${size}`, no: "Not now" };
    if (this.#downloading || (await askWriter("Download the model?", REVEALS, choices)) !== "download") return;
    this.#downloading = $("model").hidden = true;
    const isReady = await askAside($("downloading"), "Starting the download", "download-model");
    this.#downloading = $("model").hidden = false;
    if (isReady) await this.#tell("start-model");
  }
}
