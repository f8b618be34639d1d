import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { LoadedWorld } from '../../../../shared/load/load-world.ts';
import { parseLocale } from '../../../../shared/load/locales/read-locale.ts';
import { messageUnitsOf } from '../../../../shared/translation/units.ts';

export const translationQueries = {
  messageUnits: ({ world }: LoadedWorld) => messageUnitsOf(world),
  isReadableLocale: ({ locales }: LoadedWorld, path: string) =>
    locales.some((each) => each.path === path && !each.refusal),
  /** The text of a language's file, made anew or brought up to date, with a translator's `file` taken in. */
  async updatedLocale(loaded: LoadedWorld, tag: string, file?: SourceFile): Promise<string> {
    if (loaded.broken) throw new Error("Some YAML can't be read, so texts would be missing. Mend it first.");
    const { updatedLocale } = await import('../../../../shared/translation/update.ts');
    return updatedLocale(
      loaded,
      tag,
      loaded.locales.find((each) => each.tag === tag),
      { returned: file && parseLocale(file, tag, loaded.declared) },
    ).text;
  },
};
