import { EventEmitter } from 'node:events';

/** The listeners of one store, by game. */
export class Watchers {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  /** Adds one, and gives the function that takes it away. */
  add(id: string, listener: () => void): () => void {
    const own = (): void => listener();
    // The prefix keeps an id apart from the emitter's own events.
    this.#emitter.on(`game ${id}`, own);
    return () => void this.#emitter.off(`game ${id}`, own);
  }

  /** Calls those of one game. */
  tell(id: string): void {
    this.#emitter.emit(`game ${id}`);
  }

  /** Calls them all. */
  tellAll(): void {
    for (const name of this.#emitter.eventNames()) this.#emitter.emit(name);
  }
}
