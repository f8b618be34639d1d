/** One target of the benchmark: two figures from the same run, or one figure against a fixed limit. */
export interface Result {
  name: string;
  /** The figures behind the value, with their units. */
  detail: string;
  value: number;
  /** `×` for a ratio. */
  unit: string;
  target: { atMost: number } | { atLeast: number };
}

export interface Section {
  /** What `npm run bench -- NAME` picks it by. */
  name: string;
  /** All its work is done in Electron. */
  needsTheApp?: boolean;
  run(): Promise<Result[]> | Result[];
}

export function isMet({ value, target }: Result): boolean {
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of each piece of work, after a warm-up. They take turns, so that a busy machine slows all alike. */
export function compare<const Work extends (() => unknown)[]>(
  rounds: number,
  ...work: Work
): { [I in keyof Work]: number } {
  const times = work.map((): number[] => []);
  for (let round = -1; round < rounds; round++) {
    for (const [i, piece] of work.entries()) {
      const time = milliseconds(piece);
      if (round >= 0) times[i]!.push(time);
    }
  }
  return times.map(median) as { [I in keyof Work]: number };
}

export function figure(value: number): string {
  return value.toLocaleString('en', value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}
