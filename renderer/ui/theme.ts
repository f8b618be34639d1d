import { z } from 'zod';
import { create } from 'zustand';
import { recall, remember } from './remembered.ts';

const choiceSchema = z.enum(['system', 'light', 'dark']);
export type ThemeChoice = z.infer<typeof choiceSchema>;
export type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** The root is marked before anyone hears of the change, so that listeners read the new tokens. */
function wear(choice: ThemeChoice): { choice: ThemeChoice; theme: Theme } {
  const theme = choice === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : choice;
  document.documentElement.dataset.theme = theme;
  return { choice, theme };
}

export const useThemeChoice = create(() => wear(recall('theme', choiceSchema, 'system')));

systemIsDark.addEventListener('change', () => useThemeChoice.setState(({ choice }) => wear(choice)));

export function chooseTheme(choice: ThemeChoice): void {
  remember('theme', choice);
  useThemeChoice.setState(wear(choice));
}

export function useTheme(): Theme {
  return useThemeChoice(({ theme }) => theme);
}
