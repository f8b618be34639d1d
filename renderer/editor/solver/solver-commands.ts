import { CircleStop, Navigation, Route } from 'lucide-react';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { MenuItem } from '../../ui/menu.tsx';
import type { Command } from '../commands/commands.ts';
import { editsSettled } from '../document/document.ts';
import { useSelection } from '../document/selection.ts';
import { type EntryView, useWorld, worldCaughtUp } from '../document/world.ts';
import { currentAnswer, toggleBackground, useSolver } from '../session/solver/solver.ts';
import { focusPane } from '../window/panes.ts';
import { getMeHere, stopSeeking, tripToRoom } from './get-me-here.tsx';
import { askWhereTo } from './get-me-here-dialog.tsx';
import { LONG, solve, stopSolving } from './solving.ts';

const isPlayable = (): boolean => useWorld.getState().playable;

function roomOf(key: EntryKey | undefined): EntryView | undefined {
  const entry = key && useWorld.getState().entries.get(key);
  return entry?.kind === 'room' ? entry : undefined;
}

function selectedRoom(): EntryView | undefined {
  const { keys } = useSelection.getState();
  return keys.length === 1 ? roomOf(keys[0]) : undefined;
}

const getMeTo = ({ id, name }: EntryView): Promise<void> => getMeHere(tripToRoom(id, name));

async function showSolution(): Promise<void> {
  focusPane('solver');
  await editsSettled();
  await worldCaughtUp();
  if (isPlayable() && !useSolver.getState().running && !currentAnswer()?.finished) await solve(LONG);
}

const commands: Command[] = [
  { id: 'solver.solve', label: 'Solve', keys: 'F7', icon: Route, run: showSolution },
  {
    id: 'solver.stop',
    label: 'Stop Searching',
    icon: CircleStop,
    enabled: () => useSolver.getState().running !== null || useSolver.getState().seeking !== null,
    run: () => {
      stopSolving();
      stopSeeking();
    },
  },
  {
    id: 'solver.background',
    label: 'Solve in the Background',
    checked: () => useSolver.getState().inBackground,
    run: toggleBackground,
  },
  {
    id: 'solver.toRoom',
    label: 'Get Me to Selected Room',
    icon: Navigation,
    enabled: () => isPlayable() && selectedRoom() !== undefined,
    run: () => getMeTo(selectedRoom()!),
  },
  { id: 'solver.toCondition', label: 'Get Me Here…', enabled: isPlayable, run: askWhereTo },
];

export const SOLVER_COMMANDS = commands.map((command) => ({ ...command, menu: 'Play', group: 4 }));

export function solverActionsFor(key: EntryKey): MenuItem[] {
  const room = roomOf(key);
  return room ? [{ label: 'Get Me Here', icon: Navigation, disabled: !isPlayable(), run: () => getMeTo(room) }] : [];
}
