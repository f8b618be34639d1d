import { Plus } from 'lucide-react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import { wireInWords } from '../../../../shared/graph/wiring/lines.ts';
import { type MenuItem, openMenu } from '../../../ui/menu.tsx';
import { isEnabled, keysOf, runCommand } from '../../commands/commands.ts';
import { keysLabel } from '../../commands/keys.ts';
import type { EntryActions } from '../../entries/entry-actions.ts';
import { session } from '../../session/session.ts';
import { currentRegion, toggleRegion } from '../editing/author-actions.ts';
import { chooseNodes, currentEntry, currentNode } from '../editing/choosing.ts';
import { deleteWires } from '../editing/wiring.tsx';
import { addItems, GRAPH_COMMANDS } from './graph-commands.tsx';

/** Those of these commands that can run now. */
function commandItems(...names: string[]): MenuItem[] {
  return names.flatMap((name) => {
    const command = GRAPH_COMMANDS.find(({ id }) => id === `graph.${name}`)!;
    if (!isEnabled(command)) return [];
    const { id, label, icon } = command;
    const hint = keysOf(command).map((keys) => keysLabel(keys))[0];
    return {
      label,
      icon,
      hint,
      checked: command.checked?.() || undefined,
      danger: name === 'delete',
      run: () => runCommand(id),
    };
  });
}

function grouped(...groups: MenuItem[][]): MenuItem[] {
  return groups.filter(({ length }) => length).flatMap((group, i) => (i ? ['separator' as const, ...group] : group));
}

function regionItems(): MenuItem[] {
  const { board } = session.graphView.state;
  const region = board?.regions.get(currentRegion() ?? '');
  if (!region) return [];
  const { name, rooms } = region;
  if (board!.folded.has(name)) return [{ label: `Unfold ${name}`, hint: 'G', run: () => toggleRegion(name) }];
  return [
    { label: `Fold ${name}`, hint: 'G', run: () => toggleRegion(name) },
    { label: `Select All of ${name}`, run: () => chooseNodes(rooms) },
  ];
}

function itemsForChoice(at: Point, entryActions: EntryActions): MenuItem[] {
  const [line, node, entry] = [session.graphView.chosenLine(), currentNode(), currentEntry()];
  if (line) {
    const singly = line.wires.map((wire) => ({
      label: wireInWords(session.graph, wire),
      run: () => deleteWires([wire]),
    }));
    return grouped(commandItems('lock', 'reconnect-to', 'reconnect-from', 'source'), [
      ...(singly.length > 1 ? [{ label: 'Delete Only', items: singly }] : []),
      ...commandItems('delete'),
    ]);
  }
  if (node && !isEntryKey(node)) return regionItems();
  if (!node) {
    return grouped(
      [
        { label: 'Add', icon: Plus, items: addItems(session.camera.toBoard(at)) },
        ...commandItems('paste', 'select-all'),
      ],
      commandItems('fit', 'tidy', 'tidy-everything', 'fold-all', 'unfold-all'),
    );
  }
  return [
    ...grouped(
      commandItems('wire', 'one-way', 'lock'),
      commandItems('around', 'inspect', 'source', 'rename', 'note'),
      [...commandItems('unplace'), ...regionItems()],
      commandItems('copy', 'duplicate', 'delete'),
    ),
    ...(entry ? entryActions(entry) : []),
  ];
}

/** The menu for what is chosen: a wire, nodes, a folded region, or nothing. */
export function openContextMenu(at: Point, entryActions: EntryActions): void {
  void openMenu(at, itemsForChoice(at, entryActions), 'Graph actions');
}
