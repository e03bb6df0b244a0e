/** Keeps the coach from repeating itself. */

export class Coaching {
  /** @type {Map<string, number>} Each line that has been said, with the step at which it was. */
  #said = new Map();
  #step = 0;

  /** A move has been made, so what was said before it is used up. */
  goOn() {
    this.#step += 1;
  }

  /**
   * @param {(string | false)[]} lines What would help now, the most important first.
   * @returns {string | null}
   */
  choose(lines) {
    const line = lines.find((each) => each && (this.#said.get(each) ?? this.#step) === this.#step);
    if (line) this.#said.set(line, this.#step);
    return line || null;
  }
}
