// Dragging a card out of the hand, by touch or with a mouse.

// A hasty tap slips by less than this many pixels. Browsers allow a tap about as much.
const SLIP = 16;
// A card that has risen less than this was only brushed, however near the cloth it lay.
const LEAST_RISE = 32;

/** @typedef {{card: HTMLElement, pointer: number, x: number, y: number, moved: boolean}} Press */

export class Drag {
  /** @type {Press | null} */
  #press = null;
  /** Whether the next click is only the end of a drag. */
  #swallowsClick = false;
  #hand;
  #drop;

  /**
   * @param {HTMLElement} hand
   * @param {(card: HTMLElement) => boolean} drop Says whether the card was played.
   */
  constructor(hand, drop) {
    this.#hand = hand;
    this.#drop = drop;
    hand.addEventListener("pointerdown", (event) => this.#begin(event));
    hand.addEventListener("pointermove", (event) => this.#follow(event));
    hand.addEventListener("pointerup", (event) => this.#end(event));
    hand.addEventListener("pointercancel", () => this.cancel());
    hand.addEventListener("click", (event) => this.#noteClick(event), true);
  }

  /** @param {HTMLElement} card */
  holds(card) {
    return this.#press?.card === card;
  }

  cancel() {
    if (this.#press?.moved) putBack(this.#press.card);
    this.#press = null;
    this.#hand.classList.remove("dragging", "dropping");
  }

  /** @param {PointerEvent} event */
  #begin({ target, pointerId, isPrimary, button, clientX, clientY }) {
    if (!isPrimary || button) return;
    this.cancel();
    this.#swallowsClick = false;
    const card = target instanceof Element && target.closest("[data-card]");
    if (!(card instanceof HTMLElement) || card.style.translate) return;
    this.#press = { card, pointer: pointerId, x: clientX, y: clientY, moved: false };
    // A quick mouse leaves the hand before it is heard to move.
    card.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.moved && Math.hypot(across, down) < SLIP) return;
    press.moved = this.#swallowsClick = true;
    press.card.style.translate = `${across}px ${down}px`;
    this.#hand.classList.add("dragging");
    this.#hand.classList.toggle("dropping", this.#isOut(press, event));
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    this.cancel();
    // A played card stays where it fell, and flies to the trick from there.
    const isPlayed = press.moved && this.#isOut(press, event) && this.#drop(press.card);
    if (!isPlayed) putBack(press.card);
  }

  /** @param {Press} press @param {PointerEvent} event */
  #isOut({ y }, { clientY }) {
    return clientY < Math.min(y - LEAST_RISE, this.#hand.getBoundingClientRect().top);
  }

  /** A click from the keyboard has a `detail` of 0. @param {MouseEvent} event */
  #noteClick(event) {
    if (this.#swallowsClick && event.detail) event.stopPropagation();
  }
}

/** @param {HTMLElement} card */
export function putBack(card) {
  card.style.translate = "";
}
