import { transcriptPathOf } from '../../../../shared/format/file-names.ts';
import { askForLine } from '../../../ui/ask-for-line.tsx';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { session } from '../../session/session.ts';
import { deletionOf, freshFile, transcriptOf, writingOf } from './playtest-files.ts';

/** Asks for the new name, and gives it to the playtest, its file and its transcript in one undo step. */
export async function renamePlaytest(playtest: SavedPlaytest): Promise<void> {
  const follows = transcriptOf(playtest.path) ? ', and its approved transcript follows' : '';
  const name = await askForLine({
    title: 'Rename playtest',
    description: (typed) => `Its file will be ${freshFile(typed, playtest.path).path}${follows}.`,
    label: 'New name',
    submitLabel: 'Rename',
    initial: playtest.name,
  });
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
