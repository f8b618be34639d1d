import { CircleStop, Lightbulb, Navigation, Route } from 'lucide-react';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import type { MenuItem } from '../../ui/menu.tsx';
import type { Command } from '../commands/commands.ts';
import type { EntryView } from '../document/world.ts';
import { session } from '../session/session.ts';
import { isSearchedOut, LONG } from '../session/solver/solver.ts';
import { focusPane } from '../window/panes.ts';
import { getMeHere, tripToRoom } from './get-me-here.tsx';
import { askWhereTo } from './get-me-here-dialog.tsx';
import { mayHint, showHint } from './hints.tsx';

const isPlayable = (): boolean => session.world.state.playable;

function roomOf(key: EntryKey | undefined): EntryView | undefined {
  const entry = key && session.world.state.entries.get(key);
  return entry?.kind === 'room' ? entry : undefined;
}

function selectedRoom(): EntryView | undefined {
  const { keys } = session.selection.state;
  return keys.length === 1 ? roomOf(keys[0]) : undefined;
}

const getMeTo = ({ id, name }: EntryView): Promise<void> => getMeHere(tripToRoom(id, name));

async function showSolution(): Promise<void> {
  focusPane('solver');
  await session.solver.caughtUp();
  const { state } = session.solver;
  if (isPlayable() && state.running?.inBackground !== false && !isSearchedOut(state)) await session.solver.solve(LONG);
}

const commands: Command[] = [
  { id: 'solver.solve', label: 'Solve', keys: 'F7', icon: Route, run: showSolution },
  {
    id: 'solver.stop',
    label: 'Stop Searching',
    icon: CircleStop,
    enabled: () => session.solver.state.running !== null || session.solver.state.seeking !== null,
    run: () => {
      session.solver.stop();
      session.solver.stopSeeking();
    },
  },
  {
    id: 'solver.background',
    label: 'Solve in the Background',
    checked: () => session.solver.state.inBackground,
    run: () => session.solver.toggleBackground(),
  },
  { id: 'solver.hint', label: 'Hint', keys: 'F4', icon: Lightbulb, enabled: mayHint, run: showHint },
  {
    id: 'solver.playHint',
    label: 'Play the Hinted Move',
    submenu: 'Play for Me',
    keys: 'Shift+F4',
    enabled: () => session.outlook.hintedMove() !== undefined,
    run: () => session.outlook.playHint(),
  },
  {
    id: 'solver.toRoom',
    label: 'Get Me to Selected Room',
    submenu: 'Play for Me',
    icon: Navigation,
    enabled: () => isPlayable() && selectedRoom() !== undefined,
    run: () => getMeTo(selectedRoom()!),
  },
  { id: 'solver.toCondition', label: 'Get Me Here…', submenu: 'Play for Me', enabled: isPlayable, run: askWhereTo },
];

export const SOLVER_COMMANDS = commands.map((command) => ({ ...command, menu: 'Play', group: 4 }));

export function solverActionsFor(key: EntryKey): MenuItem[] {
  const room = roomOf(key);
  return room ? [{ label: 'Get Me Here', icon: Navigation, disabled: !isPlayable(), run: () => getMeTo(room) }] : [];
}
