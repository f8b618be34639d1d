import { parseDocument, visit } from 'yaml';
import type { FileChange, Splice } from '../../../shared/edits/edit.ts';
import { Lines } from '../../../shared/load/entries/line-numbers.ts';

export interface SearchQuery {
  text: string;
  replacement: string;
  matchCase: boolean;
  wholeWord: boolean;
  regex: boolean;
}

export interface SearchedFile {
  path: string;
  text: string;
}

/** `text` is what would replace it. `before`, `found` and `after` are for showing, and may be cut. */
export interface Match extends Splice {
  file: string;
  line: number;
  before: string;
  found: string;
  after: string;
}

export interface Findings {
  /** The first ones. */
  matches: Match[];
  total: number;
  files: number;
}

const MOST_SHOWN = 5000;
const WORD = '[\\p{L}\\p{M}\\p{N}_]';
const SPACE_OR_FOLD = '(?: *\\n *| )';

function lenientPattern(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new SyntaxError(
      `That is not a regular expression: ${(error as Error).message.split(': ').at(-1)!.toLowerCase()}.`,
    );
  }
}

function patternOf({ text, matchCase, wholeWord, regex }: SearchQuery): RegExp {
  const source = regex ? text : text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/(?<=\S) (?=\S)/g, SPACE_OR_FOLD);
  const flags = matchCase ? 'gm' : 'gmi';
  try {
    const plain = new RegExp(source, `${flags}u`);
    return wholeWord ? new RegExp(`(?<!${WORD})(?:${source})(?!${WORD})`, plain.flags) : plain;
  } catch {
    // Unicode mode refuses habits such as `\-` and a lone `{`.
    const plain = lenientPattern(source, flags);
    return wholeWord ? new RegExp(`(?<!\\w)(?:${source})(?!\\w)`, flags) : plain;
  }
}

function expand(replacement: string, match: RegExpExecArray): string {
  return replacement.replace(
    /\$(\d\d?|&|\$|<[^>]+>)|\\([nt\\])/g,
    (written, group: string | undefined, escaped: string) => {
      if (group === undefined) return { n: '\n', t: '\t' }[escaped] ?? '\\';
      if (group === '$') return '$';
      if (group === '&') return match[0];
      if (group.startsWith('<'))
        return match.groups && group.slice(1, -1) in match.groups ? (match.groups[group.slice(1, -1)] ?? '') : written;
      if (Number(group) < match.length) return match[Number(group)] ?? '';
      return Number(group[0]) < match.length ? (match[Number(group[0])] ?? '') + group.slice(1) : written;
    },
  );
}

type Range = [start: number, end: number];

/** The values that run over several lines, in which a line end reads as a space. */
function foldedTexts(yaml: string): Range[] {
  const ranges: Range[] = [];
  visit(parseDocument(yaml), {
    Scalar(_, { type, range }) {
      const [start, end] = range!;
      const lineEnd = yaml.indexOf('\n', start);
      if (type !== 'BLOCK_LITERAL' && lineEnd >= 0 && lineEnd < end)
        ranges.push([type === 'BLOCK_FOLDED' ? lineEnd : start, end]);
    },
  });
  return ranges;
}

/** A line end is `\n` to the pattern, whatever the file has. */
function* splicesIn(text: string, pattern: RegExp, query: SearchQuery): Generator<Splice> {
  const returns = Array.from(text.matchAll(/\r\n/g), ({ index }, count) => index - count);
  let passed = 0;
  const inFile = (offset: number): number => {
    while (passed < returns.length && returns[passed]! < offset) passed++;
    return offset + passed;
  };
  const searched = text.replaceAll('\r\n', '\n');
  let folded: Range[] | undefined;
  for (const match of searched.matchAll(pattern)) {
    if (match[0] === '') continue;
    if (!query.regex && match[0].includes('\n') && !query.text.includes('\n')) {
      folded ??= foldedTexts(searched);
      const isInside = ([start, end]: Range): boolean => start <= match.index && match.index + match[0].length <= end;
      if (!folded.some(isInside)) continue;
    }
    const replacement = query.regex ? expand(query.replacement, match) : query.replacement;
    yield {
      start: inFile(match.index),
      end: inFile(match.index + match[0].length),
      text: returns.length > 0 ? replacement.replaceAll('\n', '\r\n') : replacement,
    };
  }
}

export function findMatches(files: readonly SearchedFile[], query: SearchQuery): Findings {
  const pattern = patternOf(query);
  const findings: Findings = { matches: [], total: 0, files: 0 };
  for (const { path, text } of files) {
    let lines: Lines | undefined;
    for (const splice of splicesIn(text, pattern, query)) {
      if (!lines) findings.files++;
      lines ??= new Lines(text);
      if (++findings.total > MOST_SHOWN) continue;
      const { start, end } = splice;
      const { line, column } = lines.positionAt(start);
      const lead = text.slice(start - Math.min(column - 1, 200), start).trimStart();
      findings.matches.push({
        ...splice,
        file: path,
        line,
        before: lead.length > 14 ? `…${lastWords(lead)}` : lead,
        found: text.slice(start, Math.min(end, start + 120)).replace(/\r?\n/g, '⏎'),
        after: text.slice(end, end + 120).split(/[\r\n]/, 1)[0]!,
      });
    }
  }
  return findings;
}

export function planReplacing(
  files: readonly SearchedFile[],
  query: SearchQuery,
): { changes: FileChange[]; count: number } {
  const pattern = patternOf(query);
  const changes = files
    .map(({ path, text }) => ({ path, splices: [...splicesIn(text, pattern, query)] }))
    .filter(({ splices }) => splices.length > 0);
  return { changes, count: changes.reduce((sum, { splices }) => sum + splices.length, 0) };
}

/** The end of a text, from the start of a word where one is near enough. */
function lastWords(text: string): string {
  const end = [...text].slice(-13).join('');
  return end.replace(/^\S*\s+(?=\S)/, '');
}
