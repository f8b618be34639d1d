import {
  ChevronsDownUp,
  Copy,
  KeyRound,
  Map as MapIcon,
  Maximize,
  Pencil,
  Plus,
  Spline,
  StickyNote,
  Trash2,
  WandSparkles,
  Waypoints,
} from 'lucide-react';
import { capitalised } from '../../../../shared/common/wording.ts';
import type { Point } from '../../../../shared/edits/edit.ts';
import { kindWord } from '../../../../shared/format/kinds.ts';
import { kindsWith } from '../../../../shared/format/parts.ts';
import { isEntryKey, type View } from '../../../../shared/graph/drawing/board.ts';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { type MenuItem, openMenu } from '../../../ui/menu.tsx';
import { remember } from '../../../ui/remembered.ts';
import type { Command } from '../../commands/commands.ts';
import { renameEntry } from '../../entries/rename-entry.tsx';
import { showsMinimap } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';
import { focusPane } from '../../window/panes.ts';
import { ANNOTATING, addAnnotationItems } from '../annotations/annotation-menu.ts';
import {
  addNode,
  canLock,
  currentRegion,
  deleteChosen,
  lockableExits,
  reconnectByKeys,
  selectedEntries,
  toggleRegion,
  wireFrom,
} from '../editing/author-actions.ts';
import { chooseNodes, currentEntry, currentNode, menuPoint, stepThroughLines } from '../editing/choosing.ts';
import { copy, cut, duplicate, paste } from '../editing/clipboard.ts';
import { forgetPositions, mayEdit, placedByAuthor, selectedNodes, tidy, tidyEverything } from '../editing/editing.ts';
import { editNote } from '../editing/note-dialog.tsx';
import { lockExits } from '../editing/wiring.tsx';

export const VIEWS: { value: View; label: string }[] = [
  { value: 'map', label: 'Map' },
  { value: 'logic', label: 'Logic' },
];

export function addItems(spot?: Point): MenuItem[] {
  const nodes = kindsWith(session.world.state.features).map((kind) => ({
    label: capitalised(kindWord(kind)),
    icon: <KindIcon kind={kind} />,
    run: () => addNode(kind, spot),
  }));
  return [...nodes, 'separator', ...addAnnotationItems(spot)];
}

const hasEntries = (): boolean => selectedEntries().length > 0;
const hasOneEntry = (): boolean => selectedEntries().length === 1;
const isOnBoard = (): boolean => !session.around.centre;
const regionNames = (): string[] => [...((isOnBoard() && session.graphView.state.board?.regions.keys()) || [])];

function toggleMinimap(): void {
  const minimap = !showsMinimap(session.graphView.state);
  remember('graph.minimap', minimap);
  session.graphView.set({ minimap });
}

const MAKING: Command[] = [
  { id: 'add', label: 'Add Node…', keys: 'A', icon: Plus, run: () => openMenu(menuPoint(), addItems(), 'Add') },
  {
    id: 'wire',
    label: 'Wire from Here…',
    keys: 'W',
    icon: Spline,
    enabled: () => !!currentEntry(),
    run: () => wireFrom(currentEntry()!),
  },
  {
    id: 'one-way',
    label: 'One-Way Exit from Here…',
    keys: 'Shift+W',
    enabled: () => !!currentEntry()?.startsWith('room:'),
    run: () => wireFrom(currentEntry()!, { oneWay: true }),
  },
  {
    id: 'lock',
    label: 'Add Locked Door with Key',
    keys: 'L',
    icon: KeyRound,
    enabled: canLock,
    run: () => lockExits(lockableExits(), menuPoint()),
  },
];

const WIRES: Command[] = [
  {
    id: 'next-wire',
    label: 'Select Next Wire',
    keys: 'E',
    enabled: () => !!currentNode(),
    run: () => stepThroughLines(1),
  },
  {
    id: 'previous-wire',
    label: 'Select Previous Wire',
    keys: 'Shift+E',
    enabled: () => !!currentNode(),
    run: () => stepThroughLines(-1),
  },
  {
    id: 'reconnect-to',
    label: 'Reconnect Its End…',
    keys: 'R',
    enabled: () => !!session.graphView.chosenLine(),
    run: () => reconnectByKeys(session.graphView.chosenLine()!, 'to'),
  },
  {
    id: 'reconnect-from',
    label: 'Reconnect Its Start…',
    keys: 'Shift+R',
    enabled: () => !!session.graphView.chosenLine(),
    run: () => reconnectByKeys(session.graphView.chosenLine()!, 'from'),
  },
];

