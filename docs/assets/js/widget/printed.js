// The answers that the build printed ahead. They are small, and stand in while Python loads.
import { unpack } from "../runtime/download.js";
import { address } from "../settings.js";

export class Printed {
  constructor(path) {
    this.path = path;
  }

  /** All of them, if there are any and they can be had. */
  fetch() {
    if (!this.path) return undefined;
    this.answers ??= unpack(address(this.path))
      .then((stream) => new Response(stream).json())
      .catch(() => (this.answers = undefined));
    return this.answers;
  }
}

/** An example's go by its controls. */
export function forControls(answers, held) {
  return answers?.find(({ fields }) => fields && Object.keys(held).every((name) => fields[name] === held[name]));
}

/** An exercise's go by the answer given to its first question. */
export function forAnswer(answers, { act, value }) {
  return act === "answer" ? answers?.find(({ answer }) => answer === value) : undefined;
}
