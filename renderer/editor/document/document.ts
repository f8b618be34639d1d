import type { Edit, FileChange, Plan, Rename } from '../../../shared/edits/edit.ts';
import { fileRole } from '../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../shared/format/source-file.ts';
import type { DiskFile, EditedFile } from '../../../shared/protocol/host.ts';
import { toast } from '../../ui/toast.tsx';
import { Signal, Store } from '../window/store.ts';
import type { Step, StepOptions } from './history.ts';
import type { Selection } from './selection.ts';
import type { CheckedWorld } from './world.ts';
import { type TextsState, WorldTexts } from './world-texts.ts';

export type { OpenFile } from './world-texts.ts';

/** Moving a node or saving a playtest changes no game. */
export function isPlayed({ path }: SourceFile): boolean {
  return ['game', 'list'].includes(fileRole(path)?.role ?? '');
}

const NO_TEXTS = new WorldTexts([], () => {});

/** The texts of the world, and the one way to change them. */
export class WorldDocument extends Store<TextsState> {
  /** Besides the origins given to `changeFiles` there are `edit`, `undo`, `redo`, `disk` and `draft`. */
  readonly filesChanged = new Signal<[changes: FileChange[], origin: string]>();
  /** For a field that holds typing back: it comes before a save, an export, an undo or closing. */
  readonly editsWanted = new Signal();
  /** An id is about to change, by an edit, undo or redo. */
  readonly renaming = new Signal<[Rename]>();
  private texts = NO_TEXTS;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;

  constructor(
    private readonly world: CheckedWorld,
    private readonly selection: Selection,
  ) {
    super(NO_TEXTS.state);
  }

  /** Done once for a page: another world gets a fresh page. */
  open(files: readonly DiskFile[]): WorldTexts {
    this.texts = new WorldTexts(
      files,
      (changes, origin, reread) => {
        const { state } = this.texts;
        // The worker hears first, so that whatever a listener asks is answered from the new text.
        this.world.tellChanges(
          state.revision,
          changes,
          reread.flatMap((path) => state.files.get(path) ?? []),
        );
        this.set(state);
        if (changes.length > 0) this.filesChanged.emit(changes, origin);
      },
      Date.now,
      (rename) => this.renaming.emit(rename),
    );
    this.set(this.texts.state);
    this.world.readFrom(() => this.texts.state);
    return this.texts;
  }

  /** The one way that text changes. False when it is refused, which the author is told. */
  changeFiles(changes: FileChange[], options: StepOptions): boolean {
    const refusal = this.texts.change(changes, options);
    if (refusal) toast(refusal, { tone: 'error' });
    return refusal === undefined;
  }

  /** Resolves once all that the author has done so far is in the text. */
  async editsSettled(): Promise<void> {
    this.editsWanted.emit();
    await this.queue;
  }

  /** Plans edits against the current text, and applies them as one undo step. Resolves once the checked world shows the result. */
  async applyEdits(
    label: string,
    edits: Edit[],
    { merge, origin = 'edit', isQuiet }: { merge?: string; origin?: string; isQuiet?: boolean } = {},
  ): Promise<Plan> {
    const plan = await this.inTurn(() => this.planAndApply(edits, { label, origin, merge })).catch(
      (error: Error): Plan => ({ refusal: `"${label}" failed, and nothing was changed: ${error.message}` }),
    );
    if ('refusal' in plan) toast(plan.refusal, { tone: 'error' });
    else if (!isQuiet) for (const notice of plan.notices) toast(notice);
    await this.world.caughtUp();
    return plan;
  }

  undo(): void {
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  /** The unsaved files, as a draft, an export or a table takes them. */
  unsavedEdits(): EditedFile[] {
    return this.texts.edits();
  }

  filesThatPlay(): SourceFile[] {
    return [...this.state.files.values()].filter(isPlayed);
  }

  isEditedSince(files: readonly SourceFile[]): boolean {
    const now = this.filesThatPlay();
    return (
      now.length !== files.length || files.some(({ path, text }, i) => path !== now[i]!.path || text !== now[i]!.text)
    );
  }

  private inTurn<T>(work: () => Promise<T> | T): Promise<T> {
    this.queued++;
    const result = this.queue.then(work).finally(() => this.queued--);
    this.queue = result.catch(() => {});
    return result;
  }

  private async planAndApply(edits: Edit[], options: StepOptions): Promise<Plan> {
    for (;;) {
      const { revision } = this.state;
      const plan = await this.world.plan(edits);
      // Its offsets are those of a text that has changed meanwhile.
      if (revision !== this.state.revision) continue;
      const refusal =
        'refusal' in plan ? plan.refusal : this.texts.change(plan.changes, { ...options, renames: plan.renames });
      return refusal === undefined ? plan : { refusal };
    }
  }

  private showWhere(step: Step, direction: 'undo' | 'redo'): void {
    // Typing is seen where it is undone.
    if (step.origin !== 'source')
      toast(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`, { id: 'history', brief: true });
    for (const change of step.reversals.at(-1)!.toReversed()) {
      const splice = 'splices' in change && /\.ya?ml$/i.test(change.path) ? change.splices[0] : undefined;
      if (!splice || !this.state.files.has(change.path)) continue;
      void this.selection.revealPlace(
        { file: change.path, start: splice.end, end: splice.end },
        direction,
        splice.start,
      );
      return;
    }
  }

  private travel(direction: 'undo' | 'redo'): void {
    const go = (): void => {
      const travelled = this.texts.travel(direction);
      if (!travelled) return;
      const { step, blockedIn } = travelled;
      if (blockedIn === undefined) this.showWhere(step, direction);
      else {
        const cause = `another program has changed the same place in ${blockedIn}`;
        toast(`"${step.label}" can't be ${direction}ne: ${cause}.`, { id: 'history', tone: 'warning' });
      }
    };
    this.editsWanted.emit();
    if (this.queued === 0) go();
    else void this.inTurn(go);
  }
}
