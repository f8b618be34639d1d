import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { installedPath } from '../../host/installation.ts';

export type Texts = Record<string, string>;

export interface Example {
  /** The heading that it stands under. */
  heading: string;
  /** The files that its blocks write, one each. */
  writes: string[];
  /** The world that a reader has by now. */
  files: Texts;
  /** The commands that the reader has played in that world. */
  before: string[];
  /** The block of text after it: each command, and the lines that the page quotes from the reply. */
  turns: { command: string; quoted: string[] }[];
}

/** What an empty folder gets, with its room cleared away. */
const EMPTY_WORLD: Texts = { 'game.yaml': readFileSync(installedPath('templates/blank/game.yaml'), 'utf8') };
const GOES_ON_FROM: Record<string, string> = { testing: 'puzzles' };
const ALL_STAND_ALONE = ['recipes', 'translating'];

/** As a reader adds a piece to a file: an entry replaces one with its id, and a key one with its name. */
function withPiece(text: string | undefined, piece: string): string {
  if (text === undefined) return piece;
  const [old, added] = [parse(text), parse(piece)];
  if (!Array.isArray(old)) return stringify({ ...old, ...added });
  return stringify([...new Map([...old, ...added].map((entry) => [entry.id, entry])).values()]);
}

function turnsOf(transcript: string): Example['turns'] {
  return transcript
    .split(/^> /m)
    .slice(1)
    .map((turn) => {
      const [command, ...quoted] = turn.trim().split('\n');
      return { command: command!, quoted };
    });
}

const YAML_BLOCK = /```yaml\n(.*?)```/gs;
/** Blocks of YAML with nothing between them, and the block of text that follows. */
const EXAMPLE = /((?:```yaml\n[^`]*```\s*)+)(?:```text\n([^`]*)```)?/g;

function piecesOf(blocks: string): [path: string, text: string][] {
  return [...blocks.matchAll(YAML_BLOCK)].map(([, piece]) => {
    const path = /^# (\S+\.yaml)\n/.exec(piece!)?.[1];
    if (!path) throw new Error(`This block does not begin with its file's name:\n${piece}`);
    return [path, piece!];
  });
}

/** The examples of a page for authors, or its first few. */
export function examplesOf(page: string, most = Number.POSITIVE_INFINITY): Example[] {
  const examples: Example[] = [];
  const earlierPage = GOES_ON_FROM[page];
  let last = earlierPage ? examplesOf(earlierPage).at(-1) : undefined;
  for (const section of readFileSync(installedPath('docs', `${page}.md`), 'utf8').split(/^## /m)) {
    for (const [, blocks, transcript = ''] of section.matchAll(EXAMPLE)) {
      if (ALL_STAND_ALONE.includes(page) || section.includes('a world of its own')) last = undefined;
      const pieces = piecesOf(blocks!);
      const files = { ...(last?.files ?? EMPTY_WORLD) };
      for (const [path, piece] of pieces) files[path] = withPiece(files[path], piece);
      last = {
        heading: section.split('\n')[0]!,
        writes: pieces.map(([path]) => path),
        files,
        before: last ? [...last.before, ...last.turns.map(({ command }) => command)] : [],
        turns: turnsOf(transcript),
      };
      if (examples.push(last) === most) return examples;
    }
  }
  return examples;
}
