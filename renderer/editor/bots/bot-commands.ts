import { Bot, Footprints, Scale, Skull } from 'lucide-react';
import { useMemo } from 'react';
import { splitKey } from '../../../shared/format/kinds.ts';
import { weighEncounter } from '../combat/balance/balance-store.ts';
import { type Command, useCommands } from '../commands/commands.ts';
import { useWorld } from '../document/world.ts';
import { type NodeActions, useNodeActions } from '../graph/node-actions.ts';
import { toggleTint, useSimulation } from '../session/bots/simulation.ts';
import { focusPane } from '../window/panes.ts';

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
    enabled: () => useSimulation.getState().findings !== null,
    checked: () => useSimulation.getState().tint === 'visits',
    run: () => toggleTint('visits'),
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
    run: async () => (await import('./simulating.ts')).mapDeaths(),
  },
];

const balanceActions: NodeActions = (key) => {
  const { kind, id } = splitKey(key);
  return kind === 'encounter' ? [{ label: 'Balance This Encounter', icon: Scale, run: () => weighEncounter(id) }] : [];
};

/** A world without combat is offered none of its tools. */
export function useBotCommands(): void {
  const hasCombat = useWorld((world) => world.parts.includes('combat'));
  useCommands(useMemo(() => (hasCombat ? [...BOT_COMMANDS, ...COMBAT_COMMANDS] : BOT_COMMANDS), [hasCombat]));
  useNodeActions(balanceActions);
}
