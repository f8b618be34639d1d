import type { Rule } from '../format/fields.ts';
import { forEachRuleOf, type RuleFacts } from './rule-facts.ts';

function holdsInTime(when: readonly Rule[] | undefined): boolean {
  return (when ?? []).every(
    ({ counter, atLeast, atMost, equals }) =>
      counter === 'turns' && atMost === undefined && equals === undefined && Number(atLeast) < 2 ** 31,
  );
}

/** Whether the turns alone end every game, so that no state can be stuck: a player can always let a turn pass. */
export function endsByTheClock({ world, understood, players }: RuleFacts): boolean {
  let moves = 0;
  let mayLoop = false;
  forEachRuleOf(world, (_, { moveTo }, kind) => {
    if (moveTo === undefined) return;
    moves++;
    mayLoop ||= kind === 'room';
  });
  // A turn that loops is never taken, and stops the clock.
  if (!understood || mayLoop || moves * players.length > 100) return false;
  const endsForAll = ({ type, endScope, ending }: Rule): boolean =>
    type !== undefined && (endScope ?? world.endings.find(({ id }) => id === ending)?.endScope) !== 'players';
  return (
    world.endings.some(({ when }) => when && holdsInTime(when)) ||
    world.triggers.some(
      ({ when, scope, effects = [] }) => holdsInTime(when) && scope !== 'player' && effects.some(endsForAll),
    )
  );
}
