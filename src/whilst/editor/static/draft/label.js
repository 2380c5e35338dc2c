import { h } from "../dom.js";
import { WidgetType } from "../vendor/codemirror.js";

/** Something drawn between two characters. The style sheet writes its words, so they are never taken for the draft's. */
export class Label extends WidgetType {
  constructor(name, words, title) {
    super();
    Object.assign(this, { name, words, title });
  }

  eq(other) {
    return this.name === other.name && this.words === other.words && this.title === other.title;
  }

  toDOM() {
    return h(`span.${this.name}`, { "data-words": this.words, title: this.title, role: "img" });
  }

  ignoreEvent() {
    return false;
  }
}
