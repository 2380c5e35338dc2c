// The ranked suggestions. While the writer is among them, with the pointer or the keyboard, none changes its place.
import { $, fill, h } from "../dom.js";
import { moved } from "../draft/anchors.js";
import { contentOf, labelOf } from "./card.js";

const keyOf = ({ rule, grouped, changes }) => (grouped ? rule : `${rule} ${changes[0].from} ${changes[0].insert}`);

export class Cards {
  /** In the order shown: {card, node, outcome}, where a card that has an outcome can't be used any more. */
  #slots = [];
  #ranked = [];
  #fromModels = [];
  #hasCrowd = true;

  /** Each handler takes a card, and `onLook` also null. */
  constructor({ onAccept, onDismiss, onLook, onLeave }) {
    Object.assign(this, { onAccept, onDismiss, onLook, onLeave });
    $("deck").onpointerleave = () => this.#arrange({ pointing: false });
    $("deck").addEventListener("focusout", () => setTimeout(() => this.#arrange()));
  }

  get namesWriter() {
    return this.#ranked.some(({ kind }) => kind === "identity");
  }

  clear() {
    this.#slots = [];
    this.#fromModels = [];
    fill($("cards"));
    this.show([], true);
  }

  show(cards, hasCrowd) {
    this.#ranked = cards;
    this.#hasCrowd = hasCrowd;
    this.#arrange();
  }

  /** These are slow to get, so they stay until they are used or their text changes. */
  showFromModels(cards) {
    this.#fromModels = cards;
    this.#arrange();
  }

  /** Follows an edit. A card goes if the text that it relied on was touched, or it `isRuledOut` by now. */
  follow(changes, isRuledOut) {
    for (const card of new Set([...this.#ranked, ...this.#fromModels, ...this.#slots.map((slot) => slot.card)])) {
      card.spent ||= card.reliesOn.some(({ from, to }) => changes.touchesRange(from, to));
      card.reliesOn = card.reliesOn.map((range) => moved(range, changes));
      card.changes = card.changes.map((range) => {
        return card.spent ? { ...range, from: changes.mapPos(range.from, -1) } : moved(range, changes);
      });
      card.spent ||= isRuledOut(card);
    }
    this.#arrange();
  }

  /** The card for the text at a position, or else the first. */
  focus(position) {
    const open = this.#slots.filter(({ outcome }) => !outcome);
    const here = open.find(({ card }) => card.changes.some(({ from, to }) => from <= position && position <= to));
    ((here ?? open[0])?.node ?? $("cards-title")).focus();
  }

  #arrange({ pointing = $("deck").matches(":hover") } = {}) {
    const focused = this.#slots.find(({ node }) => node.contains(document.activeElement));
    const first = (card) => card.grouped;
    const all = [...this.#ranked.filter(first), ...this.#fromModels, ...this.#ranked.filter((card) => !first(card))];
    const wanted = new Map(all.filter((card) => !card.spent).map((card) => [keyOf(card), card]));
    const held = pointing || Boolean(focused);
    const known = new Map();
    for (const slot of this.#slots) {
      const key = keyOf(slot.card);
      const card = known.has(key) ? null : wanted.get(key);
      if (card) known.set(key, slot);
      if (card) this.#draw(slot, card, pointing);
      else if (slot.card.spent) this.#close(slot, "No longer applies");
    }
    const fresh = (key) => this.#draw({ node: h("li.card", { tabindex: -1 }) }, wanted.get(key), false);
    const ranked = [...wanted.keys()].map((key) => known.get(key) ?? fresh(key));
    const kept = this.#slots.filter((slot) => pointing || !slot.outcome);
    const successor = focused && this.#slots.slice(this.#slots.indexOf(focused)).find((slot) => kept.includes(slot));
    this.#slots = held ? [...new Set([...kept, ...ranked])] : ranked;
    this.#place();
    for (const { node } of pointing ? [] : this.#slots) node.style.height = "";
    if (focused && !focused.node.isConnected) ((successor ?? this.#slots.at(-1))?.node ?? $("cards-title")).focus();
    $("no-cards").hidden = this.#slots.length > 0;
  }

  /** Moves only what is out of place, since a node that is moved loses the focus. */
  #place() {
    const list = $("cards");
    const nodes = this.#slots.map(({ node }) => node);
    for (const node of [...list.children]) if (!nodes.includes(node)) node.remove();
    nodes.forEach(
      (node, index) => list.children[index] === node || list.insertBefore(node, list.children[index] ?? null),
    );
  }

  #close(slot, outcome) {
    if (slot.outcome) return;
    slot.outcome = outcome;
    slot.card.spent = true;
    slot.drawn = null;
    slot.node.style.height = `${slot.node.getBoundingClientRect().height}px`;
    slot.node.classList.add("closed");
    if (slot.node.contains(document.activeElement)) slot.node.focus({ preventScroll: true });
    fill(slot.node, h("p.soft", {}, outcome));
  }

  #act(slot, outcome, handler) {
    if (slot.outcome) return;
    this.#close(slot, outcome);
    this.onLook(null);
    handler(slot.card);
  }

  #key(event, slot) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const open = this.#slots.filter((other) => !other.outcome || other === slot);
    const step = (by) => open[open.indexOf(slot) + by]?.node.focus();
    const dismiss = () => this.#act(slot, "Dismissed", this.onDismiss);
    const act = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: event.target === slot.node && (() => this.#act(slot, "✓ Accepted", this.onAccept)),
      Delete: dismiss,
      Backspace: dismiss,
      Escape: this.onLeave,
    }[event.key];
    if (!act) return;
    event.preventDefault();
    const wasOpen = !slot.outcome;
    act();
    if (wasOpen && slot.outcome && slot.node.isConnected) step(1);
  }

  #draw(slot, card, pointing) {
    const { node } = slot;
    const content = JSON.stringify([card.count, card.previews, card.effect]);
    Object.assign(slot, { card, outcome: null });
    if (slot.drawn === content) return slot;
    slot.drawn = content;
    if (pointing) node.style.height = `${node.getBoundingClientRect().height}px`;
    if (node.contains(document.activeElement)) node.focus({ preventScroll: true });
    node.className = `card kind-${card.kind}`;
    node.onkeydown = (event) => this.#key(event, slot);
    node.onpointerenter = () => slot.outcome || this.onLook(slot.card);
    node.onpointerleave = node.onblur = () => this.onLook(null);
    node.onfocus = () => slot.outcome || this.onLook(slot.card, { reveal: true });
    node.setAttribute("aria-label", labelOf(card));
    const accept = () => this.#act(slot, "✓ Accepted", this.onAccept);
    const dismiss = () => this.#act(slot, "Dismissed", this.onDismiss);
    fill(node, contentOf(card, { accept, dismiss, hasCrowd: this.#hasCrowd }));
    return slot;
  }
}
