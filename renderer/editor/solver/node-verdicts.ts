import { type EntryKey, entryKey } from '../../../shared/format/kinds.ts';
import type { Solution } from '../../../shared/solver/model/solution.ts';
import type { NodeVerdict } from '../session/graph/overlay.ts';
import { session } from '../session/session.ts';
import { currentAnswer, type SolverState } from '../session/solver/solver.ts';
import { detailOf, NEVER_WORDS, splitAtCode } from '../session/solver/verdicts.ts';

function verdictsByNode({ endings, neverReached }: Solution): Map<EntryKey, NodeVerdict> {
  const verdicts = new Map<EntryKey, NodeVerdict>();
  const plain = (reason: string): string => splitAtCode(reason).join('');
  for (const ending of endings.filter(({ entry }) => entry.kind === 'ending')) {
    const { entry, verdict } = ending;
    verdicts.set(entryKey('ending', entry.id), { verdict, word: verdict, detail: plain(detailOf(ending)) });
  }
  for (const { kind, id, reason } of neverReached)
    if (kind !== 'choice')
      verdicts.set(entryKey(kind, id), { verdict: 'unreachable', word: NEVER_WORDS[kind], detail: plain(reason) });
  return verdicts;
}

function draw(now: SolverState, before: SolverState): void {
  const solution = currentAnswer(now)?.solution;
  if (solution === currentAnswer(before)?.solution) return;
  const old = session.overlay.state.verdicts;
  const verdicts = solution ? verdictsByNode(solution) : new Map<EntryKey, NodeVerdict>();
  // A node redraws when its verdict is another object.
  for (const [key, { word, detail }] of verdicts) {
    const kept = old.get(key);
    if (kept?.word === word && kept.detail === detail) verdicts.set(key, kept);
  }
  session.overlay.set({ verdicts });
}

/** Gives a function that stops. */
export function showVerdictsOnGraph(): () => void {
  return session.solver.subscribe(draw);
}
