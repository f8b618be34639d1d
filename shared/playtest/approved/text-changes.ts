import type { PlayedPassage } from './played-passages.ts';
import type { Passage } from './transcript-file.ts';

/** One passage that is not as it was approved. */
export interface TextChange {
  /** Null for a passage that is new, and `now` for one that is gone. */
  was: Passage | null;
  now: Passage | null;
  /** Its place among the approved passages, or where it would go. */
  at: number;
  /** Its line of the playthrough and the turns taken by then. For one that is gone, those of the line before. */
  line: number;
  turn: number;
}

const Step = { pair: 0, remove: 1, add: 2 } as const;

/** Two unlike passages are paired sooner than one is removed and the other added, but not at the cost of a better pair. */
const COST = { otherCommand: 1, otherText: 2, otherBoth: 5, unpaired: 3 };
/** Beyond this many pairs to weigh, passages are paired in order. */
const MOST_PAIRS = 25_000_000;

/** The cheapest steps from one list to the other. A plain diff would pair "Taken." with any other, and knows no near match. */
function cheapestSteps(before: readonly Passage[], after: readonly Passage[]): number[] {
  const numbers = new Map<string, number>();
  const numbered = (key: keyof Passage) => (list: readonly Passage[]) =>
    Int32Array.from(list, ({ [key]: words }) => numbers.get(words) ?? numbers.set(words, numbers.size).size - 1);
  const [commandsBefore, commandsAfter] = [before, after].map(numbered('command')) as [Int32Array, Int32Array];
  const [textsBefore, textsAfter] = [before, after].map(numbered('text')) as [Int32Array, Int32Array];
  const width = after.length;
  const best = new Uint8Array(before.length * width);
  let below = Int32Array.from({ length: width + 1 }, (_, j) => (width - j) * COST.unpaired);
  let row = new Int32Array(width + 1);
  for (let i = before.length - 1; i >= 0; i--) {
    row[width] = below[width]! + COST.unpaired;
    for (let j = width - 1; j >= 0; j--) {
      const [sameCommand, sameText] = [commandsBefore[i] === commandsAfter[j], textsBefore[i] === textsAfter[j]];
      const unlike = sameText ? (sameCommand ? 0 : COST.otherCommand) : sameCommand ? COST.otherText : COST.otherBoth;
      const paired = below[j + 1]! + unlike;
      const removed = below[j]! + COST.unpaired;
      row[j] = Math.min(paired, removed, row[j + 1]! + COST.unpaired);
      best[i * width + j] = row[j] === paired ? Step.pair : row[j] === removed ? Step.remove : Step.add;
    }
    [row, below] = [below, row];
  }
  const steps: number[] = [];
  for (let i = 0, j = 0; i < before.length && j < width; ) {
    const step = best[i * width + j]!;
    steps.push(step);
    if (step !== Step.add) i++;
    if (step !== Step.remove) j++;
  }
  return steps;
}

/** Only text counts. A command that is spelled anew, as after a rename, changes nothing while its reply is the same. */
export function textChanges(approved: readonly Passage[], played: readonly PlayedPassage[]): TextChange[] {
  const isSame = (i: number, j: number): boolean =>
    approved[i]!.command === played[j]!.command && approved[i]!.text === played[j]!.text;
  let [endBefore, endAfter, start] = [approved.length, played.length, 1];
  while (start < endBefore && start < endAfter && isSame(start, start)) start++;
  while (start < endBefore && start < endAfter && isSame(endBefore - 1, endAfter - 1))
    [endBefore, endAfter] = [endBefore - 1, endAfter - 1];
  const hasSameCommands = endBefore === endAfter && approved.every(({ command }, i) => command === played[i]!.command);
  const steps =
    hasSameCommands || (endBefore - start) * (endAfter - start) > MOST_PAIRS
      ? []
      : cheapestSteps(approved.slice(start, endBefore), played.slice(start, endAfter));

  const changes: TextChange[] = [];
  const note = (at: number, line: number, was: Passage | null, now: Passage | null): void => {
    if (was?.text !== now?.text) changes.push({ was, now, at, line, turn: played[line]!.turn });
  };
  note(0, 0, approved[0]!, played[0]!);
  for (let i = start, j = start, n = 0; i < endBefore || j < endAfter; n++) {
    const step = i === endBefore ? Step.add : j === endAfter ? Step.remove : (steps[n] ?? Step.pair);
    if (step === Step.remove) note(i, j - 1, approved[i++]!, null);
    else if (step === Step.add) note(i, j, null, played[j++]!);
    else note(i, j, approved[i++]!, played[j++]!);
  }
  return changes;
}

/** The approved passages once one change is accepted. */
export function withChange(approved: readonly Passage[], { at, was, now }: TextChange): Passage[] {
  return approved.toSpliced(at, was ? 1 : 0, ...(now ? [now] : []));
}

export function kindOfChange({ was, now }: TextChange): 'changed' | 'added' | 'removed' {
  return was && now ? 'changed' : was ? 'removed' : 'added';
}

/** "Turn 3 (take lamp) reads differently". */
export function changeInWords(change: TextChange): string {
  const { was, now, line, turn } = change;
  if (!now) return `A command (${was!.command}) after turn ${turn} is gone`;
  if (line === 0) return 'The opening reads differently';
  return `Turn ${turn} (${now.command}) ${was ? 'reads differently' : 'is new'}`;
}
