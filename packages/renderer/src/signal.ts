export type Unsubscribe = () => void;

/** A list of listeners. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  listen(listener: () => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
