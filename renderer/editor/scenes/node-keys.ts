import type { KeyboardEvent } from 'react';
import type { SceneTree, Slot } from '../../../shared/graph/scene-tree.ts';
import { pathOfSlot } from '../../../shared/graph/scene-tree.ts';
import { focusNeighbour } from './writing.ts';

/** For the line under the tree. */
export const KEYS_HINT: [keys: string, does: string][] = [
  ['Enter', 'line'],
  ['Tab', 'reply'],
  ['Shift+Tab', 'reply further up'],
  ['CmdOrCtrl+L', 'leads to'],
  ['CmdOrCtrl+Enter', 'conditions and effects'],
];

/** The place that Enter, Tab or Shift+Tab opens after a node. Undefined for any other key. */
export function slotOpenedBy(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  tree: SceneTree,
  slot: Slot,
): Slot | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === 'Enter') return shiftKey ? undefined : tree.lineAfter(slot);
  if (key !== 'Tab') return undefined;
  // At the top level there is nothing further up.
  return (shiftKey ? tree.replyAbove(slot) : undefined) ?? tree.replyAfter(slot);
}

/** Where a key moves a node: Alt with an arrow up or down, and Ctrl or Cmd with a square bracket in or out. */
export function slotMovedTo(
  { key, altKey, ctrlKey, metaKey }: KeyboardEvent,
  tree: SceneTree,
  slot: Slot,
): Slot | undefined {
  const { sort, index } = slot;
  if (altKey && (key === 'ArrowUp' || key === 'ArrowDown'))
    return { ...slot, index: key === 'ArrowUp' ? index - 1 : index + 2 };
  if (!(ctrlKey || metaKey) || sort === 'line') return undefined;
  const above = pathOfSlot({ ...slot, index: index - 1 });
  if (key === ']' && index > 0) return { sort, owner: above, index: tree.count(sort, above) };
  return key === '[' ? tree.replyAbove(slot) : undefined;
}

/** Takes the caret to the next node once an arrow has nowhere to go in this one. False for any other key. */
export function leavesByArrow({
  key,
  currentTarget: box,
  shiftKey,
  altKey,
}: KeyboardEvent<HTMLTextAreaElement>): boolean {
  if ((key !== 'ArrowUp' && key !== 'ArrowDown') || shiftKey || altKey) return false;
  const isOneRow = box.clientHeight < 2 * Number.parseFloat(getComputedStyle(box).lineHeight);
  const leaves = isOneRow || box.selectionEnd === (key === 'ArrowUp' ? 0 : box.value.length);
  if (leaves) focusNeighbour(box, key === 'ArrowUp' ? -1 : 1);
  return leaves;
}

/** Tab is the writer's inside the tree, so Escape is the way out of it. */
export function leaveTree(box: HTMLElement): void {
  box.closest('[data-scrolls]')?.querySelector<HTMLElement>('[data-lead][tabindex="0"]')?.focus();
}
