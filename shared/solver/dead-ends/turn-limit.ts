import { ALWAYS } from '../../program/build.ts';
import { boundOf, forEachStatement } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Program, Routine } from '../../program/program.ts';
import { pruned } from '../../program/prune.ts';
import { routinesOf } from '../../program/routines.ts';
import { NO_SCENE } from '../../program/scene-slots.ts';
import type { Subject } from '../model/subject.ts';

/** It comes to hold as the turns go by, whatever else happens. */
function holdsInTime(condition: Condition, layout: Layout): boolean {
  if (condition.op === 'written') return holdsInTime(condition.of, layout);
  if (condition.op === 'all') return condition.of.every((inner) => holdsInTime(inner, layout));
  const simple = condition.op === 'compare' && condition.relation === '>=' ? boundOf(condition) : undefined;
  return simple?.variable === layout.turns && simple.bound <= layout.turns.max;
}

/** Whether scenes may start each other without end. A scene that always has a choice on offer stops that. */
function mayStartForEver({ scenes, layout, rooms }: Program): boolean {
  if (!scenes) return false;
  const { pending, topLists } = layout.scenes!;
  const startedBy = (statements: Statement[]): number[] => {
    const started: number[] = [];
    forEachStatement(
      statements,
      (each) =>
        void (
          each.op === 'set' &&
          each.variable === pending &&
          started.push(each.to.op === 'number' ? each.to.value : -1)
        ),
    );
    return started.filter((scene) => scene !== NO_SCENE);
  };
  const next = scenes.starts.map(({ body }, i) => {
    const { choices, fallback } = scenes.lists[topLists[i]! - 1]!;
    return startedBy([
      ...body,
      ...(choices.some((choice) => scenes.choices[choice]!.isOffered === ALWAYS) ? [] : fallback.body),
    ]);
  });
  // A chain of ten is far longer than most, and many of them still fit in a turn.
  let starting = new Set(next.keys());
  for (let length = 0; length < 10; length++)
    starting = new Set([...starting].flatMap((scene) => next[scene]?.map((own) => own - 1) ?? scene));
  return starting.size > 0 || rooms.some(({ onEnter }) => startedBy(onEnter.body).length > 0);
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
    mayStartForEver(program) ||
    program.rooms.some(({ onEnter }) => arrivalsIn(onEnter)) ||
    arrivals * players.length > 100 ||
    (program.scenes && program.triggers.length * players.length > 15)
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
