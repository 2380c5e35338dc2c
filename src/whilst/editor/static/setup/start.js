// The start page: adding people's writing, opening a draft, and going on from there.
import { $, counted, fill, h } from "../dom.js";
import { isSavedWork, onChosen, onDropped, packed } from "../files.js";
import { askWriter } from "../notices.js";
import { askPatiently } from "../server.js";
import { DraftBox } from "./draft-box.js";
import { showMerges } from "./merges.js";
import { askOwner } from "./owner.js";
import { PeopleTable } from "./people.js";
import { Setup } from "./setup.js";

export class StartScreen {
  #draft;
  #keeper;
  #box;
  #setup = new Setup(() => this.#show());
  #table = new PeopleTable(this.#setup);

  /** `mayLose` asks before the open draft goes, and `onState` takes a whole new state from the server. */
  constructor(draft, keeper, { mayLose, onState, onSavedWork, onBegin }) {
    Object.assign(this, { mayLose, onState, onSavedWork });
    [this.#draft, this.#keeper, this.#box] = [draft, keeper, new DraftBox(draft)];
    const add = (route) => (files) => this.#add(route, files);
    onChosen($("pick-folder"), $("folder-input"), add("files"));
    onChosen($("pick-files"), $("files-input"), add("files"));
    onChosen($("pick-own"), $("own-input"), add("own-files"));
    onDropped($("crowd-drop"), add("files"));
    onChosen($("pick-published"), $("published-input"), (files) => this.#addPublished(files));
    onChosen($("pick-draft"), $("draft-input"), (files) => this.openDraft(files));
    onDropped($("paste"), (files) => this.openDraft(files));
    $("close-draft").onclick = () => this.#replace("Close this draft", "close-draft");
    $("demo").onclick = () => {
      this.#replace(
        "Open the demo",
        "demo",
        this.hasOwnPeople ? "It takes the place of the people that you added." : "",
      );
    };
    $("register").onchange = ({ target }) => this.#setup.choose({ tone: target.value || null });
    $("begin").onclick = onBegin;
  }

  get hasOwnPeople() {
    return Boolean(this.#setup.view?.authors.length && !this.#setup.view.credit);
  }

  enter() {
    this.#box.show();
  }

  async restore(state) {
    this.#table.reset();
    this.#setup.take(state);
    await this.#settleOwner();
  }

  /** Whether the candidates have been learnt, and the draft is open. */
  async begin() {
    await this.#setup.settled;
    if (!this.#setup.view.me) return void ($("authors").querySelector("[type=radio]") ?? $("pick-folder")).focus();
    if (!(await this.#settleSplit())) return false;
    await this.#keeper.flush();
    const asked = { me: this.#setup.view.me, text: this.#draft.text, draft: this.#draft.file?.number };
    const ready = await askPatiently("Learning how each candidate writes", "begin", asked);
    if (!ready) return false;
    this.#draft.file = ready.draft;
    this.#setup.take(ready);
    this.#keeper.changed();
    return true;
  }

  /** Whether a draft was opened. */
  async openDraft(files) {
    if (files.length === 1 && (await isSavedWork(files[0]))) return void this.onSavedWork(files[0]);
    const body = (await this.mayLose("Open another draft")) && packed(files);
    const file = body && (await askPatiently("Reading the draft", "draft", body));
    if (!file) return false;
    this.#draft.load(file);
    this.#keeper.settle(false);
    this.#box.show();
    return true;
  }

  async #replace(action, route, loss) {
    const state = (await this.mayLose(action, loss)) && (await askPatiently("One moment", route));
    if (state) await this.onState(state);
  }

  async #add(route, files) {
    if (files.length === 1 && (await isSavedWork(files[0]))) return this.onSavedWork(files[0]);
    const leavesDemo = this.#draft.file?.isDemo;
    const before = this.#setup.view.credit ? [] : this.#setup.view.authors;
    const body = (!leavesDemo || (await this.mayLose("Leave the demo"))) && packed(files);
    if (!body || !(await this.#setup.change("Reading files", route, body))) return;
    if (leavesDemo) {
      this.#draft.load(null);
      this.#keeper.settle(false);
      this.#box.show();
    }
    if (await this.#settleOwner()) this.#setup.announce(growth(before, this.#setup.view.authors));
  }

  async #addPublished(files) {
    const body = packed(files);
    if (body) await this.#setup.change("Reading files", "published-files", body);
  }

  /** Whether the files that were added last are still there. */
  async #settleOwner() {
    const { question } = this.#setup.view;
    if (!question) return true;
    const owner = await askOwner(question);
    await this.#setup.change("Sorting the files", owner ? "whose" : "undo", owner ?? {});
    return Boolean(owner);
  }

  /** A writer who is split in two looks well hidden, so this is never left to a line that can be missed. */
  async #settleSplit() {
    for (let other; (other = this.#setup.view.split[0]);) {
      const { me } = this.#setup.view;
      const why = `You are ${me}. If ${other} is you too, your own writing counts as a rival's, and the verdict will be too kind.`;
      const answer = await askWriter(`Are you also ${other}?`, why, { no: "No, someone else", yes: "Yes, merge them" });
      const settle = { yes: () => this.#setup.rename(other, me), no: () => this.#setup.choose({ apart: [me, other] }) };
      if (!(await settle[answer]?.())) return false;
    }
    return true;
  }

  #show() {
    const { authors, me, published, tone, credit } = this.#setup.view;
    this.#table.show();
    showMerges(this.#setup);
    const chip = (name, index) => {
      const remove = { "aria-label": `Remove ${name}`, onclick: () => this.#setup.choose({ unpublish: index }) };
      return h("span.chip", {}, name, h("button.quiet", remove, "×"));
    };
    fill($("published"), published.map(chip));
    $("register").value = tone ?? "";
    $("more-options").open ||= Boolean(published.length || tone);
    $("in-demo").hidden = !credit;
    $("begin").setAttribute("aria-disabled", !me);
    for (const id of ["to-edit", "to-reword", "to-finish"]) $(id).disabled = !me;
    fill($("missing"), !me && (authors.length ? "Choose which of them is you." : "Add some writing first."));
  }
}

function growth(before, after) {
  const words = (authors) => authors.reduce((sum, author) => sum + author.words, 0);
  const [people, more] = [after.length - before.length, words(after) - words(before)];
  if (more <= 0) return "Nothing was new: those texts were already here.";
  return `Added ${counted(more, "word")}${people > 0 ? ` and ${counted(people, "person", "people")}` : ""}.`;
}
