import {
  BookmarkPlus,
  CircleDot,
  Diff,
  MapPin,
  Play,
  RotateCcw,
  Stamp,
  StepBack,
  StepForward,
  TextSearch,
  Undo2,
  Users,
} from 'lucide-react';
import { splitKey } from '../../../shared/format/kinds.ts';
import { startIn } from '../../../shared/playtest/debugger/row-changes.ts';
import type { Command } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { setUpGame } from './game-setup.tsx';
import { approveAll, awaitsApproval, hasTextChanges } from './saved/approving.ts';
import { savePlaytest } from './saved/saved-playtests.ts';
import { reviewTextChanges } from './saved/text-review.tsx';
import { stepBack, stepForward } from './stepping.ts';
import { pickNewestText } from './story/source-links.ts';

const isRunning = (): boolean => session.played.state.moment !== null;
const lineInView = (): number => session.playtest.state.timeline.cursor.line;

function selected(): ReturnType<typeof splitKey> | undefined {
  const { keys } = session.selection.state;
  return keys.length === 1 && keys[0] !== 'game:game' ? splitKey(keys[0]!) : undefined;
}

const commands: Command[] = [
  {
    id: 'play.again',
    label: 'New Game',
    group: 1,
    keys: 'CmdOrCtrl+Shift+F5',
    icon: RotateCcw,
    run: () => session.playtest.startGame(),
  },
  {
    id: 'play.setup',
    label: 'Players and Seed…',
    group: 1,
    icon: Users,
    enabled: () => session.played.state.seatLimits !== null,
    run: setUpGame,
  },
  {
    id: 'play.from',
    label: 'Play from Selected Room or Scene',
    group: 1,
    keys: 'CmdOrCtrl+F5',
    icon: MapPin,
    enabled: () => isRunning() && (selected()?.kind === 'room' || selected()?.kind === 'scene'),
    run: () => {
      session.playtest.playFrom(startIn(selected()!));
      focusPane('playtest');
    },
  },
  {
    id: 'play.rewind',
    label: 'Rewind One Line',
    group: 2,
    icon: Undo2,
    enabled: () => lineInView() > 0,
    run: () => session.playtest.goTo({ line: lineInView() - 1, step: null }),
  },
  {
    id: 'play.stepBack',
    label: 'Step Back',
    group: 2,
    submenu: 'Step Through',
    keys: 'Alt+F10',
    icon: StepBack,
    enabled: isRunning,
    run: stepBack,
  },
  {
    id: 'play.stepForward',
    label: 'Step Forward',
    group: 2,
    submenu: 'Step Through',
    keys: 'F10',
    icon: StepForward,
    enabled: isRunning,
    run: stepForward,
  },
  {
    id: 'play.continue',
    label: 'Continue',
    group: 2,
    submenu: 'Step Through',
    keys: 'F5',
    icon: Play,
    enabled: isRunning,
    run: () => session.playtest.runOn(),
  },
  {
    id: 'play.breakpoint',
    label: 'Toggle Breakpoint on Selection',
    group: 2,
    submenu: 'Step Through',
    keys: 'F9',
    icon: CircleDot,
    enabled: () => selected() !== undefined,
    run: () => session.debugger.toggleBreakpoint({ on: 'entry', key: session.selection.state.keys[0]! }),
  },
  {
    id: 'play.source',
    label: 'Go to the Text of the Last Line',
    group: 2,
    keys: 'CmdOrCtrl+Shift+L',
    overrides: true,
    icon: TextSearch,
    enabled: isRunning,
    run: () => {
      focusPane('playtest');
      pickNewestText();
    },
  },
  { id: 'play.save', label: 'Save as Playtest', group: 3, icon: BookmarkPlus, enabled: isRunning, run: savePlaytest },
  {
    id: 'play.approve',
    label: 'Approve Transcripts',
    group: 3,
    icon: Stamp,
    enabled: () =>
      session.savedPlaytests.state.playtests.some((each) => awaitsApproval(each) && !each.result!.transcript),
    run: approveAll,
  },
  {
    id: 'play.review',
    label: 'Review Text Changes…',
    group: 3,
    icon: Diff,
    enabled: () => session.savedPlaytests.state.playtests.some(hasTextChanges),
    run: () => reviewTextChanges(),
  },
  {
    id: 'play.coverage',
    label: 'Show Playtest Coverage',
    group: 3,
    enabled: () => session.savedPlaytests.state.coverage !== null,
    checked: () => session.savedPlaytests.state.coverageShown,
    run: () => session.savedPlaytests.set(({ coverageShown }) => ({ coverageShown: !coverageShown })),
  },
];

export const PLAYTEST_COMMANDS = commands.map((command) => ({ ...command, menu: 'Play' }));
