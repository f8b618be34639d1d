import { Bot } from 'lucide-react';
import type { ComponentType } from 'react';
import type { PartName } from '../../../shared/format/parts.ts';
import type { Command } from '../commands/commands.ts';
import type { Findings, Tint } from '../session/bots/simulation.ts';
import { session } from '../session/session.ts';
import { VISITS } from './charts/visit-tint.ts';

/** What an optional part adds to the simulation's dialog. */
export interface SimulationSlots {
  name: PartName;
  Chart?: ComponentType<{ findings: Findings }>;
  tint?: Tint;
}

export const botCommands = (parts: readonly SimulationSlots[]): Command[] => [
  {
    id: 'play.simulate',
    label: 'Simulate…',
    menu: 'Play',
    group: 5,
    icon: Bot,
    run: async () => (await import('./simulation-dialog.tsx')).showSimulation(parts),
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
