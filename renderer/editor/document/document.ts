import { create } from 'zustand';
import type { Edit, FileChange, Plan } from '../../../shared/edits/edit.ts';
import type { DiskFile } from '../../../shared/protocol/host.ts';
import { toast } from '../../ui/toast.tsx';
import type { Step, StepOptions } from './history.ts';
import { revealPlace } from './selection.ts';
import { planInWorker, readWorldFrom, tellWorld, worldCaughtUp } from './world.ts';
import { type TextsState, WorldTexts } from './world-texts.ts';

export type { OpenFile } from './world-texts.ts';

type FilesListener = (changes: FileChange[], origin: string) => void;

const listeners = new Set<FilesListener>();
const holders = new Set<() => void>();
let texts = new WorldTexts([], () => {});
let queue: Promise<unknown> = Promise.resolve();
let queued = 0;

export const useDocument = create<TextsState>(() => texts.state);

/** Done once for a page: another world gets a fresh page. */
export function openDocument(files: readonly DiskFile[]): WorldTexts {
  texts = new WorldTexts(files, (changes, origin, reread) => {
    const { state } = texts;
    // The worker hears first, so that whatever a listener asks is answered from the new text.
    tellWorld(
      state.revision,
      changes,
      reread.flatMap((path) => state.files.get(path) ?? []),
    );
    useDocument.setState(state);
    if (changes.length === 0) return;
    for (const listener of [...listeners]) {
      try {
        listener(changes, origin);
      } catch (error) {
        // One pane's fault must not leave an undo half done.
        reportError(error);
      }
    }
  });
  useDocument.setState(texts.state);
  readWorldFrom(() => texts.state);
  return texts;
}

/** The one way that text changes. False when it is refused, which the author is told. */
export function changeFiles(changes: FileChange[], options: StepOptions): boolean {
  const refusal = texts.change(changes, options);
  if (refusal) toast(refusal, { tone: 'error' });
  return refusal === undefined;
}

/** Besides the origins given to `changeFiles` there are `edit`, `undo`, `redo`, `disk` and `draft`. */
export function onFilesChanged(listener: FilesListener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** For a field that holds typing back: `submit` is called before a save, an export, an undo or closing. */
export function onEditsWanted(submit: () => void): () => void {
  holders.add(submit);
  return () => void holders.delete(submit);
}

function inTurn<T>(work: () => Promise<T> | T): Promise<T> {
  queued++;
  const result = queue.then(work).finally(() => queued--);
  queue = result.catch(() => {});
  return result;
}

/** Resolves once all that the author has done so far is in the text. */
export async function editsSettled(): Promise<void> {
  for (const submit of [...holders]) submit();
  await queue;
}

async function planAndApply(edits: Edit[], options: StepOptions): Promise<Plan> {
  for (;;) {
    const { revision } = useDocument.getState();
    const plan = await planInWorker(edits);
    // Its offsets are those of a text that has changed meanwhile.
    if (revision !== useDocument.getState().revision) continue;
    const refusal = 'refusal' in plan ? plan.refusal : texts.change(plan.changes, options);
    return refusal === undefined ? plan : { refusal };
  }
}

/** Plans edits against the current text, and applies them as one undo step. Resolves once `useWorld` shows the result. */
export async function applyEdits(
  label: string,
  edits: Edit[],
  { merge, origin = 'edit' }: { merge?: string; origin?: string } = {},
): Promise<Plan> {
  const plan = await inTurn(() => planAndApply(edits, { label, origin, merge })).catch(
    (error: Error): Plan => ({ refusal: `"${label}" failed, and nothing was changed: ${error.message}` }),
  );
  if ('refusal' in plan) toast(plan.refusal, { tone: 'error' });
  else for (const notice of plan.notices) toast(notice);
  await worldCaughtUp();
  return plan;
}

function showWhere(step: Step, direction: 'undo' | 'redo'): void {
  // Typing is seen where it is undone.
  if (step.origin !== 'source')
    toast(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`, { id: 'history', brief: true });
  for (const change of step.reversals.at(-1)!.toReversed()) {
    const splice = 'splices' in change && /\.ya?ml$/i.test(change.path) ? change.splices[0] : undefined;
    if (!splice || !useDocument.getState().files.has(change.path)) continue;
    void revealPlace({ file: change.path, start: splice.end, end: splice.end }, direction, splice.start);
    return;
  }
}

function travel(direction: 'undo' | 'redo'): void {
  const go = (): void => {
    const step = texts.travel(direction);
    if (step) showWhere(step, direction);
  };
  for (const submit of [...holders]) submit();
  if (queued === 0) go();
  else void inTurn(go);
}

export function undo(): void {
  travel('undo');
}

export function redo(): void {
  travel('redo');
}
