import type { KeyboardEvent } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import { runCommand } from '../../commands/commands.ts';
import { panBy } from '../../session/graph/camera.ts';
import { chosenLine, useGraph } from '../../session/graph/graph-view.ts';
import { currentRegion, toggleRegion } from '../editing/author-actions.ts';
import { chooseNode, chooseNodes, currentNode, menuPoint, stepTowards } from '../editing/choosing.ts';
import { nudge, selectedNodes } from '../editing/editing.ts';
import { openContextMenu } from './context-menus.ts';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
const NUDGE = 8;
const PAN = 80;

export const KEYS_HELP =
  'Arrow keys go from node to node. With Shift they move the selection, with Control or Command they add to it, and with Alt they pan. ' +
  'W wires, E goes through the wires, A adds, Enter edits, Delete deletes, and Shift+F10 opens a menu of all else.';

export function openChosen(): void {
  const node = currentNode();
  if (node && !isEntryKey(node)) toggleRegion(currentRegion()!);
  else void runCommand(chosenLine() ? 'graph.source' : 'graph.inspect');
}

/** One step back: from a wire to its node, out of focus, to nothing selected. */
function stepBack(): void {
  const node = currentNode();
  if (chosenLine() && node) chooseNode(node);
  else if (useGraph.getState().focusing) useGraph.setState({ focusing: false });
  else chooseNodes([]);
}

/** The keys that mean something only on the canvas itself. The rest are commands. */
export function onCanvasKey(event: KeyboardEvent): void {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const way = ARROWS.get(key);
  if (way && altKey) panBy({ x: -way.x * PAN, y: -way.y * PAN });
  else if (way && shiftKey && selectedNodes().length) nudge({ x: way.x * NUDGE, y: way.y * NUDGE });
  else if (way) stepTowards(way, ctrlKey || metaKey);
  else if (key === 'Enter' && !ctrlKey && !metaKey) openChosen();
  else if (key === 'Escape') stepBack();
  else if (key === 'ContextMenu' || (key === 'F10' && shiftKey)) openContextMenu(menuPoint());
  else return;
  event.preventDefault();
}
