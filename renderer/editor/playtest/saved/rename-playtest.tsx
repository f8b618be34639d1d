import { type ReactElement, useId, useState } from 'react';
import { transcriptPathOf } from '../../../../shared/format/file-names.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import styles from '../../entries/entries.module.css';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { session } from '../../session/session.ts';
import { deletionOf, freshFile, transcriptOf, writingOf } from './playtest-files.ts';

function RenameDialog({
  playtest,
  close,
}: {
  playtest: SavedPlaytest;
  close(name: string | null): void;
}): ReactElement {
  const [typed, setTyped] = useState(playtest.name);
  const form = useId();
  const name = typed.trim();
  const follows = transcriptOf(playtest.path) ? ', and its approved transcript follows' : '';
  return (
    <Dialog
      title="Rename playtest"
      description={`Its file will be ${freshFile(name, playtest.path).path}${follows}.`}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={!name}>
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
          if (name) close(name);
        }}
      >
        <TextInput
          aria-label="New name"
          data-autofocus
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
    </Dialog>
  );
}

/** Asks for the new name, and gives it to the playtest, its file and its transcript in one undo step. */
export async function renamePlaytest(playtest: SavedPlaytest): Promise<void> {
  const name = await showDialog<string | null>((close) => <RenameDialog playtest={playtest} close={close} />);
  if (name === null || name === playtest.name) return;
  const { path } = playtest;
  const before = session.engine.textOf(path);
  const text = await session.engine.ask('renamePlaytest', { path, name });
  if (session.document.state.files.get(path)?.text !== before)
    throw new Error(`${path} has changed since it was run. Mend the world's errors, then try again.`);
  const [to, transcript] = [freshFile(name, path).path, transcriptOf(path)];
  const moving =
    to === path ? [] : [...deletionOf(path), ...(transcript ? [writingOf(transcriptPathOf(to), transcript.text)] : [])];
  session.document.changeFiles([...moving, writingOf(to, text)], { label: 'Rename a playtest', origin: 'playtests' });
}
