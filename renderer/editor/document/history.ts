import type { FileChange, Rename } from '../../../shared/edits/edit.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { besideOutsideChange } from './outside-changes.ts';

export interface StepOptions {
  /** Follows "Undo" in the menu: "Add room". */
  label: string;
  /** Who made the change, so that they can skip it when they hear of it. */
  origin: string;
  /** Changes with the same key that follow each other closely are one step. */
  merge?: string;
  /** The ids that it changes. */
  renames?: Rename[];
}

export interface Step extends StepOptions {
  /** What takes the step back, to be applied from last to first. */
  reversals: FileChange[][];
  startedAt: number;
  endedAt: number;
}

/** Null for a file that doesn't exist. */
export type Texts = Map<string, string | null>;

/** Other programs changed files here. The steps beyond it were made for the texts that it keeps. */
interface OutsideChange {
  expected: Texts;
}

/** The texts that the history works on. */
export interface Files {
  textOf(path: string): string | null;
  changesTo(texts: Texts): FileChange[];
  /** Hears of the ids that are about to change. */
  announce(renames: Rename[]): void;
  /** Makes changes, and gives what reverses them. */
  apply(changes: FileChange[]): FileChange[];
}

export interface Travelled {
  step: Step;
  /** Set when the step was passed over, since another program has changed the same place in this file. */
  blockedIn?: string;
}

type Stack = (Step | OutsideChange)[];

function isStep(entry: Step | OutsideChange | undefined): entry is Step {
  return entry !== undefined && 'reversals' in entry;
}

/** Of two texts for one file, the earlier is the one that the steps beyond expect. */
function pushOutside(stack: Stack, expected: Texts): void {
  const top = stack.at(-1);
  if (isStep(top)) stack.push({ expected: new Map(expected) });
  else if (top) top.expected = new Map([...expected, ...top.expected]);
}

const PAUSE_MS = 1000;
/** Typing that never pauses is cut at the first new line after this long. */
const LONG_STEP_MS = 4000;
const JUMP_CHARACTERS = 80;

function textsAfter(changes: FileChange[], textOf: Files['textOf']): Texts {
  const texts: Texts = new Map();
  for (const change of changes) {
    const before = texts.has(change.path) ? texts.get(change.path) : textOf(change.path);
    texts.set(change.path, 'deleted' in change ? null : applySplices(before ?? '', change.splices));
  }
  return texts;
}

function firstSplice([change]: FileChange[]): { path: string; start: number; text: string } | undefined {
  const splice = change && 'splices' in change ? change.splices[0] : undefined;
  return splice && { path: change!.path, ...splice };
}

/** In the YAML, typing somewhere else is another step however soon it comes. */
function continuesTyping(step: Step, changes: FileChange[], now: number): boolean {
  const last = firstSplice(step.reversals.at(-1)!);
  const next = firstSplice(changes);
  if (!last || !next || last.path !== next.path || Math.abs(last.start - next.start) > JUMP_CHARACTERS) return false;
  return now - step.startedAt < LONG_STEP_MS || !next.text.includes('\n');
}

/** The world's one undo history. It holds only the splices that lead back, so a step costs what it changed. */
export class History {
  private done: Stack = [];
  private undone: Stack = [];
  private sealed = false;

  get undoLabel(): string | null {
    return this.done.findLast(isStep)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.undone.findLast(isStep)?.label ?? null;
  }

  record(changes: FileChange[], reversal: FileChange[], options: StepOptions, now: number): void {
    const last = this.done.at(-1);
    const joins =
      isStep(last) &&
      !this.sealed &&
      options.merge !== undefined &&
      options.merge === last.merge &&
      // A form's field has one key for each visit to it, however long the author thinks.
      (options.origin === 'inspector' || now - last.endedAt < PAUSE_MS) &&
      (options.origin !== 'source' || continuesTyping(last, changes, now));
    if (joins) {
      last.reversals.push(reversal);
      last.endedAt = now;
      last.renames = [...(last.renames ?? []), ...(options.renames ?? [])];
    } else this.done.push({ ...options, reversals: [reversal], startedAt: now, endedAt: now });
    this.undone = [];
    this.sealed = false;
  }

  /** The next change starts a step of its own, so that undo can stop here. */
  seal(): void {
    this.sealed = true;
  }

  /** Another program changed these files, from these texts. That is no step: undo and redo leave it in place. */
  noteOutsideChange(before: Texts): void {
    for (const stack of [this.done, this.undone]) pushOutside(stack, before);
  }

  travel(direction: 'undo' | 'redo', files: Files): Travelled | undefined {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const at = from.findLastIndex(isStep);
    if (at < 0) return undefined;
    const [step, outside] = from.splice(at) as [Step, OutsideChange?];
    this.seal();
    let ways = step.reversals.toReversed();
    if (outside) {
      const { expected } = outside;
      const expectedOf = (path: string): string | null =>
        expected.has(path) ? expected.get(path)! : files.textOf(path);
      const wanted = textsAfter(ways.flat(), expectedOf);
      const merged = [...wanted].map(
        ([path, text]) => [path, besideOutsideChange(expectedOf(path), text, files.textOf(path))] as const,
      );
      pushOutside(from, new Map([...expected, ...wanted]));
      // Half of a rename would be worse than none of it.
      const blockedIn = merged.find(([, text]) => text === undefined)?.[0];
      if (blockedIn !== undefined) return { step, blockedIn };
      ways = [files.changesTo(new Map(merged) as Texts)];
    }
    const renames = (step.renames ?? []).map(({ kind, id, to }) => ({ kind, id: to, to: id })).reverse();
    files.announce(renames);
    const travelled = { ...step, renames, reversals: ways.map((changes) => files.apply(changes)) };
    to.push(travelled);
    return { step: travelled };
  }

  /** For a file whose text is no longer known: no splice can be applied to it. */
  forget(path: string): void {
    const without = (stack: Stack): Stack => {
      const left: Stack = [];
      for (const entry of stack) {
        if (!isStep(entry)) {
          entry.expected.delete(path);
          pushOutside(left, entry.expected);
          continue;
        }
        const reversals = entry.reversals
          .map((changes) => changes.filter((change) => change.path !== path))
          .filter((changes) => changes.length > 0);
        if (reversals.length > 0) left.push({ ...entry, reversals });
      }
      return left;
    };
    this.done = without(this.done);
    this.undone = without(this.undone);
  }
}
