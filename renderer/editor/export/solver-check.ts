import type { Address } from '../../../shared/format/kinds.ts';
import { session } from '../session/session.ts';
import { type Answer, currentAnswer, isSearchedOut, LONG, type SolverState } from '../session/solver/solver.ts';
import { deadEndsOf, detailOf, entryOf, NEVER_WORDS, splitAtCode, summaryOf } from '../session/solver/verdicts.ts';
import { openWalkthrough } from '../solver/walkthroughs.ts';
import { showPane } from '../window/panes.ts';
import type { Check, Finding } from './checks.ts';

const TONES = { reachable: 'good', unreachable: 'warning', unknown: 'neutral' } as const;
const WORST_FIRST = ['warning', 'neutral', 'good'];

/** Starts a search unless all is known. Gives a function that stops the search, if it is this one's. */
export function solveAfresh(): () => void {
  if (isSearchedOut(session.solver.state) || session.solver.state.running?.inBackground === false) return () => {};
  void session.solver.solve(LONG);
  return () => session.solver.stop();
}

function findingsOf(answer: Answer): Finding[] {
  const { solution } = answer;
  const plain = (reason: string): string => splitAtCode(reason).join('');
  const show = (address: Address): void => {
    showPane('source');
    session.selection.reveal(address, 'export');
  };
  return [
    ...solution.endings.map(
      (ending): Finding => ({
        tone: TONES[ending.verdict],
        name: ending.title,
        detail: `${ending.verdict}${ending.verdict === 'reachable' ? '' : ':'} ${plain(detailOf(ending))}`,
        go: () =>
          ending.verdict === 'reachable'
            ? openWalkthrough(answer, ending, ending.title, 'end')
            : show(ending.address ?? { ...ending.entry, path: [] }),
      }),
    ),
    ...deadEndsOf(solution).map(
      (deadEnd): Finding => ({
        tone: deadEnd.byDropping || deadEnd.meant || solution.endings.length === 0 ? 'neutral' : 'warning',
        name: deadEnd.meant ? 'Meant trap' : 'Dead end',
        detail: plain(deadEnd.reason),
        go: () => openWalkthrough(answer, deadEnd, 'Dead end', 'end'),
      }),
    ),
    ...solution.neverReached.map(
      ({ kind, id, reason, address }): Finding => ({
        tone: 'warning',
        name: id,
        detail: `${NEVER_WORDS[kind]}: ${plain(reason)}`,
        go: () => show(address ?? entryOf({ kind, id, reason })),
      }),
    ),
  ].sort((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone));
}

export function solverCheck(state: SolverState): Check {
  const answer = currentAnswer(state);
  const findings = answer ? findingsOf(answer) : [];
  if (state.fault) return { tone: 'warning', summary: state.fault, findings };
  if (state.running || !answer) {
    return {
      tone: 'busy',
      summary: 'Searching. You needn’t wait for it.',
      progress: state.running?.share ?? 0,
      findings,
    };
  }
  const { tone, words } = summaryOf(answer.solution);
  const { length } = answer.roster;
  return { tone, summary: length > 1 ? `${words} · with ${length} players` : words, findings };
}
