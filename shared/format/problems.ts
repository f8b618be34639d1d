import { closest, distance } from 'fastest-levenshtein';
import type { Format } from './formats.ts';
import type { EntryKey, Kind, Path } from './kinds.ts';
import type { PartName } from './parts.ts';

/** Every problem's code. Programs match on these, so one is never renamed. */
export const PROBLEM_CODES = {
  'missing-file': 'error',
  'duplicate-file': 'error',
  'unreadable-file': 'error',
  'file-too-large': 'error',
  'too-many-entries': 'error',
  'nesting-too-deep': 'error',
  'aliases-too-large': 'error',
  'newer-format': 'error',
  'yaml-syntax': 'error',
  'tab-indent': 'error',
  'unquoted-text': 'error',
  'yaml-tag': 'error',
  'unknown-anchor': 'error',
  'wrong-type': 'error',
  'invalid-value': 'error',
  'invalid-id': 'error',
  'unknown-key': 'error',
  'missing-key': 'error',
  'duplicate-key': 'error',
  'conflicting-keys': 'error',
  'duplicate-id': 'error',
  'no-rooms': 'error',
  'unknown-room': 'error',
  'unknown-item': 'error',
  'unknown-npc': 'error',
  'unknown-action': 'error',
  'unknown-quest': 'error',
  'unknown-trigger': 'error',
  'unknown-ending': 'error',
  'unknown-counter': 'error',
  'unknown-monster': 'error',
  'unknown-ability': 'error',
  'unknown-status': 'error',
  'unknown-encounter': 'error',
  'unknown-card': 'error',
  'unknown-deck': 'error',
  'unknown-zone': 'error',
  'part-off': 'error',
  'built-in-counter': 'error',
  'placed-twice': 'error',
  'not-a-container': 'error',
  'container-moved': 'error',
  'circular-reach': 'error',
  'outcome-mismatch': 'error',
  'invalid-expression': 'error',
  'unknown-name': 'error',
  'unknown-mark': 'error',
  'misplaced-mark': 'error',
  'unclosed-mark': 'error',
  'unknown-scene': 'error',
  'unknown-choice': 'error',
  'unknown-verb': 'error',
  'no-such-noun': 'error',
  'container-loop': 'error',
  'door-on-no-exit': 'error',
  'not-openable': 'error',
  'not-wearable': 'error',
  'invalid-asset': 'error',
  'missing-asset': 'error',
  'unknown-message': 'error',
  'invalid-message': 'error',
  'legacy-encoding': 'warning',
  'key-spelling': 'warning',
  'ignored-key': 'warning',
  'text-lost': 'warning',
  'unread-file': 'warning',
  'stray-transcript': 'warning',
  'not-switchable': 'warning',
  'flag-never-set': 'warning',
  'room-unreachable': 'warning',
  'scene-unreachable': 'warning',
  'no-way-out': 'warning',
  'over-capacity': 'warning',
  'unknown-speaker': 'warning',
  'empty-when': 'warning',
  'empty-encounter': 'warning',
  'tiles-overlap': 'warning',
  'unknown-exit': 'warning',
  'card-in-no-deck': 'warning',
  'empty-deck': 'warning',
  'deck-never-drawn': 'warning',
  'zone-never-filled': 'warning',
  'idle-rule': 'warning',
  'shared-ending': 'warning',
  'faulty-playtest': 'warning',
  'faulty-translation': 'warning',
} as const;

export type ProblemCode = keyof typeof PROBLEM_CODES;

/** Offsets into a file's text. */
export interface Range {
  start: number;
  end: number;
}

/** What is wrong, before it is known where. */
export interface Fault {
  code: ProblemCode;
  message: string;
  /** Text that mends it when it replaces the problem's range. */
  replacement?: string;
  /** What that quick fix is called, where "Change to …" would not say it. */
  fix?: string;
  /** The change to the entry's data that would mend it. */
  mend?: { path: Path } & ({ do: 'remove' } | { do: 'move'; from: number; to: number });
  /** The move of a file that would mend it. */
  move?: { from: string; to: string };
  /** The entry that would mend it by existing. */
  missing?: { kind: Kind; id: string };
  /** The optional part that would mend it by being on. */
  part?: PartName;
  /** Upgrading the world to the newest format would mend it. */
  upgrade?: boolean;
  /** It is a fault only in a world of this format. */
  onlyIn?: Format;
  /** The value is in the data, faulty as it is. */
  wasRead?: boolean;
}

/** A fault at a path inside the value that was checked. */
export interface Complaint extends Fault {
  path: Path;
}

export interface Problem extends Fault, Range {
  severity: 'error' | 'warning';
  file: string;
  /** From 1, as are the columns. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The entry that it lies in. */
  entry?: EntryKey;
}

/** A value as a message quotes it: on one line, and cut when long. */
export function quoted(value: string): string {
  const line = value.replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 57)}…` : line}"`;
}

/** An author's prose, which often holds speech: its own marks must not double those around it. */
export function quotedProse(text: string): string {
  const unwrapped = text.trim().replace(/^["“]([^"“”]*)["”]$/, '$1');
  return quoted(unwrapped.replaceAll('"', "'").replaceAll('“', '‘').replaceAll('”', '’'));
}

/** The known word that `typed` is most likely a slip for. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || typed.length > 200) return undefined;
  const lower = typed.normalize('NFKC').toLowerCase();
  const lowered = known.map((word) => word.toLowerCase());
  const best = closest(lower, lowered);
  const edits = distance(lower, best);
  const swapped = edits === 2 && [...lower].sort().join() === [...best].sort().join();
  if (swapped || edits <= Math.max(1, Math.floor(Math.max(lower.length, best.length) / 3))) {
    return known[lowered.indexOf(best)];
  }
  return lower.length < 3 ? undefined : known[lowered.findIndex((word) => word.startsWith(lower))];
}

/** Adds "Did you mean" and its fix when a known word is near, and otherwise the advice. */
export function withSuggestion(fault: Fault, typed: string, known: readonly string[], advice = ''): Fault {
  const word = nearestWord(typed, known);
  if (word === undefined) return advice ? { ...fault, message: `${fault.message} ${advice}` } : fault;
  return { ...fault, message: `${fault.message} Did you mean ${quoted(word)}?`, replacement: word };
}

/** The fields that `--json` and the library promise. */
export type ReportedProblem = Pick<Problem, 'severity' | 'message' | 'file' | 'line' | 'column'> & { code: string };

export function reportedProblem({ severity, code, message, file, line, column }: ReportedProblem): ReportedProblem {
  return { severity, code, message, file, line, column };
}
