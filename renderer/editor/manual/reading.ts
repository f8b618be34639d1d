import { BookOpen, GraduationCap, ListTree } from 'lucide-react';
import { z } from 'zod';
import { create } from 'zustand';
import { INDEX_PAGE } from '../../../shared/protocol/manual.ts';
import { recall, remember } from '../../ui/remembered.ts';
import type { Command } from '../commands/commands.ts';

export interface Place {
  page: string;
  anchor?: string;
  /** Words to mark, from a search. */
  terms?: string[];
  /** How far down it was left. */
  scroll?: number;
}

interface Reading {
  shown: 'over' | 'beside' | null;
  place: Place;
  /** Where Back leads, the latest last. */
  earlier: Place[];
}

/** Opening a world reloads the window, and someone who follows the tutorial must not lose it then. */
const keptBeside = recall('manual', z.string().nullable(), null);

export const useReading = create<Reading>(() => ({
  shown: keptBeside ? 'beside' : null,
  place: { page: keptBeside ?? INDEX_PAGE },
  earlier: [],
}));

useReading.subscribe(({ shown, place }) => remember('manual', shown === 'beside' ? place.page : null));

export function showManual(shown: Reading['shown']): void {
  useReading.setState({ shown });
}

export function goTo(next: Place): void {
  useReading.setState(({ place, earlier }) => ({ place: next, earlier: [...earlier, place] }));
}

export function goBack(): void {
  useReading.setState(({ place, earlier }) => ({ place: earlier.at(-1) ?? place, earlier: earlier.slice(0, -1) }));
}

function open(page: string, shown: Reading['shown']): void {
  if (page !== useReading.getState().place.page) goTo({ page });
  showManual(shown);
}

export const MANUAL_COMMANDS: Command[] = [
  {
    id: 'help.manual',
    label: 'Manual',
    menu: 'Help',
    keys: 'F1',
    overrides: true,
    icon: BookOpen,
    run: () => showManual('over'),
  },
  { id: 'help.tutorial', label: 'Tutorial', menu: 'Help', icon: GraduationCap, run: () => open('tutorial', 'beside') },
  {
    id: 'help.reference',
    label: 'Format Reference',
    menu: 'Help',
    icon: ListTree,
    run: () => open('reference', useReading.getState().shown ?? 'over'),
  },
];
