import { type ReactElement, useId, useState } from 'react';
import { idFault, idFromWords } from '../../../shared/edits/fresh-id.ts';
import { type EntryKey, entryKey, type Kind, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import styles from './entries.module.css';
import { referrersOf } from './referrers.ts';

/** Why an entry can't take this id, if it can't. */
export function renameFault(kind: Kind, id: string, typed: string): string | undefined {
  const to = typed.trim().normalize('NFC');
  return to === id ? undefined : idFault(kind, to, (each) => session.entries.exists(kind, each));
}

function RenameDialog({ kind, id, close }: { kind: Kind; id: string; close(to: string | null): void }): ReactElement {
  const [typed, setTyped] = useState(id);
  const [{ count, name }] = useState(() => {
    const { entries } = session.world.state;
    return { count: referrersOf(entries, [entryKey(kind, id)]).length, name: entries.get(entryKey(kind, id))?.name };
  });
  const form = useId();
  const fault = renameFault(kind, id, typed);
  const suggested = idFromWords(fault ? typed : (name ?? ''));
  const offers = suggested && suggested !== typed && suggested !== id && !renameFault(kind, id, suggested);
  return (
    <Dialog
      title={`Rename ${kindWord(kind)} ${id}`}
      description={`${count === 0 ? 'Nothing else refers to it.' : count === 1 ? 'The one reference to it follows.' : `All ${count} references to it follow.`} Prose stays as it is.`}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={!!fault}>
            Rename
          </Button>
        </>
      }
    >
      <form
        id={form}
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault) close(typed);
        }}
      >
        <TextInput
          aria-label="New id"
          aria-invalid={!!fault}
          data-autofocus
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
        />
        {fault && <p role="alert">{fault}</p>}
        {offers && (
          <Button size="small" onClick={() => close(suggested)}>
            Use {suggested}
          </Button>
        )}
      </form>
    </Dialog>
  );
}

/** Asks for the new id, then renames. */
export async function renameEntry(key: EntryKey): Promise<boolean> {
  const { kind, id } = splitKey(key);
  if (kind === 'game') return false;
  await session.document.editsSettled();
  const to = await showDialog<string | null>((close) => <RenameDialog kind={kind} id={id} close={close} />);
  return to !== null && session.entries.rename(kind, id, to);
}
