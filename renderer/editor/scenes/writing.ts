import { createContext, useContext } from 'react';
import { flushSync } from 'react-dom';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { Path } from '../../../shared/format/kinds.ts';
import { linesIn } from '../../../shared/format/schemas/choices.ts';
import { statedOutcome } from '../../../shared/format/schemas/ending.ts';
import type { Scene } from '../../../shared/format/schemas/scene.ts';
import type { Lead, Slot } from '../../../shared/graph/scene-tree.ts';
import { SceneTree } from '../../../shared/graph/scene-tree.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import type { Form } from '../inspector/form/form.ts';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';

/** The origin of what the Scene view selects. */
export const ORIGIN = 'scene';

/** A node that is being typed, and is written once it is left. */
export interface Draft extends Slot {
  speaker?: string;
}

/** What the nodes of the Scene view share, and all that they can do to their scene. */
export class Writing {
  readonly tree: SceneTree;

  /** @param lineKeys For React, by the id of their choice: a line has nothing else that stays with it when another is put before it. */
  constructor(
    readonly form: Form,
    readonly draft: Draft | undefined,
    private readonly setDraft: (draft: Draft | undefined) => void,
    private readonly lineKeys: Map<unknown, number[]>,
  ) {
    this.tree = new SceneTree(form.data as Scene);
  }

  keysOf(owner: Path): number[] {
    const id = owner.length > 0 ? valueAt(this.form.data, [...owner, 'id']) : '';
    const keys = this.lineKeys.get(id) ?? [];
    while (keys.length < this.tree.count('line', owner)) keys.push(Math.max(0, ...keys) + 1);
    this.lineKeys.set(id, keys);
    return keys;
  }

  /** With no slot, it only gives up the draft. An empty speaker is nobody. */
  begin(slot: Slot | undefined, speaker = slot?.sort === 'line' ? this.speakerFor(slot) : undefined): void {
    this.setDraft(slot && { ...slot, speaker: speaker || undefined });
  }

  add({ speaker, ...slot }: Draft, words: string): void {
    const keys = this.keysOf(slot.owner);
    if (slot.sort === 'line') keys.splice(slot.index, 0, Math.max(0, ...keys) + 1);
    this.form.change(`Add ${slot.sort}`, this.tree.adding(slot, words, speaker));
  }

  remove(slot: Slot): void {
    if (slot.sort === 'line') this.keysOf(slot.owner).splice(slot.index, 1);
    this.form.change(`Remove ${slot.sort}`, this.tree.removing(slot));
  }

  move(from: Slot, to: Slot): void {
    const moved = this.tree.moving(from, to);
    if (!moved) return;
    flushSync(() => this.form.change(`Move ${from.sort}`, moved.edits));
    focusNode(moved.path);
  }

  /** @param also Makes the scene or the ending, if it is a new one. */
  lead(path: Path, lead: Lead, also: Edit[] = []): void {
    const made = also.find((edit) => edit.do === 'add')?.data;
    const ending =
      lead.to === 'ending' ? (made ?? session.world.state.entries.get(`ending:${lead.id}`)?.data) : undefined;
    this.form.change('Change where it leads', [
      ...also,
      ...this.tree.leading(path, lead, ending && statedOutcome(ending)),
    ]);
  }

  playFrom({ sort, owner, index }: Slot): void {
    const choice = valueAt(this.form.data, [
      ...(sort === 'choice' ? [...owner, 'choices', index] : owner),
      'id',
    ]) as string;
    const isOfScene = sort === 'line' && owner.length === 0;
    session.playtest.playFrom({
      playScene: this.form.id,
      ...(!isOfScene && { choice }),
      ...(sort === 'line' && index > 0 && { skip: index }),
    });
    showPane('playtest');
  }

  private speakerFor(slot: Slot): string | undefined {
    const { entries } = session.world.state;
    const lines = linesIn(this.form.data as Scene);
    // A scene that is told as prose goes on so.
    if (lines.length > 1 && lines.every(({ line }) => line.speaker === undefined)) return undefined;
    return (
      this.tree.speakerAt(slot) ??
      [...entries.values()].find(({ kind, data }) => kind === 'npc' && data.scene === this.form.id)?.id
    );
  }
}

export const WritingContext = createContext<Writing | null>(null);

export function useWriting(): Writing {
  return useContext(WritingContext)!;
}

function boxes(): HTMLTextAreaElement[] {
  return [...document.querySelectorAll<HTMLTextAreaElement>('[data-pane=scene] textarea[data-words]')];
}

function focusBox(box: HTMLTextAreaElement | undefined, caret = box?.value.length ?? 0): void {
  box?.focus();
  box?.setSelectionRange(caret, caret);
}

export function focusNode(path: Path): void {
  focusBox(boxes().find(({ dataset }) => dataset.words === String(path)));
}

/** Moves the caret to the node above or below. */
export function focusNeighbour(box: HTMLTextAreaElement, step: -1 | 1): void {
  const all = boxes();
  focusBox(all[all.indexOf(box) + step]);
}
