import { diffArrays } from 'diff';
import { diff3Merge } from 'node-diff3';

/** Lines that both versions have, or where they differ. Lines keep their line ends. */
export type Passage = { same: string[] } | { mine: string[]; disk: string[] };
export type Choice = 'mine' | 'disk' | 'both';

/** With more changed lines than this, the files are shown whole. */
const MOST_LINES = 3000;

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** A change of line ends alone is no difference that an author could see or choose between. */
function withLineEndsOf(model: string, text: string): string {
  return model.includes('\n') ? text.replace(/\r?\n/g, model.includes('\r\n') ? '\r\n' : '\n') : text;
}

export function compareVersions(mine: string, disk: string): Passage[] {
  const [myLines, diskLines] = [linesOf(withLineEndsOf(disk, mine)), linesOf(disk)];
  const parts = diffArrays(myLines, diskLines, { maxEditLength: MOST_LINES });
  if (!parts) return [{ mine: myLines, disk: diskLines }];
  const passages: Passage[] = [];
  for (const { added, removed, value } of parts) {
    const last = passages.at(-1);
    if (!added && !removed) passages.push({ same: value });
    else if (last && 'mine' in last) last[added ? 'disk' : 'mine'] = last[added ? 'disk' : 'mine'].concat(value);
    else passages.push(added ? { mine: [], disk: value } : { mine: value, disk: [] });
  }
  return passages;
}

/**
 * The merge's library slows with the square of how often a line repeats, so each run of lines that neither side touched
 * is given to it as one.
 */
function inBlocks(base: string[], sides: string[][]): string[][] {
  const diffs = sides.map((side) => diffArrays(base, side, { maxEditLength: MOST_LINES }));
  if (diffs.includes(undefined)) return [base, ...sides];
  const cuts = new Set<number>();
  for (const parts of diffs) {
    let line = 0;
    for (const { added, removed, value } of parts!) {
      if (removed) for (let i = 0; i < value.length; i++) cuts.add(line + i);
      if (!added) line += value.length;
      cuts.add(line);
    }
  }
  const blocksOf = (from: number, to: number): string[] => {
    const blocks: string[] = [];
    for (let line = from; line < to; line++) {
      if (line === from || cuts.has(line)) blocks.push(base[line]!);
      else blocks[blocks.length - 1] += base[line]!;
    }
    return blocks;
  };
  const sideBlocks = diffs.map((parts) => {
    let line = 0;
    return parts!.flatMap(({ added, removed, value }) => {
      if (added) return value;
      line += value.length;
      return removed ? [] : blocksOf(line - value.length, line);
    });
  });
  return [blocksOf(0, base.length), ...sideBlocks];
}

/** Both sides' changes together. What is left as a difference is where they overlap. */
export function mergeVersions(mine: string, disk: string, base: string | undefined): Passage[] {
  if (base === undefined) return compareVersions(mine, disk);
  const [original, a, b] = inBlocks(linesOf(withLineEndsOf(disk, base)), [
    linesOf(withLineEndsOf(disk, mine)),
    linesOf(disk),
  ]);
  return diff3Merge(a!, original!, b!, { excludeFalseConflicts: true }).map(({ ok, conflict }) =>
    ok ? { same: linesOf(ok.join('')) } : { mine: linesOf(conflict.a.join('')), disk: linesOf(conflict.b.join('')) },
  );
}

/** @param choices By the passage's position. */
export function joinPassages(passages: readonly Passage[], choices: ReadonlyMap<number, Choice>): string {
  return passages
    .map((passage, position) => {
      if ('same' in passage) return passage.same.join('');
      const [mine, disk] = [passage.mine.join(''), passage.disk.join('')];
      const choice = choices.get(position) ?? 'both';
      if (choice !== 'both') return choice === 'mine' ? mine : disk;
      return mine && disk && !mine.endsWith('\n') ? `${mine}\n${disk}` : mine + disk;
    })
    .join('');
}
