// Moves between the screens, and replaces the work when the writer opens other work or starts over.
import { $, fill } from "./dom.js";
import { Draft } from "./draft/draft.js";
import { EditScreen } from "./edit/edit.js";
import { onChosen, onDropped } from "./files.js";
import { FinishScreen } from "./finish/finish.js";
import { askWriter, clearToast } from "./notices.js";
import { copyText, saveFile } from "./output.js";
import { RewordScreen } from "./reword/reword.js";
import { askPatiently, connection, enter, report } from "./server.js";
import { StartScreen } from "./setup/start.js";
import { onShortcuts } from "./shortcuts.js";
import { Keeper } from "./work/keeper.js";
import { openWork, saveWork } from "./work/saving.js";

const STOPPED = "whilst has stopped. Your text is still here, so save it before you close this page.";
const LOCKED_OUT = "This page can't reach whilst. Open the whole address that whilst printed when it started.";
const UNSAVED = "The open draft has changes that are in no file.";

let current = null;
/** The server's {file, hasPassphrase}. */
let safe = {};

const draft = new Draft($("text"));
const keeper = new Keeper(draft, { onStatus: (unsaved) => ($("unsaved").hidden = !unsaved), onPaused: pause });
const screens = {
  start: new StartScreen(draft, keeper, { mayLose, onState: restore, onSavedWork: open, onBegin: () => go("edit") }),
  edit: new EditScreen(draft, { onReword: (at) => show("reword", at), onFinish: () => show("finish") }),
  reword: new RewordScreen(draft, { onEdit: edit, onFinish: () => show("finish") }),
  finish: new FinishScreen(draft, keeper, { onGoTo: edit }),
};

function show(next, ...details) {
  screens[current]?.leave?.();
  current = next;
  clearToast();
  history.replaceState({ ...history.state, screen: next }, "");
  for (const step of document.querySelectorAll("[data-screen]")) {
    $(step.dataset.screen).hidden = step.dataset.screen !== next;
    step.setAttribute("aria-current", step.dataset.screen === next && "step");
  }
  scrollTo(0, 0);
  $(next).querySelector("h1").focus();
  screens[next].enter(...details);
}

function edit(range) {
  show("edit");
  if (range) draft.goTo(range);
}

async function go(next) {
  if (next !== current && (current !== "start" || (await screens.start.begin()))) show(next);
}

/** Sets the page to the server's state, and goes on to the `wanted` screen if the set-up allows. */
async function restore(state, wanted = "edit") {
  safe = state.safe;
  draft.load(state.draft, state.state);
  keeper.settle(state.unsaved);
  screens.edit.hasModels = state.models;
  show("start");
  await screens.start.restore(state);
  if (safe.file && !safe.hasPassphrase) await open([safe.file]);
  else if (state.me && state.draft) await go(wanted);
}

/** Whether the open draft may go. With `loss`, it asks even if the draft is saved. */
async function mayLose(action, loss = "") {
  await keeper.flush();
  if (!keeper.unsaved && !loss) return true;
  const content = [loss, keeper.unsaved && UNSAVED].filter(Boolean).join(" ");
  const answer = await askWriter(`${action}?`, content, { go: action, save: "Save my work first", stay: "Cancel" });
  return answer === "go" || (answer === "save" && Boolean(await saveWork(safe, keeper)));
}

async function open([name, file]) {
  const loss = screens.start.hasOwnPeople ? "It takes the place of the people that you added." : "";
  const state = (await mayLose("Open saved work", loss)) && (await openWork(name, file));
  if (state) await restore(state);
}

async function startOver() {
  const loss = screens.start.hasOwnPeople ? "whilst forgets the draft, and all the people that you added." : "";
  const state = (await mayLose("Start over", loss)) && (await askPatiently("Starting over", "start-over"));
  if (state) await restore(state);
}

function pause(hasUnsent) {
  screens[current]?.leave?.();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  $("unsent").hidden = !hasUnsent;
  $("paused").showModal();
}

async function takeUp() {
  const state = await keeper.claim();
  $("paused").close();
  await restore(state, history.state?.screen);
}

for (const step of document.querySelectorAll("[data-screen]")) step.onclick = () => go(step.dataset.screen);
for (const button of document.querySelectorAll("[data-closes]"))
  button.onclick = () => button.closest("dialog").close();
for (const button of document.querySelectorAll("[data-starts-over]")) button.onclick = startOver;
$("show-help").onclick = () => $("help").showModal();
$("save-work").onclick = () => saveWork(safe, keeper);
onShortcuts(document.body, { s: $("save-work").onclick });
onChosen($("open-work"), $("work-input"), ([file]) => open(file));
onDropped($("text"), async (files) => (await screens.start.openDraft(files)) && (show("start"), go("edit")));

$("paused").oncancel = (event) => event.preventDefault();
$("continue-here").onclick = () => takeUp().catch(report);
$("copy-unsent").onclick = () => copyText(draft.text);
// The address of a new run can differ from this one only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

connection.addEventListener("lost", () => {
  fill($("stopped-text"), current ? STOPPED : LOCKED_OUT);
  $("rescue-copy").hidden = $("rescue-save").hidden = !current;
  $("stopped").hidden = false;
  screens.edit.markStopped();
});
connection.addEventListener("found", () => {
  $("stopped").hidden = true;
  screens[current]?.refresh?.();
});
$("rescue-copy").onclick = () => copyText(draft.text);
$("rescue-save").onclick = () => saveFile(new Blob([draft.text], { type: "text/plain" }), "text.txt");

enter().then(takeUp).catch(report);
