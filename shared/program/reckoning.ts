import type { Reckoning } from './nodes.ts';
import { INT32 } from './variable.ts';

const OPERATIONS: Record<Reckoning, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '%': (a, b) => (b === 0 ? 0 : a % b),
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};

/** One step of a reckoning. `abs` has no use for its second number. */
export function operationFor(by: Reckoning): (a: number, b: number) => number {
  const operation = OPERATIONS[by];
  return (a, b) => Math.max(INT32.min, Math.min(INT32.max, operation(a, b))) | 0;
}

export function reckoned(by: Reckoning, [first, ...others]: number[]): number {
  return (others.length ? others : [first!]).reduce(operationFor(by), first!);
}
