// An approved transcript is plain text: a version line, the opening, and each command after "> " with what it led to.

import { oneLine } from '../../common/wording.ts';
import type { SourceFile } from '../../format/source-file.ts';

/** The newest format of an approved transcript that this release reads. */
export const TRANSCRIPT_FORMAT = 1;

const VERSION_LINE = `# Worldwright approved transcript, format ${TRANSCRIPT_FORMAT}`;
const ANY_VERSION_LINE = /^# Worldwright approved transcript, format (\d+)$/;
const CONFLICT_MARK = /^<{7}/;
/** A line of the game's that looks like a command or a conflict gets a backslash, and so does one that looks escaped. */
const NEEDS_ESCAPE = /^\\*(>|<{7})/;

/** One command and its text. The first of a transcript is the opening, with no command. */
export interface Passage {
  command: string;
  text: string;
}

export interface TranscriptFault {
  fault: string;
  /** Approving anew may write over it. */
  replaceable: boolean;
}

function tidyLines(text: string): string[] {
  return text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[^\P{Cc}\t]|\p{Cs}/gu, '\uFFFD').trimEnd());
}

/** Without what a file can't hold, and what git or an editor may change unasked: line ends, and space at the ends of lines. */
export function passageOf(command: string, text: string): Passage {
  const lines = tidyLines(text);
  return {
    command: tidyLines(oneLine(command))[0]!,
    text: lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1).join('\n'),
  };
}

/** @param replacing The text that it takes the place of, whose line ends it keeps. */
export function writeTranscript(passages: readonly Passage[], replacing = ''): string {
  const blocks = passages.map(({ command, text }, i) => {
    const lines = text.split('\n').map((line) => (NEEDS_ESCAPE.test(line) ? `\\${line}` : line));
    return (i === 0 ? lines : [`> ${command}`, ...lines]).join('\n').trimEnd().replace(/^> \n/, '>\n');
  });
  const text = `${[VERSION_LINE, ...blocks].filter(Boolean).join('\n\n')}\n`;
  return replacing.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}

function parse({ path, text, refusal }: SourceFile): Passage[] | TranscriptFault {
  if (refusal) return { fault: `${path} can't be checked. ${refusal.message}`, replaceable: false };
  const lines = tidyLines(text);
  const conflict = lines.findIndex((line) => CONFLICT_MARK.test(line));
  if (conflict >= 0)
    return {
      fault: `${path} has a merge conflict at line ${conflict + 1}. Resolve it, or approve the playtest anew.`,
      replaceable: true,
    };
  const first = lines.findIndex(Boolean);
  const format = Number(ANY_VERSION_LINE.exec(oneLine(lines[first] ?? ''))?.[1]);
  if (!format)
    return {
      fault: `${path} does not begin with "${VERSION_LINE}". Put that line back, or approve the playtest anew.`,
      replaceable: true,
    };
  if (format > TRANSCRIPT_FORMAT) {
    const fault = `${path} has format ${format}, and this Worldwright reads format ${TRANSCRIPT_FORMAT} at most. Update Worldwright to check it.`;
    return { fault, replaceable: false };
  }
  const blocks = [{ command: '', lines: [] as string[] }];
  for (const line of lines.slice(first + 1)) {
    if (line.startsWith('>')) blocks.push({ command: line.slice(1), lines: [] });
    else blocks.at(-1)!.lines.push(NEEDS_ESCAPE.test(line) ? line.slice(1) : line);
  }
  return blocks.map(({ command, lines }) => passageOf(command, lines.join('\n')));
}

/** Playtests are run after every edit, and their transcripts seldom change. */
const parsed = new WeakMap<SourceFile, Passage[] | TranscriptFault>();

export function readTranscript(file: SourceFile): readonly Passage[] | TranscriptFault {
  if (!parsed.has(file)) parsed.set(file, parse(file));
  return parsed.get(file)!;
}
