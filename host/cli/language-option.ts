import { Option } from 'commander';
import type { LoadedWorld } from '../../shared/load/load-world.ts';
import { worldIn } from '../../shared/translation/translate.ts';

export interface LanguageOption {
  language?: string;
}

export function languageOption(does: string): Option {
  return new Option('--language <TAG>', `${does}, by its locales/TAG.po (default: the world's own)`);
}

/** The world as it is played in this language. */
export function inLanguage(loaded: LoadedWorld, language: string | undefined): LoadedWorld {
  return { ...loaded, world: worldIn(loaded, language) };
}
