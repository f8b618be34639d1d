import type { Script } from '../../../../shared/playtest/recording/protocol.ts';
import { toast } from '../../../ui/toast.tsx';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { type Branch, scriptOf } from '../../session/playtest/timeline.ts';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';
import { deletionOf, freshFile } from './playtest-files.ts';

/** Named after how it ends, so that saving needs no question. */
function nameOfPlaythrough(): string {
  const { moment, lines } = session.played.state;
  const finale = lines[moment!.cursor.line]?.events.find((event) => event.type === 'finale');
  return finale
    ? finale.sections.map(({ title }) => title).join(' and ')
    : `${moment!.scenes[moment!.seat]!.room.name}, turn ${moment!.turns}`;
}

export function showPlaytestFile(path: string, start = 0): void {
  showPane('source');
  void session.selection.revealPlace({ file: path, start, end: start }, 'playtests');
}

/** Turns the playthrough up to the cursor into a file under `playtests/`. */
export async function savePlaytest(): Promise<void> {
  const { timeline, followed } = session.playtest.state;
  await saveScript(nameOfPlaythrough(), scriptOf(timeline.current, timeline.cursor.line));
  if (followed?.files)
    toast('That playtest expects what these moves do in the edited world, which may not be what the players saw.', {
      tone: 'warning',
    });
}

export async function saveScript(wantedName: string, script: Script): Promise<void> {
  const { path, name } = freshFile(wantedName);
  const text = await session.engine.ask('writePlaytest', { name, script });
  if (
    !session.document.changeFiles([{ path, splices: [{ start: 0, end: 0, text }] }], {
      label: 'Add a playtest',
      origin: 'playtests',
    })
  )
    return;
  toast(`Added ${path}. It is written when you save the world.`, {
    tone: 'success',
    action: { label: 'Show', run: () => showPlaytestFile(path) },
  });
}

/** Loads a saved playtest into the timeline: a failing one at the turn where it goes astray. */
export function openPlaytest({ path, name, result }: SavedPlaytest): void {
  if (!result?.script) {
    showPlaytestFile(path);
    return;
  }
  const { inputs, ...setup } = result.script;
  session.playtest.startGame(setup, inputs, name, path);
  if (result.astray) session.playtest.goTo({ line: result.astray.line, step: null });
  if (!result.passed) session.debugger.set({ tab: 'timeline' });
  showPane('playtest');
}

/** Whether a line of play is this playtest as it was opened, and no further. */
export function isPlayedIn({ path, result }: SavedPlaytest, branch: Branch): boolean {
  return path === branch.path && result?.script?.inputs.length === branch.inputs.length;
}

export async function acceptResult({ path }: SavedPlaytest): Promise<void> {
  const text = session.engine.textOf(path);
  const splices = await session.engine.ask('acceptResult', { path });
  if (session.document.state.files.get(path)?.text !== text)
    throw new Error(`${path} has changed since it was run. Mend the world's errors, then try again.`);
  session.document.changeFiles([{ path, splices }], { label: "Accept a playtest's result", origin: 'playtests' });
}

export function deletePlaytest({ path }: SavedPlaytest): void {
  session.document.changeFiles(deletionOf(path), { label: 'Delete a playtest', origin: 'playtests' });
}
