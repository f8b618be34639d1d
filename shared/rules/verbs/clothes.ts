import { at, branch, first, is, not, reply, set, witness } from '../../program/build.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Item, Thing } from '../../program/program.ts';
import type { Use } from './verb.ts';
import { defineVerb, FAILED, guard, itemsThat } from './verb.ts';

/** Goes on once the player has the thing, which they take first if need be. */
export function takenFirst(
  { implied, subject }: Pick<Use<Thing>, 'implied' | 'subject'>,
  isHad: Condition,
  onward: Statement[],
): Statement[] {
  return [
    ...branch(isHad, [], implied('take', subject)),
    ...first([{ when: not(isHad), body: FAILED, because: 'it must be taken first' }], onward),
  ];
}

/** Goes on once the thing is not worn. */
export function takenOffFirst({ implied, subject, thing: { worn } }: Use<Item>, onward: Statement[]): Statement[] {
  if (!worn) return onward;
  return [
    ...branch(is(worn, 1), implied('remove', subject)),
    ...first([{ when: is(worn, 1), body: FAILED, because: 'it must be taken off first' }], onward),
  ];
}

export const wear = defineVerb({
  name: 'wear',
  grammar: ['wear|don NOUN', 'put on NOUN', 'put NOUN on'],
  noun: itemsThat(({ worn }) => worn, 'wear.misfit'),
  help: { group: 'things', usage: 'usage.wear' },
  button: 3,
  suits: ({ worn }) => is(worn!, 0),
  lower(use) {
    const {
      thing: { worn },
      subject,
    } = use;
    return {
      guards: [guard(is(worn!, 0), reply('wear.already', subject), '{thing} is worn already')],
      body: takenFirst(use, at(subject, 'hands'), [
        set(worn!, 1),
        witness('wear.seen', subject),
        reply('wear.done', subject),
      ]),
    };
  },
});

export const remove = defineVerb({
  name: 'remove',
  grammar: ['remove|doff NOUN', 'take off NOUN', 'take NOUN off'],
  noun: itemsThat(({ worn }) => worn, 'remove.notWorn'),
  help: { group: 'things', usage: 'usage.remove' },
  button: 3,
  suits: ({ worn }) => is(worn!, 1),
  lower: ({ thing: { worn }, subject }) => ({
    guards: [guard(is(worn!, 1), reply('remove.notWorn', subject), '{thing} is not worn')],
    body: [set(worn!, 0), witness('remove.seen', subject), reply('remove.done', subject)],
  }),
});
