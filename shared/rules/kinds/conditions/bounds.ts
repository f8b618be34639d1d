import { z } from 'zod';
import { optional } from '../../../format/fields.ts';
import type { Complaint } from '../../../format/problems.ts';

export type Bounds = Partial<Record<'atLeast' | 'atMost' | 'equals', number>>;

/** The part of a sentence that follows "is". */
export const BOUNDS_SENTENCE = '[ at least {atLeast}][ at most {atMost}][ exactly {equals}]';

/** @param subject Begins the sentence "… is this or more." */
export function boundFields(subject: string): Record<keyof Bounds, z.ZodOptional<z.ZodInt>> {
  return {
    atLeast: optional(z.int(), `${subject} is this or more.`),
    atMost: optional(z.int(), `${subject} is this or less.`),
    equals: optional(z.int(), `${subject} is exactly this.`),
  };
}

export function hasBounds({ atLeast, atMost, equals }: Bounds): boolean {
  return (atLeast ?? atMost ?? equals) !== undefined;
}

export function needsBounds(head: string): (rule: Bounds) => Complaint[] {
  const message = `A "${head}" condition needs "atLeast", "atMost" or "equals".`;
  return (rule) => (hasBounds(rule) ? [] : [{ path: [head], code: 'missing-key', message }]);
}

export function boundsOf({ atLeast = -Infinity, atMost = Infinity, equals }: Bounds): [number, number] {
  return [Math.max(atLeast, equals ?? -Infinity), Math.min(atMost, equals ?? Infinity)];
}

/** Negative inside the bounds, and the more so the further from getting out. */
export function distanceFrom(bounds: Bounds, value: number): number {
  const [low, high] = boundsOf(bounds);
  return Math.max(low - value, value - high);
}

export function isWithin(bounds: Bounds, value: number): boolean {
  return distanceFrom(bounds, value) <= 0;
}

/** For a count, no bounds at all mean "at least one". */
export function orAtLeastOne(bounds: Bounds): Bounds {
  return hasBounds(bounds) ? bounds : { atLeast: 1 };
}
