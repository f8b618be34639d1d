import { fileRole } from '../../../../shared/format/file-names.ts';
import { canonicalTag } from '../../../../shared/format/language-tags.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { tagOfLocale } from '../../../../shared/load/locales/read-locale.ts';
import { DEFAULT_LANGUAGE } from '../../../../shared/messages/language.ts';
import { localePath } from '../../../../shared/translation/update.ts';
import { splicesBetween } from '../../document/splices.ts';
import type { WorldState } from '../../document/world.ts';
import { session } from '../../session/session.ts';
import { Store } from '../../window/store.ts';

/** The translation that stands beside the script. */
export const besideScript = new Store<{ path: string | undefined }>({ path: undefined });

export function ownLanguageOf({ entries }: WorldState): string {
  return canonicalTag(String(entries.get('game:game')?.data.language)) ?? DEFAULT_LANGUAGE;
}

/** Undefined for a file that is no translation. */
export function languageOfFile(path: string): string | undefined {
  return fileRole(path)?.role === 'locale' ? canonicalTag(tagOfLocale(path)) : undefined;
}

export function fileOfLanguage(tag: string): string | undefined {
  return [...session.document.state.files.keys()].find((path) => languageOfFile(path) === tag);
}

/** Makes a language's file, or gives it the world's texts as they are now. False when nothing changes. */
export async function writeLocale(tag: string, label: string, returned?: SourceFile): Promise<boolean> {
  for (;;) {
    await session.document.editsSettled();
    const { revision, files } = session.document.state;
    const text = await session.world.ask('updatedLocale', tag, returned);
    if (revision !== session.document.state.revision) continue;
    const path = fileOfLanguage(tag) ?? localePath(tag);
    const splices = splicesBetween(files.get(path)?.text ?? '', text);
    return splices.length > 0 && session.document.changeFiles([{ path, splices }], { label, origin: 'edit' });
  }
}
