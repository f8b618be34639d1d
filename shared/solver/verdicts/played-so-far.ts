import type { Finish } from '../../program/nodes.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { goalOfFinish } from '../model/goals.ts';
import type { SearchMachine } from '../state-space/search-machine.ts';
import type { Findings } from './findings.ts';

/** Notes the endings that a game under way has already had. If it is over, that settles every verdict. */
export function notePlayedSoFar(findings: Findings, machine: SearchMachine, seed: number): void {
  const { ending, outcome } = machine.layout;
  const seats = [...machine.players.keys()];
  const hasFinished = (finish: Finish): boolean =>
    seats.some(
      (seat) => machine.get(ending, seat) === finish.ending && OUTCOMES[machine.get(outcome, seat)] === finish.outcome,
    );
  for (const finish of machine.finished.filter(hasFinished))
    findings.reach(goalOfFinish(machine.world.source, finish), { walkthrough: [], seed });
  if (seats.some((seat) => OUTCOMES[machine.get(outcome, seat)] === 'won')) findings.canBeWon = true;
  if (!machine.isOver) return;
  for (const { id } of findings.goals) findings.ruleOut(id, { reason: 'the game is over' });
  findings.canBeWon ??= false;
  findings.deadEnds.stuck.none = findings.deadEnds.unwinnable.none = true;
}
