// Talks to whilst, and notices when it has gone.
import { $, fill, h, progressBar } from "./dom.js";
import { clearToast, toast } from "./notices.js";

/** Fires "lost" and "found". */
export const connection = new EventTarget();

let token = "";
let connected = true;

/** A failure that needs no message of its own. */
class Unanswered extends Error {}

function setConnected(now) {
  if (now !== connected) connection.dispatchEvent(new Event(now ? "found" : "lost"));
  connected = now;
}

/** Trades the key in the address for the token, which only this tab then holds, so that a reload still works. */
export async function enter() {
  token = location.hash.slice(1) || history.state?.token || "";
  history.replaceState(history.state, "", "/");
  token = await ask("enter");
  history.replaceState({ ...history.state, token }, "", "/");
}

async function reach(work, signal) {
  try {
    return await work();
  } catch {
    if (!signal?.aborted) setConnected(false);
    throw new Unanswered();
  }
}

export async function post(route, body, { signal, keepalive } = {}) {
  const response = await reach(
    () =>
      fetch(`/api/${route}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${token}` },
        // Half of an emoji is not text. Its stand-in has the same length, so positions hold.
        body: body instanceof Blob ? body : JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
        cache: "no-store",
        signal,
        keepalive,
      }),
    signal,
  );
  setConnected(response.status !== 403);
  if (response.status === 403) throw new Unanswered();
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** The result, or null if a newer question took this one's place. */
export async function ask(route, body = {}, { onProgress, signal } = {}) {
  const reader = (await post(route, body, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  let last = {};
  for (let done = false; !done;) {
    const chunk = await reach(() => reader.read(), signal);
    done = chunk.done;
    const lines = (pending + (chunk.value ?? "\n")).split("\n");
    pending = lines.pop();
    for (const line of lines.filter(Boolean)) last = JSON.parse(line);
    if (last.progress) onProgress?.(last.progress);
  }
  if (last.error) throw new Error(last.error);
  if (!last.superseded && !("result" in last)) throw new Unanswered();
  return last.result ?? null;
}

/** Asks behind a progress dialog, so that the draft can't change meanwhile. Null if it fails or is cancelled. */
export async function askPatiently(stage, route, body) {
  const cancel = new AbortController();
  const onProgress = (step) => fill($("busy-progress"), progressBar(step));
  clearToast();
  onProgress({ stage });
  $("busy").onclose = () => $("busy").open || cancel.abort();
  $("busy").showModal();
  try {
    return await ask(route, body, { onProgress, signal: cancel.signal });
  } catch (error) {
    // With whilst still there, it was the browser that failed, as it does when a chosen file has changed since.
    const unsent = error instanceof Unanswered && !cancel.signal.aborted && (await ask("ping").catch(() => false));
    report(unsent ? new Error("The browser could not hand that over. Try again.") : error);
    return null;
  } finally {
    if (!cancel.signal.aborted) $("busy").close();
  }
}

/** The same with the progress in `place`, so that the writer can carry on meanwhile. */
export async function askAside(place, stage, route, body, cancel = new AbortController()) {
  const bar = h("div");
  const onProgress = (step) => fill(bar, progressBar(step));
  const line = h("div.working", {}, bar, h("button.quiet", { onclick: () => cancel.abort() }, "Cancel"));
  onProgress({ stage });
  place.append(line);
  try {
    return await ask(route, body, { onProgress, signal: cancel.signal });
  } catch (error) {
    report(error);
    return null;
  } finally {
    line.remove();
  }
}

export const explanation = (error) => (error instanceof Unanswered ? "whilst did not answer." : error.message);

export function report(error) {
  if (!(error instanceof Unanswered)) toast(error.message, { problem: true });
}

/** Asks about a text after each pause in typing. Only the answer to the newest question is ever shown. */
export class LiveQuestion {
  static PAUSE = 40;
  static RETRY = 500;
  #turn = 0;
  #timer;

  constructor(route, question, onAnswer, onError) {
    Object.assign(this, { route, question, onAnswer, onError });
  }

  soon(delay = LiveQuestion.PAUSE) {
    this.cancel();
    const turn = this.#turn;
    this.#timer = setTimeout(async () => {
      let answer;
      try {
        answer = await ask(this.route, this.question());
      } catch (error) {
        return turn === this.#turn && this.onError(explanation(error));
      }
      if (turn !== this.#turn) return;
      // With no newer question from here, it was another tab's that took the place of this one.
      if (answer) this.onAnswer(answer);
      else this.soon(LiveQuestion.RETRY);
    }, delay);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#turn += 1;
  }
}
