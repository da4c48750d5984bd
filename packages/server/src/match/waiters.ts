/** The requests that are waiting for something to happen in a match. */
export class Waiters {
  readonly #checks = new Set<() => void>();

  get isEmpty(): boolean {
    return this.#checks.size === 0;
  }

  /** Resolves once the condition holds, or after the longest wait. */
  until(hasHappened: () => boolean, waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timeout);
        this.#checks.delete(check);
        resolve();
      };
      const check = (): void => {
        if (hasHappened()) finish();
      };
      const timeout = setTimeout(finish, waitMs);
      this.#checks.add(check);
      check();
    });
  }

  check(): void {
    for (const check of this.#checks) check();
  }
}
