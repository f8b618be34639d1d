import { counted } from '../../../../shared/common/wording.ts';
import { toast } from '../../../ui/toast.tsx';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { session } from '../../session/session.ts';
import { transcriptOf, writingOf } from './playtest-files.ts';
import { showPlaytestFile } from './saved-playtests.ts';

export function hasTextChanges({ result }: SavedPlaytest): boolean {
  return !!result?.transcript?.changes.length;
}

/** It has no transcript, or one that can't be read. Changes to a sound one are accepted where they are seen. */
export function awaitsApproval(playtest: SavedPlaytest): boolean {
  const { result } = playtest;
  return !!result?.approvable && !hasTextChanges(playtest) && !(result.transcript && result.passed);
}

/** Keeps their text as it is now, in one undo step. */
export async function approveTranscripts(playtests: readonly SavedPlaytest[]): Promise<void> {
  await session.document.editsSettled();
  await session.world.caughtUp();
  if (!session.world.state.playable) throw new Error("Mend the world's errors first.");
  const answers = await Promise.all(playtests.map(({ path }) => session.engine.ask('approve', { path })));
  const files = answers.filter((file) => file !== null);
  const [first, another] = files;
  const label = another ? 'Approve transcripts' : 'Approve a transcript';
  const changes = files.map(({ path, text }) => writingOf(path, text));
  if (!first || !session.document.changeFiles(changes, { label, origin: 'playtests' })) return;
  toast(
    `Approved ${another ? counted(files.length, 'transcript') : first.path}. From now on a changed word fails ${another ? 'its' : 'this'} playtest.`,
    {
      tone: 'success',
      action: another ? undefined : { label: 'Show', run: () => showPlaytestFile(first.path) },
    },
  );
}

/** For every playtest that has none. */
export async function approveAll(): Promise<void> {
  const without = session.savedPlaytests.state.playtests.filter(({ path }) => !transcriptOf(path));
  const failing = without.filter(({ result }) => !result?.approvable);
  await approveTranscripts(without.filter(awaitsApproval));
  if (failing.length > 0)
    toast(`${counted(failing.length, 'playtest')} did not pass, and got no transcript.`, { tone: 'warning' });
}

export function removeTranscript({ path }: SavedPlaytest): void {
  const transcript = transcriptOf(path);
  if (transcript)
    session.document.changeFiles([{ path: transcript.path, deleted: true }], {
      label: 'Delete an approved transcript',
      origin: 'playtests',
    });
}
