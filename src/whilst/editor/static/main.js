// Moves between the screens, and looks after work that is not saved yet.
import { $, clearToast, copyText, fill, saveFile } from "./dom.js";
import { EditScreen } from "./edit.js";
import { onDropped } from "./files.js";
import { FinishScreen } from "./finish.js";
import { askPatiently, connection, enter } from "./server.js";
import { StartPage } from "./start.js";

const STOPPED = "whilst has stopped. Your text is still here, so save it before you close this page.";
const LOCKED_OUT = "This page can't reach whilst. Open the whole address that whilst printed when it started.";

let screen = null;
/** The text as it was last downloaded or copied. */
let saved = "";

const currentText = () => (screen === "start" ? start.text : edit.text);
const unsaved = () => currentText().trim() && ![saved, start.textOfFile].includes(currentText());

const start = new StartPage({
  mayDiscard: () => !unsaved() || confirm("Your edits are not saved. Open another draft anyway?"),
  onBegin(draft, text) {
    edit.open(draft, text);
    $("to-edit").disabled = $("to-finish").disabled = false;
    show("edit");
  },
});
const edit = new EditScreen({ onFinish: () => show("finish") });
const finish = new FinishScreen({ onSaved: (text) => (saved = text) });

function show(next) {
  if (next === "start" && screen) start.resume(edit.draft, edit.text);
  screen = next;
  clearToast();
  finish.stop();
  for (const step of document.querySelectorAll("[data-screen]")) {
    $(step.dataset.screen).hidden = step.dataset.screen !== next;
    step.setAttribute("aria-current", step.dataset.screen === next && "step");
  }
  if (next === "edit") return edit.resume();
  $(next).querySelector("h1").focus();
  if (next === "finish") finish.run(edit.page);
}

async function go(next) {
  if (next === screen) return;
  // The candidates or the text may have been changed on the start page.
  if (screen === "start") await start.begin();
  if (screen !== "start" && next !== screen) show(next);
}

for (const step of document.querySelectorAll("[data-screen]")) step.onclick = () => go(step.dataset.screen);
for (const button of document.querySelectorAll("[data-closes]"))
  button.onclick = () => button.closest("dialog").close();
for (const key of document.querySelectorAll("[data-mod]")) key.prepend(/Mac/.test(navigator.platform) ? "⌘+" : "Ctrl+");
$("show-help").onclick = () => $("help").showModal();
onDropped($("text"), async (files) => (await start.open(files)) && start.begin());

addEventListener("beforeunload", (event) => (unsaved() || edit.isRedrafting) && event.preventDefault());
// The address of a new run can differ from this one only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

connection.addEventListener("lost", () => {
  fill($("stopped-text"), screen ? STOPPED : LOCKED_OUT);
  $("rescue-copy").hidden = $("rescue-save").hidden = !screen;
  $("stopped").hidden = false;
  edit.markStopped();
});
connection.addEventListener("found", () => {
  $("stopped").hidden = true;
  if (screen === "edit") edit.refresh();
});
$("rescue-copy").onclick = async () => (await copyText(currentText())) && (saved = currentText());
$("rescue-save").onclick = () => saveFile(new Blob([(saved = currentText())], { type: "text/plain" }), "text.txt");

async function load() {
  const state = await enter().then(
    () => askPatiently("Starting", "state"),
    () => null,
  );
  if (!state) return;
  edit.hasModels = state.models;
  start.show(state);
  show("start");
  if (state.me && state.draft) await start.begin();
}

load();
