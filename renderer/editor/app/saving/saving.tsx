import type { OpenWorld } from '../../../../shared/protocol/host.ts';
import { Button } from '../../../ui/button.tsx';
import { choose, confirm, Dialog, oneAtATime, showDialog } from '../../../ui/dialog.tsx';
import { toast } from '../../../ui/toast.tsx';
import type { DiskSync } from '../../document/disk-sync.ts';
import type { Texts } from '../../document/history.ts';
import { listed } from '../../document/listed.ts';
import { mayStopHosting } from '../../hosting/hosting-commands.ts';
import { session } from '../../session/session.ts';
import { host } from '../../window/host.ts';
import { showConflict } from './conflict-dialog.tsx';

/** True when nothing is left unsaved. A file that also changed on disk is first put before the author. */
export async function save(disk: DiskSync): Promise<boolean> {
  await session.document.editsSettled();
  if (await disk.save()) return true;
  const open = session.document.state.conflicts.filter((conflict) => !conflict.disk?.refusal);
  if (open.length === 0) return false;
  for (const { path } of open) if (!(await showConflict(disk.texts, path))) return false;
  return disk.save();
}

function askAboutUnsaved<T extends string>(
  title: string,
  more: { value: T; label: string }[] = [],
): Promise<T | 'save' | 'discard' | null> {
  return choose<T | 'save' | 'discard'>({
    title,
    message: `There are unsaved changes in ${listed(session.document.state.unsavedPaths)}.`,
    choices: [{ value: 'discard', label: 'Don’t Save' }, ...more, { value: 'save', label: 'Save', variant: 'primary' }],
  });
}

export const answerClose = oneAtATime(async (disk: DiskSync): Promise<void> => {
  await session.document.editsSettled();
  await disk.keepDraft();
  if (!(await mayStopHosting('Close the window and stop hosting?', 'Stop and Close')))
    return void (await host.desktop?.answerClose({ close: false }));
  const answer =
    session.document.state.unsavedPaths.length > 0 ? await askAboutUnsaved('Save before closing?') : 'save';
  if (answer === 'discard') disk.texts.revert();
  const close = answer === 'discard' || (answer === 'save' && (await save(disk)));
  await disk.keepDraft();
  await host.desktop?.answerClose({ close });
});

/**
 * Asks about unsaved work, then runs what replaces this window's world. The desktop app opens a world in a new window
 * for as long as this one has unsaved work or a table, so it must have heard the truth first.
 */
export async function leaveWorld(
  disk: DiskSync,
  leave: () => Promise<boolean>,
  { opensAnother, tellWindow }: { opensAnother: boolean; tellWindow(): Promise<unknown> },
): Promise<void> {
  if (!opensAnother && !(await mayStopHosting('Close this world and stop hosting?', 'Stop and Close'))) return;
  await session.document.editsSettled();
  const unsaved = session.document.state.unsavedPaths.length > 0;
  const answer = unsaved
    ? await askAboutUnsaved(
        opensAnother ? 'Save before opening another world?' : 'Save before closing this world?',
        opensAnother ? [{ value: 'keep', label: 'Open in New Window' }] : [],
      )
    : 'keep';
  if (answer === null || (answer === 'save' && !(await save(disk)))) return;
  const edits = disk.texts.draft();
  if (answer === 'discard') disk.texts.revert();
  await Promise.all([disk.keepDraft(), tellWindow()]);
  let left = false;
  try {
    left = await leave();
  } finally {
    // The author is staying after all, so the changes stay too.
    if (!left && answer === 'discard') disk.texts.restore(edits);
  }
}

export async function discardUnsaved(disk: DiskSync): Promise<void> {
  const message = `This puts ${listed(session.document.state.unsavedPaths)} back as saved. Undo brings the changes back.`;
  if (!(await confirm({ title: 'Discard unsaved changes?', message, confirmLabel: 'Discard', danger: true }))) return;
  disk.texts.revert();
}

export function tellOfOutsideChange(disk: DiskSync, before: Texts): void {
  const [first, ...more] = before.keys();
  const replaced = new Map([...before].filter(([, text]) => text !== null));
  toast(
    `Another program changed ${more.length > 2 ? `${first} and ${more.length} more files` : listed([...before.keys()])}.`,
    {
      id: 'outside-change',
      action: replaced.size > 0 ? { label: 'Bring Back Mine', run: () => disk.texts.bringBack(replaced) } : undefined,
    },
  );
}

export async function offerDraft(disk: DiskSync, draft: NonNullable<OpenWorld['draft']>): Promise<void> {
  const { writtenAt, files, formerFolder } = draft;
  const when = new Date(writtenAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const restore = await showDialog<boolean>((close) => (
    <Dialog
      title="Restore unsaved work?"
      description={`Changes to ${listed(files.map(({ path }) => path))} were not saved when this world was last open (${when}${formerFolder ? `, in ${formerFolder}` : ''}). Restoring them writes nothing until you save.`}
      // Neither answer may be given by a stray click.
      onClose={() => {}}
      actions={
        <>
          <Button onClick={() => close(false)}>Discard</Button>
          <Button variant="primary" data-autofocus onClick={() => close(true)}>
            Restore
          </Button>
        </>
      }
    />
  ));
  await disk.answerDraft(restore);
  if (!restore)
    toast('The unsaved work was discarded.', { action: { label: 'Restore It', run: () => disk.texts.restore(files) } });
}