const EDITING: Command[] = [
  { id: 'inspect', label: 'Edit in Inspector', enabled: hasOneEntry, run: () => focusPane('inspector') },
  {
    id: 'source',
    label: 'Edit as YAML',
    keys: 'Y',
    enabled: () => hasOneEntry() || !!session.graphView.chosenLine(),
    run: () => focusPane('source'),
  },
  {
    id: 'rename',
    label: 'Rename…',
    keys: 'F2',
    icon: Pencil,
    enabled: hasOneEntry,
    run: () => mayEdit() && renameEntry(selectedEntries()[0]!),
  },
  {
    id: 'note',
    label: 'Note…',
    keys: 'N',
    icon: StickyNote,
    enabled: hasOneEntry,
    run: () => editNote(selectedEntries()[0]!),
  },
  { id: 'cut', label: 'Cut Nodes', keys: 'CmdOrCtrl+X', enabled: hasEntries, run: () => cut(selectedEntries()) },
  {
    id: 'copy',
    label: 'Copy Nodes',
    keys: 'CmdOrCtrl+C',
    icon: Copy,
    enabled: hasEntries,
    run: () => copy(selectedEntries()),
  },
  { id: 'paste', label: 'Paste Nodes', keys: 'CmdOrCtrl+V', run: paste },
  {
    id: 'duplicate',
    label: 'Duplicate',
    keys: 'CmdOrCtrl+D',
    enabled: hasEntries,
    run: () => duplicate(selectedEntries()),
  },
  {
    id: 'select-all',
    label: 'Select All Nodes',
    keys: 'CmdOrCtrl+A',
    enabled: isOnBoard,
    run: () => chooseNodes(session.graphView.state.board?.all().filter(isEntryKey) ?? []),
  },
  {
    id: 'delete',
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    icon: Trash2,
    enabled: () => hasEntries() || !!session.graphView.chosenLine(),
    run: deleteChosen,
  },
];

const ARRANGING: Command[] = [
  { id: 'tidy', label: 'Tidy', keys: 'T', icon: WandSparkles, enabled: isOnBoard, run: tidy },
  { id: 'tidy-everything', label: 'Tidy Everything, Placed Nodes Too', enabled: isOnBoard, run: tidyEverything },
  {
    id: 'unplace',
    label: 'Forget Position',
    enabled: () => placedByAuthor(selectedNodes()).length > 0,
    run: () => forgetPositions(placedByAuthor(selectedNodes())),
  },
  {
    id: 'fold',
    label: 'Fold or Unfold Region or Group',
    keys: 'G',
    icon: ChevronsDownUp,
    enabled: () => currentRegion() !== undefined,
    run: () => toggleRegion(currentRegion()!),
  },
  {
    id: 'fold-all',
    label: 'Fold All Regions or Groups',
    enabled: () => regionNames().length > 0,
    run: () => session.layout.foldRegions(regionNames(), true),
  },
  {
    id: 'unfold-all',
    label: 'Unfold All Regions or Groups',
    enabled: () => !!session.graphView.state.board?.folded.size,
    run: () => session.layout.foldRegions(regionNames(), false),
  },
];

const LOOKING: Command[] = [
  ...VIEWS.map(({ value, label }, i) => ({
    id: `view-${value}`,
    label: `${label} View`,
    keys: String(i + 1),
    checked: () => session.graphView.state.view === value,
    run: () => session.layout.showView(value),
  })),
  {
    id: 'around',
    label: 'Causes and Effects',
    keys: 'F',
    icon: Waypoints,
    enabled: () => !!currentEntry() && currentEntry() !== session.around.centre,
    run: () => session.layout.showAround(currentEntry()!),
  },
  {
    id: 'further',
    label: 'A Step Further',
    keys: 'S',
    enabled: () => !isOnBoard(),
    checked: () => session.around.state.unfolded.all,
    run: () => session.around.toggleAllFurther(),
  },
  {
    id: 'minimap',
    label: 'Minimap',
    keys: 'M',
    enabled: isOnBoard,
    icon: MapIcon,
    checked: () => showsMinimap(session.graphView.state),
    run: toggleMinimap,
  },
  {
    id: 'fit',
    label: 'Fit to View',
    keys: '0',
    icon: Maximize,
    run: () => (isOnBoard() ? session.camera.fitAll() : session.around.close()),
  },
  {
    id: 'zoom-in',
    label: 'Zoom Graph In',
    keys: ['Plus', '='],
    enabled: isOnBoard,
    run: () => session.camera.zoomBy(1.3),
  },
  { id: 'zoom-out', label: 'Zoom Graph Out', keys: '-', enabled: isOnBoard, run: () => session.camera.zoomBy(1 / 1.3) },
];

const PICTURES: Command[] = (['svg', 'png'] as const).map((ending) => ({
  id: `export-${ending}`,
  label: `Export Graph as ${ending.toUpperCase()}…`,
  enabled: () => !!session.graphView.state.board,
  run: async () => (await import('../drawing/export-picture.ts')).exportPicture(ending),
}));

const SUBMENUS = Object.entries({
  Show: LOOKING,
  Arrange: ARRANGING,
  Wires: WIRES,
  'Notes and Frames': ANNOTATING,
  Export: PICTURES,
}).flatMap(([submenu, commands]) => commands.map((command) => ({ ...command, submenu })));

export const GRAPH_COMMANDS: Command[] = [MAKING, EDITING, SUBMENUS].flatMap((commands, group) =>
  commands.map((command) => ({ ...command, id: `graph.${command.id}`, menu: 'Graph', group, pane: 'graph' as const })),
);
