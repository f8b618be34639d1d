import { Footprints, Grid3x3, Scale, Skull } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { splitKey } from '../../../shared/format/kinds.ts';
import { IconButton } from '../../ui/button.tsx';
import type { EditorPart } from '../editor-part.ts';
import { CrashGuard } from '../window/pane-frame.tsx';
import { focusPane } from '../window/panes.ts';
import { AdventurerWatch } from './adventurers/watch.ts';
import { TrialSettings } from './balance/trial-settings.ts';
import { DeathChart } from './deaths/death-chart.tsx';
import { DEATHS, mapDeaths } from './deaths/death-map.ts';
import { newMaze } from './maze/maze-dialog.tsx';

const BalancePane = lazy(async () => ({ default: (await import('./balance/balance-pane.tsx')).BalancePane }));
const WatchBar = lazy(async () => ({ default: (await import('./adventurers/watch-bar.tsx')).WatchBar }));
const WatchMarkers = lazy(async () => ({ default: (await import('./adventurers/watch-markers.tsx')).WatchMarkers }));

function WhileOpen({ watch, children }: { watch: AdventurerWatch; children: ReactNode }): ReactNode {
  return watch.use(({ open }) => open) && <CrashGuard compact>{children}</CrashGuard>;
}

export function combatPart(): EditorPart {
  const watch = new AdventurerWatch();
  const settings = new TrialSettings();
  return {
    name: 'combat',
    starter: {
      id: 'file.new-maze',
      label: 'New Maze…',
      title: 'New maze…',
      detail: 'Generated to your measure, with monsters and gear.',
      icon: Grid3x3,
      run: newMaze,
    },
    commands: [
      { id: 'play.watch', label: 'Watch Adventurers', icon: Footprints, run: () => watch.start() },
      { id: 'play.balance', label: 'Balance an Encounter', icon: Scale, run: () => focusPane('balance') },
      { id: 'play.deaths', label: 'Map Deaths', icon: Skull, run: mapDeaths },
    ].map((command) => ({ ...command, menu: 'Play', group: 5, submenu: 'Combat' })),
    sidebar: { pane: 'balance', title: 'Balance', icon: Scale, Pane: () => <BalancePane settings={settings} /> },
    entryActions(key) {
      const { kind, id } = splitKey(key);
      return kind === 'encounter'
        ? [{ label: 'Balance This Encounter', icon: Scale, run: () => settings.showEncounter(id) }]
        : [];
    },
    EntryTools: ({ kind, id }) =>
      kind === 'encounter' && (
        <IconButton label="Balance this encounter" icon={Scale} onClick={() => settings.showEncounter(id)} />
      ),
    OnBoard: ({ board }) => (
      <WhileOpen watch={watch}>
        <WatchMarkers watch={watch} board={board} />
      </WhileOpen>
    ),
    OverGraph: () => (
      <WhileOpen watch={watch}>
        <WatchBar watch={watch} />
      </WhileOpen>
    ),
    Chart: DeathChart,
    tint: DEATHS,
  };
}
