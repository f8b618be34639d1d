import type { Findings, Moment, Wording } from '../../../shared/reports/findings.ts';
import type { Mend } from '../../../shared/reports/mends.ts';
import { toast } from '../../ui/toast.tsx';
import { goToText } from '../entries/go-to-text.ts';
import { upgradeWorld } from '../entries/upgrade-world.tsx';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';

export function wordingKey({ where, typed, language, status }: Wording): string {
  return JSON.stringify([where?.id, typed, language, status === 'stock']);
}

/** Puts a tester's game into the timeline, at this moment of it or else at its end. */
export function replay({ reports }: Findings, { report, game, at }: Omit<Moment, 'line'>): void {
  const { name, games } = reports[report]!;
  const { setup, inputs, remarks } = games[game]!;
  const { playtest } = session;
  playtest.startGame(setup, inputs, games.length > 1 ? `${name}, game ${game + 1}` : name);
  const opened = playtest.state.timeline.current;
  playtest.rewriteBranches((branch) => (branch === opened ? { ...branch, remarks } : branch));
  if (at !== null) playtest.goTo({ line: at, step: null });
  session.debugger.set({ tab: 'timeline' });
  showPane('playtest');
}

async function mendNow(wording: Wording, wanted: Mend): Promise<void> {
  if (wanted.kind === 'upgrade') return upgradeWorld();
  await session.document.editsSettled();
  // The list may be from before the last edit, and a mend names places and fresh ids.
  const findings = await session.reports.study();
  if (!findings)
    return void toast(session.reports.state.fault ?? 'The reports could not be replayed.', { tone: 'error' });
  const now = findings.wordings.find((each) => wordingKey(each) === wordingKey(wording));
  const mend = now?.mends.find(({ words }) => words === wanted.words);
  if (!mend) return;
  if (mend.changes) session.document.changeFiles(mend.changes, { label: mend.words, origin: 'edit' });
  else if ('refusal' in (await session.document.applyEdits(mend.words, mend.edits))) return;
  void session.reports.study();
  if (mend.shows) await goToText(mend.shows, 'reports');
}

let lastMend: Promise<unknown> = Promise.resolve();

/** One at a time, so that a double click mends once. */
export function mend(wording: Wording, wanted: Mend): void {
  lastMend = lastMend
    .then(() => mendNow(wording, wanted))
    .catch(({ message }: Error) => toast(message, { tone: 'error' }));
}
