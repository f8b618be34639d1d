import { Bot } from 'lucide-react';
import type { Command } from '../commands/commands.ts';
import { useSimulation } from './simulation-store.ts';

export const BOT_COMMANDS: Command[] = [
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
    checked: () => useSimulation.getState().tinted,
    run: () => useSimulation.setState(({ tinted }) => ({ tinted: !tinted })),
  },
];
