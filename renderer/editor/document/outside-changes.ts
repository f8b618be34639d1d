import type { Splice } from '../../../shared/edits/edit.ts';
import { applySplices, shifted } from '../../../shared/edits/splices.ts';
import { spliceBetween, splicesBetween } from './splices.ts';

/** As `splicesBetween`, cut down to the letters that differ, so that two changes to one line can be told apart. */
function finestSplices(before: string, after: string): Splice[] {
  return splicesBetween(before, after).flatMap(({ start, end, text }) =>
    shifted(spliceBetween(before.slice(start, end), text), start),
  );
}

/**
 * Makes the change from `expected` to `wanted` in a text that another program has made of `expected` meanwhile.
 * Undefined where the two changes meet. A null text is a file that doesn't exist.
 */
export function besideOutsideChange(
  expected: string | null,
  wanted: string | null,
  actual: string | null,
): string | null | undefined {
  if (actual === expected || actual === wanted) return wanted;
  if (wanted === expected) return actual;
  if (expected === null || wanted === null || actual === null) return undefined;
  const [own, outside] = [finestSplices(expected, wanted), finestSplices(expected, actual)];
  // Changes that touch are as likely one word as two.
  if (own.some((a) => outside.some((b) => a.start <= b.end && b.start <= a.end))) return undefined;
  return applySplices(
    expected,
    [...own, ...outside].sort((a, b) => a.start - b.start),
  );
}
