const KEPT = 120;

/** The latest samples of one measurement. */
export class Meter {
  readonly #samples: number[] = [];

  add(sample: number): void {
    if (this.#samples.push(sample) > KEPT) this.#samples.shift();
  }

  /** Adds the milliseconds that `work` takes. */
  time<Result>(work: () => Result): Result {
    const start = performance.now();
    const result = work();
    this.add(performance.now() - start);
    return result;
  }

  /** The sample that this share of them does not exceed; 0.5 is the median. */
  quantile(share: number): number {
    const sorted = this.#samples.toSorted((a, b) => a - b);
    return sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  }
}
