// Keys that work with Ctrl, or ⌘ on a Mac.
const isMac = /Mac/.test(navigator.platform);

/** `actions` is keyed like "z" and "shift+z". They apply while `screen` shows and no dialog does. */
export function onShortcuts(screen, actions) {
  const onKey = (event) => {
    // On a Mac, Control with a letter moves the cursor.
    const modifier = isMac ? event.metaKey : event.ctrlKey && !event.altKey;
    const action = modifier && actions[(event.shiftKey && event.key !== "." ? "shift+" : "") + event.key.toLowerCase()];
    if (!action || screen.hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  };
  addEventListener("keydown", onKey, { capture: true });
}

for (const key of document.querySelectorAll("[data-mod]")) key.prepend(isMac ? "⌘+" : "Ctrl+");
