// A click may take many actions: a whole move, or an order for many. One undo takes them all back.

/** How many of a seat's actions one click has taken, with the forced answers that followed it. */
export type Gesture = readonly [seat: string, actions: number];

/** Undo never reaches further back than this. */
const MOST_KEPT = 200;

/** The clicks that can be undone, and those that can be redone. */
export class Gestures {
  #done: readonly Gesture[];
  #undone: readonly Gesture[] = [];

  constructor(done: readonly Gesture[]) {
    this.#done = done;
  }

  /** Those that can be undone, the latest last. */
  get done(): readonly Gesture[] {
    return this.#done;
  }

  /** Notes a click. */
  begin(seat: string): void {
    this.#done = [...this.#done.slice(-MOST_KEPT), [seat, 0]];
    this.#undone = [];
  }

  /** Notes an action that was taken for a seat. */
  count(seat: string): void {
    const [last, actions = 0] = this.#done.at(-1) ?? [];
    if (last === seat) this.#done = this.#done.with(-1, [seat, actions + 1]);
  }

  /** Takes back the seat's last click. `step` takes back one action, if it can; `isForced` says that he had no choice there. */
  undo(seat: string, step: () => boolean, isForced: () => boolean): void {
    const { rest, taken } = moved(this.#done, seat, step, isForced);
    [this.#done, this.#undone] = [rest, [...this.#undone, taken]];
  }

  /** Takes it again, likewise. */
  redo(seat: string, step: () => boolean, isForced: () => boolean): void {
    const { rest, taken } = moved(this.#undone, seat, step, isForced);
    [this.#undone, this.#done] = [rest, [...this.#done, taken]];
  }
}

function moved(stack: readonly Gesture[], seat: string, step: () => boolean, isForced: () => boolean) {
  const [last, actions = 1] = stack.at(-1) ?? [];
  const wanted = last === seat ? Math.max(1, actions) : 1;
  let count = 0;
  while ((count < wanted || isForced()) && step()) count++;
  // What is left no longer matches the game, if this click did not.
  return { rest: last === seat && count === wanted ? stack.slice(0, -1) : [], taken: [seat, count] as const };
}
