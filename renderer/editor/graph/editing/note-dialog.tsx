import { type ReactElement, useState } from 'react';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import { TextArea } from '../../../ui/inputs.tsx';
import { session } from '../../session/session.ts';
import { edit, mayEdit } from './editing.ts';

function NoteDialog({
  name,
  start,
  close,
}: {
  name: string;
  start: string;
  close(note: string | null): void;
}): ReactElement {
  const [note, setNote] = useState(start);
  return (
    <Dialog
      title={`Note on ${name}`}
      description="Players never see it."
      // A stray click outside must not throw typing away.
      onClose={() => close(note)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" onClick={() => close(note)}>
            Keep Note
          </Button>
        </>
      }
    >
      <TextArea
        aria-label="Note"
        data-autofocus
        style={{ width: '100%', minHeight: 96 }}
        value={note}
        onChange={(event) => setNote(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && close(note)}
      />
    </Dialog>
  );
}

export async function editNote(key: EntryKey): Promise<void> {
  const entry = session.graph.nodes.get(key);
  if (!entry || !mayEdit()) return;
  const start = typeof entry.data.notes === 'string' ? entry.data.notes : '';
  const note = await showDialog<string | null>((close) => <NoteDialog name={entry.name} start={start} close={close} />);
  if (note === null || note === start) return;
  const at = { ...splitKey(key), path: ['notes'] };
  await edit('Change note', [note.trim() ? { do: 'set', at, value: note.trim() } : { do: 'remove', at }]);
}
