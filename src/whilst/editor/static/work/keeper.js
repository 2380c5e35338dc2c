// Hands every change to the server, which keeps the work in memory. The tab that asked for it last holds it.
import { isEdit } from "../draft/draft.js";
import { unfinished } from "../draft/unfinished.js";
import { ask, connection, post } from "../server.js";

const HEARTBEAT = 3000;
const MOST_ON_LEAVING = 20_000;

export class Keeper {
  #draft;
  #tab = crypto.randomUUID();
  #otherTabs = new BroadcastChannel("whilst");
  #holds = false;
  #unsaved = false;
  /** How many changes there have been, and how many of them the server has. */
  #turn = 0;
  #stored = 0;
  #sending = null;
  #keptTurn = null;

  /** `onStatus` takes whether there is unsaved work, and `onPaused` whether this tab has any that the server lacks. */
  constructor(draft, { onStatus, onPaused }) {
    Object.assign(this, { onStatus, onPaused });
    this.#draft = draft;
    draft.onUpdate((update) => {
      if (isEdit(update) || update.state.field(unfinished) !== update.startState.field(unfinished)) this.changed();
    });
    this.#otherTabs.onmessage = () => this.#check();
    setInterval(() => this.#check(), HEARTBEAT);
    addEventListener("focus", () => this.#check());
    addEventListener("beforeunload", (event) => this.#leave(event));
    connection.addEventListener("found", () => this.flush());
  }

  /** Whether something would be lost if whilst stopped now. */
  get unsaved() {
    return this.#unsaved || this.#stored < this.#turn;
  }

  /** The server's state, of which this tab is now in charge. */
  async claim() {
    const state = await ask("claim", { tab: this.#tab });
    this.#holds = true;
    this.#otherTabs.postMessage("claimed");
    return state;
  }

  /** The page has been set to the server's state. */
  settle(unsaved) {
    this.#stored = this.#turn;
    this.onStatus((this.#unsaved = unsaved));
  }

  changed() {
    this.#turn += 1;
    return this.flush();
  }

  /** The draft as it stands has gone into a file. */
  markKept() {
    this.#keptTurn = this.#turn + 1;
    return this.changed();
  }

  /** Whether the server has everything. */
  async flush() {
    while (this.#holds && this.#stored < this.#turn) {
      this.#sending ??= this.#send().finally(() => (this.#sending = null));
      if (!(await this.#sending)) break;
    }
    return this.#stored === this.#turn;
  }

  get #message() {
    const [turn, draft] = [this.#turn, this.#draft.file?.number ?? null];
    return { tab: this.#tab, turn, draft, state: this.#draft.stored, kept: turn === this.#keptTurn };
  }

  async #send() {
    const message = this.#message;
    const answer = await ask("store", message).catch(() => null);
    if (answer?.holds) {
      this.#stored = Math.max(this.#stored, message.turn);
      this.#unsaved = answer.unsaved;
    } else if (answer) this.#pause();
    this.onStatus(this.unsaved);
    return answer?.holds;
  }

  async #check() {
    const held = this.#holds;
    const holds = await ask("holds", { tab: this.#tab }).catch(() => null);
    if (holds) this.flush();
    else if (holds === false && held) this.#pause();
  }

  #pause() {
    if (!this.#holds) return;
    this.#holds = false;
    this.onPaused(this.#stored < this.#turn);
  }

  #leave(event) {
    if (this.#holds && this.#stored < this.#turn) {
      // Only a small request may outlive its page. A large one has until the writer answers the warning.
      const keepalive = JSON.stringify(this.#message).length < MOST_ON_LEAVING;
      post("store", this.#message, { keepalive }).catch(() => {});
    }
    if (this.#holds ? this.unsaved : this.#stored < this.#turn) event.preventDefault();
  }
}
