import { changeInWords, kindOfChange, type TextChange } from '../../shared/playtest/approved/text-changes.ts';
import { excerptOf, markedUp, type Piece, wordDiff } from '../../shared/playtest/approved/word-diff.ts';
import type { PlaytestResult } from '../../shared/playtest/saved/run-playtest.ts';
import { plain } from './output.ts';

/** The lines that say how each passage has changed. */
export function changeLines(changes: readonly TextChange[], show: (piece: Piece) => string = markedUp): string[] {
  return changes.flatMap((change) => {
    const words = excerptOf(wordDiff(change)).map(show).join('');
    return [
      `${plain(changeInWords(change))}${words ? ':' : '.'}`,
      ...(words ? words.split('\n') : []).map((line) => `  ${line}`.trimEnd()),
    ];
  });
}

/** Why a playtest fails, apart from the changes to its text. */
export function failureLines({ failures, astray, transcript }: PlaytestResult, path: string): string[] {
  const [first] = transcript?.changes ?? [];
  const isToldBelow = first && astray?.words.startsWith(changeInWords(first));
  return [
    ...failures.map(({ line, column, message }) => `${path}:${line}:${column}: ${message}`),
    ...(astray && !isToldBelow ? [`Turn ${astray.turn}: ${astray.words}`] : []),
  ];
}

export function changeJson(change: TextChange): object {
  const { was, now, turn } = change;
  return {
    kind: kindOfChange(change),
    turn,
    command: change.line === 0 && was && now ? null : (now ?? was)!.command,
    was: was?.text ?? null,
    now: now?.text ?? null,
    diff: wordDiff(change),
  };
}
