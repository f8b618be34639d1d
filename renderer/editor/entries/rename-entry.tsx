import { idFault, idFromWords } from '../../../shared/edits/fresh-id.ts';
import { type EntryKey, entryKey, type Kind, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { askForLine } from '../../ui/ask-for-line.tsx';
import { Button } from '../../ui/button.tsx';
import { session } from '../session/session.ts';
import { referrersOf } from './referrers.ts';

/** Why an entry can't take this id, if it can't. */
export function renameFault(kind: Kind, id: string, typed: string): string | undefined {
  const to = typed.trim().normalize('NFC');
  return to === id ? undefined : idFault(kind, to, (each) => session.entries.exists(kind, each));
}

function askForId(kind: Kind, id: string): Promise<string | null> {
  const { entries } = session.world.state;
  const [count, name] = [referrersOf(entries, [entryKey(kind, id)]).length, entries.get(entryKey(kind, id))?.name];
  return askForLine({
    title: `Rename ${kindWord(kind)} ${id}`,
    description: () =>
      `${count === 0 ? 'Nothing else refers to it.' : count === 1 ? 'The one reference to it follows.' : `All ${count} references to it follow.`} Prose stays as it is.`,
    label: 'New id',
    submitLabel: 'Rename',
    initial: id,
    isCode: true,
    accepts: (typed) => !renameFault(kind, id, typed),
    below(typed, answer) {
      const fault = renameFault(kind, id, typed);
      const suggested = idFromWords(fault ? typed : (name ?? ''));
      const offers = suggested && suggested !== typed && suggested !== id && !renameFault(kind, id, suggested);
      return (
        <>
          {fault && <p role="alert">{fault}</p>}
          {offers && (
            <Button size="small" onClick={() => answer(suggested)}>
              Use {suggested}
            </Button>
          )}
        </>
      );
    },
  });
}

/** Asks for the new id, then renames. */
export async function renameEntry(key: EntryKey): Promise<boolean> {
  const { kind, id } = splitKey(key);
  if (kind === 'game') return false;
  await session.document.editsSettled();
  const to = await askForId(kind, id);
  return to !== null && session.entries.rename(kind, id, to);
}
