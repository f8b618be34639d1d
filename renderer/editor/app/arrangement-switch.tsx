import { Gamepad2, type LucideIcon, PenLine, Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Tabs } from '../../ui/tabs.tsx';
import { Tooltip } from '../../ui/tooltip.tsx';
import type { Command } from '../commands/commands.ts';
import { keysLabel, MAC } from '../commands/keys.ts';
import { ARRANGEMENTS, type ArrangementName, firstArrangement } from '../window/arrangements.ts';
import { arrange, focusPane, isShown, type PaneName, usePanes } from '../window/panes.ts';

const LOOKS: Record<ArrangementName, { title: string; tip: string; icon: LucideIcon; mainPanes: PaneName[] }> = {
  design: {
    title: 'Design',
    tip: 'Room for the graph',
    icon: Waypoints,
    mainPanes: ['graph', 'puzzles', 'scene', 'script', 'table'],
  },
  write: {
    title: 'Write',
    tip: 'Room for prose, forms, YAML and scenes',
    icon: PenLine,
    mainPanes: ['scene', 'script', 'source', 'inspector'],
  },
  playtest: { title: 'Playtest', tip: 'Room for the game and the debugger', icon: Gamepad2, mainPanes: ['playtest'] },
};

function keysFor(name: ArrangementName): string {
  return `${MAC ? 'Cmd+' : ''}Alt+${ARRANGEMENTS.indexOf(name) + 1}`;
}

/** Takes the keyboard along, as the pane that had it may be folded now. */
function goTo(name: ArrangementName): void {
  flushSync(() => arrange(name));
  const shown = LOOKS[name].mainPanes.filter((pane) => isShown(pane));
  if (shown[0] && !shown.some((pane) => document.activeElement?.closest(`[data-pane=${pane}]`))) focusPane(shown[0]);
}

export const ARRANGEMENT_COMMANDS: Command[] = [
  ...ARRANGEMENTS.map((name) => ({
    id: `arrange.${name}`,
    label: `${LOOKS[name].title} Arrangement`,
    menu: 'View',
    group: 40,
    keys: keysFor(name),
    overrides: true,
    icon: LOOKS[name].icon,
    checked: () => usePanes.getState().arrangement === name,
    run: () => goTo(name),
  })),
  {
    id: 'arrange.reset',
    label: 'Reset This Arrangement',
    menu: 'View',
    group: 40,
    run: () => usePanes.setState(({ arrangement }) => firstArrangement(arrangement)),
  },
];

const TABS = ARRANGEMENTS.map((name) => ({
  value: name,
  label: (
    <Tooltip tip={LOOKS[name].tip} shortcut={keysLabel(keysFor(name))}>
      <span>{LOOKS[name].title}</span>
    </Tooltip>
  ),
}));

export function ArrangementSwitch(): ReactElement {
  const arrangement = usePanes((panes) => panes.arrangement);
  return (
    <Tabs label="Arrangement of the window" variant="segmented" tabs={TABS} value={arrangement} onChange={arrange} />
  );
}
