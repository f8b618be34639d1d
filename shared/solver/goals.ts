import type { CompiledWorld, Finish } from '../engine/compiled.ts';
import type { Outcome, Rule } from '../format/fields.ts';
import { kindWord } from '../format/kinds.ts';
import { statedOutcome } from '../format/schemas/ending.ts';
import { displayName, type World } from '../format/world.ts';
import { TERMINAL_OUTCOMES, type TerminalType } from '../rules/effects/endings.ts';
import { forEachRuleOf } from './rule-facts.ts';
import type { EndingVerdict } from './solution.ts';

/** Something that `solve` gives a verdict on. */
export type Goal = Pick<EndingVerdict, 'id' | 'title' | 'outcome' | 'entry'>;

/** The id of an ending that is only watched for: reaching it ends nothing. No real id has a space. */
export const DESTINATION = 'the destination';

export function goalOfEffect(kind: string, id: string, { type, ending }: Rule): string {
  return (ending as string | undefined) ?? `${kind}:${id}:${TERMINAL_OUTCOMES[type as TerminalType]}`;
}

export function goalOfFinish({ endings }: World, { ending, address, outcome }: Finish): string {
  return endings[ending]?.id ?? `${address.kind}:${address.id}:${outcome}`;
}

/** The parts' own ways to finish, where they name no ending. */
export function partGoalsOf({ parts, source }: CompiledWorld): Goal[] {
  return parts
    .flatMap(({ finishes = [] }) => finishes.filter(({ finish }) => finish.ending < 0))
    .map(({ finish, title }) => {
      const { kind, id } = finish.address;
      return { id: goalOfFinish(source, finish), title, outcome: finish.outcome, entry: { kind, id } };
    });
}

/** The endings in order of priority, then the terminal effects that name none. */
export function goalsOf(world: World): Goal[] {
  const unnamed = new Map<string, Goal>();
  const given = new Map<unknown, Outcome>();
  forEachRuleOf(world, (family, rule, kind, id) => {
    const outcome = family === 'effect' ? TERMINAL_OUTCOMES[rule.type as TerminalType] : undefined;
    if (!outcome) return;
    if (!given.has(rule.ending)) given.set(rule.ending, outcome);
    const goal = goalOfEffect(kind, id, rule);
    const where = kind === 'game' ? 'game.yaml' : `${kindWord(kind)} ${id}`;
    if (rule.ending === undefined)
      unnamed.set(goal, { id: goal, title: `${rule.type} in ${where}`, outcome, entry: { kind, id } });
  });
  const endings = world.endings.map(
    (ending): Goal => ({
      id: ending.id,
      title: displayName(ending),
      outcome: statedOutcome(ending) ?? (ending.when ? undefined : given.get(ending.id)) ?? 'lost',
      entry: { kind: 'ending', id: ending.id },
    }),
  );
  return [...endings, ...unnamed.values()];
}
