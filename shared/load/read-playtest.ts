import { canonicalPath, transcriptPathOf } from '../format/file-names.ts';
import type { Format } from '../format/formats.ts';
import type { Path } from '../format/kinds.ts';
import { type Fault, PROBLEM_CODES, type Range } from '../format/problems.ts';
import { type Playtest, playtestSchema } from '../format/schemas/playtest.ts';
import type { SourceFile } from '../format/source-file.ts';
import { isConflictedCopy } from '../format/stray-files.ts';
import { type MappingShape, shapeOf } from '../shapes/shape.ts';
import type { ProblemList } from './entries/problem-list.ts';
import { type ReadFile, readFile } from './read/read-file.ts';
import { type Mark, nearestMark } from './read/reading.ts';

export interface PlaytestFile {
  path: string;
  name: string;
  /** Undefined for a faulty file. */
  data: Playtest | undefined;
  read: ReadFile;
  placeOf(path: Path): Mark | undefined;
  /** Its approved transcript, which is read only when the playtest is run. */
  transcript?: SourceFile;
}

const FILE_START = { start: 0, end: 0 };

/** A faulty playtest fails, but is no reason why the world shouldn't play: its errors are reported as warnings. */
export function readPlaytest(
  { path, text, refusal }: SourceFile,
  problems: ProblemList,
  format: Format,
  previous?: ReadFile,
): PlaytestFile {
  const read = readFile(text, shapeOf(playtestSchema) as MappingShape, previous);
  const [stretch] = read.stretches;
  const entry = stretch?.entries[0];
  const faults: (Fault & Range)[] = refusal
    ? [{ ...refusal, ...FILE_START }]
    : [
        ...(read.refusal ? [read.refusal] : []),
        ...(stretch?.faults ?? []),
        ...(entry?.faults
          .filter(({ onlyIn = format }) => onlyIn === format)
          .map((fault) => ({ ...fault, ...fault.span })) ?? []),
      ];
  if (!entry && faults.length === 0)
    faults.push({ code: 'missing-key', message: 'This playtest is empty. It needs "commands".', ...FILE_START });
  const isError = ({ code }: Fault): boolean => PROBLEM_CODES[code] === 'error';
  for (const fault of faults) problems.add(path, fault, isError(fault) ? { ...fault, code: 'faulty-playtest' } : fault);

  const data = entry?.data as Playtest | undefined;
  return {
    path,
    name: data?.name ?? path.replace(/^.*\/|\.[^.]*$/g, ''),
    data: faults.some(isError) ? undefined : data,
    read,
    placeOf: (at) => nearestMark(entry?.marks() ?? [], at),
  };
}

/** Gives each playtest its approved transcript. One that is left over checks nothing, which must not pass in silence. */
export function pairTranscripts(playtests: PlaytestFile[], transcripts: SourceFile[], problems: ProblemList): void {
  if (transcripts.length === 0) return;
  const owners = new Map(playtests.map((playtest) => [canonicalPath(transcriptPathOf(playtest.path)), playtest]));
  const orphans: string[] = [];
  for (const transcript of transcripts) {
    const owner = owners.get(canonicalPath(transcript.path));
    if (owner) owner.transcript = transcript;
    else orphans.push(transcript.path);
  }
  const [heir, another] = playtests.filter(({ transcript }) => !transcript);
  for (const path of orphans) {
    const to = heir && !another && orphans.length === 1 && !isConflictedCopy(path) && transcriptPathOf(heir.path);
    problems.add(path, FILE_START, {
      code: 'stray-transcript',
      message: `This approved transcript is not checked, since no playtest has its name. If its playtest was renamed, rename it ${to ? `to "${to}"` : 'alike'}. Otherwise delete it.`,
      ...(to && { fix: `Rename it to ${to}`, move: { from: path, to } }),
    });
  }
}
