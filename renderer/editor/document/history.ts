import type { FileChange } from '../../../shared/edits/edit.ts';

export interface StepOptions {
  /** Follows "Undo" in the menu: "Add room". */
  label: string;
  /** Who made the change, so that they can skip it when they hear of it. */
  origin: string;
  /** Changes with the same key that follow each other closely are one step. */
  merge?: string;
}

export interface Step extends StepOptions {
  /** What takes the step back, to be applied from last to first. */
  reversals: FileChange[][];
  startedAt: number;
  endedAt: number;
}

const PAUSE_MS = 1000;
/** Typing that never pauses is cut at the first new line after this long. */
const LONG_STEP_MS = 4000;
const JUMP_CHARACTERS = 80;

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
  private done: Step[] = [];
  private undone: Step[] = [];
  private sealed = false;

  get undoLabel(): string | null {
    return this.done.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.undone.at(-1)?.label ?? null;
  }

  record(changes: FileChange[], reversal: FileChange[], options: StepOptions, now: number): void {
    const last = this.done.at(-1);
    const joins =
      last &&
      !this.sealed &&
      options.merge !== undefined &&
      options.merge === last.merge &&
      // A form's field has one key for each visit to it, however long the author thinks.
      (options.origin === 'inspector' || now - last.endedAt < PAUSE_MS) &&
      (options.origin !== 'source' || continuesTyping(last, changes, now));
    if (joins) {
      last.reversals.push(reversal);
      last.endedAt = now;
    } else this.done.push({ ...options, reversals: [reversal], startedAt: now, endedAt: now });
    this.undone = [];
    this.sealed = false;
  }

  /** The next change starts a step of its own, so that undo can stop here. */
  seal(): void {
    this.sealed = true;
  }

  /** `apply` makes changes, and gives what reverses them. */
  travel(direction: 'undo' | 'redo', apply: (changes: FileChange[]) => FileChange[]): Step | undefined {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.pop();
    if (!step) return undefined;
    const travelled = { ...step, reversals: step.reversals.toReversed().map(apply) };
    to.push(travelled);
    this.seal();
    return travelled;
  }

  /** For a file whose text is no longer known: no splice can be applied to it. */
  forget(path: string): void {
    const without = (steps: Step[]): Step[] =>
      steps
        .map((step) => ({
          ...step,
          reversals: step.reversals
            .map((changes) => changes.filter((change) => change.path !== path))
            .filter((changes) => changes.length > 0),
        }))
        .filter(({ reversals }) => reversals.length > 0);
    this.done = without(this.done);
    this.undone = without(this.undone);
  }
}
