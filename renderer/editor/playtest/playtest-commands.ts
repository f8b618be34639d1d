import { BookmarkPlus, CircleDot, MapPin, Play, RotateCcw, StepBack, StepForward, Undo2, Users } from 'lucide-react';
import { splitKey } from '../../../shared/format/kinds.ts';
import type { Command } from '../commands/commands.ts';
import { useSelection } from '../document/selection.ts';
import { toggleBreakpoint } from '../session/playtest/debugger.ts';
import { goTo, playFrom, runOn, startGame, usePlayed, usePlaytest } from '../session/playtest/playtest.ts';
import { useSavedPlaytests } from '../session/playtest/playtest-results.ts';
import { focusPane } from '../window/panes.ts';
import { setUpGame } from './game-setup.tsx';
import { savePlaytest } from './saved/saved-playtests.ts';
import { stepBack, stepForward } from './stepping.ts';

const isRunning = (): boolean => usePlayed.getState().moment !== null;
const lineInView = (): number => usePlaytest.getState().timeline.cursor.line;

function selected(): ReturnType<typeof splitKey> | undefined {
  const { keys } = useSelection.getState();
  return keys.length === 1 && keys[0] !== 'game:game' ? splitKey(keys[0]!) : undefined;
}

const commands: Command[] = [
  {
    id: 'play.again',
    label: 'New Game',
    group: 1,
    keys: 'CmdOrCtrl+Shift+F5',
    icon: RotateCcw,
    run: () => startGame(),
  },
  {
    id: 'play.setup',
    label: 'Players and Seed…',
    group: 1,
    icon: Users,
    enabled: () => usePlayed.getState().seatLimits !== null,
    run: setUpGame,
  },
  {
    id: 'play.from',
    label: 'Play from Selected Room',
    group: 1,
    keys: 'CmdOrCtrl+F5',
    icon: MapPin,
    enabled: () => isRunning() && selected()?.kind === 'room',
    run: () => {
      playFrom(selected()!.id);
      focusPane('playtest');
    },
  },
  {
    id: 'play.rewind',
    label: 'Rewind One Line',
    group: 2,
    icon: Undo2,
    enabled: () => lineInView() > 0,
    run: () => goTo({ line: lineInView() - 1, step: null }),
  },
  {
    id: 'play.stepBack',
    label: 'Step Back',
    group: 2,
    keys: 'Alt+F10',
    icon: StepBack,
    enabled: isRunning,
    run: stepBack,
  },
  {
    id: 'play.stepForward',
    label: 'Step Forward',
    group: 2,
    keys: 'F10',
    icon: StepForward,
    enabled: isRunning,
    run: stepForward,
  },
  { id: 'play.continue', label: 'Continue', group: 2, keys: 'F5', icon: Play, enabled: isRunning, run: runOn },
  {
    id: 'play.breakpoint',
    label: 'Toggle Breakpoint on Selection',
    group: 2,
    keys: 'F9',
    icon: CircleDot,
    enabled: () => selected() !== undefined,
    run: () => toggleBreakpoint({ on: 'entry', key: useSelection.getState().keys[0]! }),
  },
  { id: 'play.save', label: 'Save as Playtest', group: 3, icon: BookmarkPlus, enabled: isRunning, run: savePlaytest },
  {
    id: 'play.coverage',
    label: 'Show Playtest Coverage',
    group: 3,
    enabled: () => useSavedPlaytests.getState().coverage !== null,
    checked: () => useSavedPlaytests.getState().coverageShown,
    run: () => useSavedPlaytests.setState(({ coverageShown }) => ({ coverageShown: !coverageShown })),
  },
];

export const PLAYTEST_COMMANDS = commands.map((command) => ({ ...command, menu: 'Play' }));
