import type { KeyboardEvent } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import { runCommand } from '../../commands/commands.ts';
import type { EntryActions } from '../../entries/entry-actions.ts';
import { session } from '../../session/session.ts';
import { focusPane } from '../../window/panes.ts';
import { currentRegion, toggleRegion } from '../editing/author-actions.ts';
import { chooseNode, chooseNodes, currentNode, menuPoint, stepTowards } from '../editing/choosing.ts';
import { nudge, selectedNodes } from '../editing/editing.ts';
import { openContextMenu } from './context-menus.ts';

export const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
export const NUDGE = 8;
const PAN = 80;

export const KEYS_HELP =
  'Arrow keys go from node to node. With Shift they move the selection, with Control or Command they add to it, and with Alt they pan. ' +
  'W wires, E goes through the wires, O through the notes and frames, A adds, F lays out causes and effects, Escape goes back, Enter edits, Delete deletes, and Shift+F10 opens a menu of all else.';

export function openChosen(): void {
  const node = currentNode();
  if (node && !isEntryKey(node)) toggleRegion(currentRegion()!);
  else if (node?.startsWith('scene:') && !session.graphView.chosenLine()) focusPane('scene');
  else void runCommand(session.graphView.chosenLine() ? 'graph.source' : 'graph.inspect');
}

/** One step back: from a wire to its node, and from that to nothing selected. */
function stepBack(): void {
  const node = currentNode();
  if (session.graphView.chosenLine() && node) chooseNode(node);
  else chooseNodes([]);
}

/** The keys that mean something only on the canvas itself. The rest are commands. */
export function onCanvasKey(event: KeyboardEvent, entryActions: EntryActions): void {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const way = ARROWS.get(key);
  if (way && altKey) session.camera.panBy({ x: -way.x * PAN, y: -way.y * PAN });
  else if (way && shiftKey && selectedNodes().length) nudge({ x: way.x * NUDGE, y: way.y * NUDGE });
  else if (way) stepTowards(way, ctrlKey || metaKey);
  else if (key === 'Enter' && !ctrlKey && !metaKey) openChosen();
  else if (key === 'Escape') stepBack();
  else if (key === 'ContextMenu' || (key === 'F10' && shiftKey)) openContextMenu(menuPoint(), entryActions);
  else return;
  event.preventDefault();
}
