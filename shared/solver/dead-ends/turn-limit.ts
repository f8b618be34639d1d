import { boundOf, forEachStatement } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition } from '../../program/nodes.ts';
import type { Routine } from '../../program/program.ts';
import { pruned } from '../../program/prune.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Subject } from '../model/subject.ts';

/** It comes to hold as the turns go by, whatever else happens. */
function holdsInTime(condition: Condition, layout: Layout): boolean {
  if (condition.op === 'written') return holdsInTime(condition.of, layout);
  if (condition.op === 'all') return condition.of.every((inner) => holdsInTime(inner, layout));
  const simple = condition.op === 'compare' && condition.relation === '>=' ? boundOf(condition) : undefined;
  return simple?.variable === layout.turns && simple.bound <= layout.turns.max;
}

/** Whether the turns alone end every game, so that no state can be stuck: a player can always let a turn pass. */
export function endsByTheClock({ program, operators, isModelled, players }: Subject): boolean {
  const arrivalsIn = ({ body }: Routine): number => {
    let count = 0;
    forEachStatement(body, ({ op }) => {
      if (op === 'arrive') count++;
    });
    return count;
  };
  const most = operators.reduce((count, operator) => Math.max(count, arrivalsIn(operator)), 0);
  const arrivals = routinesOf(program).reduce((count, routine) => count + arrivalsIn(routine), most);
  // A turn that loops is never taken, and stops the clock.
  if (
    !isModelled ||
    program.scenes ||
    program.rooms.some(({ onEnter }) => arrivalsIn(onEnter)) ||
    arrivals * players.length > 100
  )
    return false;
  return (
    program.endings.some(({ when }) => when && holdsInTime(when, program.layout)) ||
    program.triggers.some(
      ({ address, when, eachPlayer, body }) =>
        address.kind === 'trigger' &&
        !eachPlayer &&
        holdsInTime(when, program.layout) &&
        pruned(body).some((statement) => statement.op === 'finish' && statement.finish.endsGame),
    )
  );
}
