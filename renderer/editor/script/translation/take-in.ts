import { decodeFile } from '../../../../shared/format/source-file.ts';
import { languageOfReturned } from '../../../../shared/translation/update.ts';
import { toast } from '../../../ui/toast.tsx';
import { showPane } from '../../window/panes.ts';
import { besideScript, fileOfLanguage, writeLocale } from './languages.ts';

/** Takes a translator's file into the world's own, in one undo step. */
export async function takeInTranslation(file: File): Promise<void> {
  const returned = decodeFile(file.name, new Uint8Array(await file.arrayBuffer()));
  const tag = languageOfReturned(returned);
  if (!tag) throw new Error(`${file.name} doesn't say which language it is. Name it after that, as in fr.po.`);
  const changed = await writeLocale(tag, 'Import a translation', returned);
  toast(changed ? `Took ${file.name} into ${fileOfLanguage(tag)}.` : `${file.name} has nothing new.`);
  besideScript.set({ path: fileOfLanguage(tag) });
  showPane('script');
}
