import { Bot, Footprints, Scale, Skull } from 'lucide-react';
import { useMemo } from 'react';
import { splitKey } from '../../../shared/format/kinds.ts';
import { weighEncounter } from '../combat/balance/balance-store.ts';
import { type Command, useCommands } from '../commands/commands.ts';
import type { EntryActions } from '../entries/entry-actions.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { VISITS } from './charts/visit-tint.ts';

const BOT_COMMANDS: Command[] = [
  {
    id: 'play.simulate',
    label: 'Simulate…',
    menu: 'Play',
    group: 5,
    icon: Bot,
    run: async () => (await import('./simulation-dialog.tsx')).showSimulation(),
  },
  {
    id: 'play.visits',
    label: 'Tint Map by Bots’ Visits',
    menu: 'Play',
    group: 5,
    enabled: () => session.simulation.state.findings !== null,
    checked: () => session.simulation.state.tint === VISITS,
    run: () => session.simulation.toggleTint(VISITS),
  },
];

const COMBAT_COMMANDS: Command[] = [
  {
    id: 'play.watch',
    label: 'Watch Adventurers',
    menu: 'Play',
    group: 5,
    icon: Footprints,
    run: async () => (await import('../combat/adventurers/watch.ts')).watchAdventurers(),
  },
  {
    id: 'play.balance',
    label: 'Balance an Encounter',
    menu: 'Play',
    group: 5,
    icon: Scale,
    run: () => focusPane('balance'),
  },
  {
    id: 'play.deaths',
    label: 'Map Deaths',
    menu: 'Play',
    group: 5,
    icon: Skull,
    run: async () => (await import('../combat/deaths/death-tint.ts')).mapDeaths(),
  },
];

export const balanceActions: EntryActions = (key) => {
  const { kind, id } = splitKey(key);
  return kind === 'encounter' ? [{ label: 'Balance This Encounter', icon: Scale, run: () => weighEncounter(id) }] : [];
};

/** A world without combat is offered none of its tools. */
export function useBotCommands(): void {
  const hasCombat = session.world.use((world) => world.parts.includes('combat'));
  useCommands(useMemo(() => (hasCombat ? [...BOT_COMMANDS, ...COMBAT_COMMANDS] : BOT_COMMANDS), [hasCombat]));
}
