import { z } from 'zod';
import { mapping, optional, ref, required, test } from '../../../format/fields.ts';
import { all, compare, is } from '../../../program/build.ts';
import { QUEST_STATES } from '../../../program/variable.ts';
import { defineCondition } from '../../lowering/definition.ts';
import { BOUNDS_SENTENCE, boundFields, boundsOf, isWithin, needsBounds } from './bounds.ts';

const flag = defineCondition({
  key: 'flag',
  title: 'A flag is set',
  schema: mapping({ flag: required(ref('flag', 'reads'), 'Holds when this flag is set.') }),
  sentence: '{flag} is set',
  lower: (rule, { layout }) => is(layout.flag(rule.flag), 1),
});

const notFlag = defineCondition({
  key: 'notFlag',
  title: 'A flag is clear',
  schema: mapping({ notFlag: required(ref('flag', 'reads'), 'Holds when this flag is clear.') }),
  sentence: '{notFlag} is clear',
  lower: (rule, { layout }) => is(layout.flag(rule.notFlag), 0),
  holdsWithout: () => true,
});

const counter = defineCondition({
  key: 'counter',
  title: 'A counter is within bounds',
  schema: mapping(
    {
      counter: required(
        ref('counter', 'reads'),
        'Holds when this counter meets every bound given. turns, seat and playersLeft are built in.',
      ),
      ...boundFields('The counter'),
    },
    { check: needsBounds('counter') },
  ),
  sentence: `{counter} is${BOUNDS_SENTENCE}`,
  rephrase: ({ atLeast, atMost }) =>
    atLeast === undefined || atMost === undefined
      ? undefined
      : '{counter} is from {atLeast} to {atMost}[ and exactly {equals}]',
  lower(rule, { layout }) {
    const [counter, [low, high]] = [layout.counter(rule.counter), boundsOf(rule)];
    return all([
      ...(low > -Infinity ? [compare(counter, '>=', low)] : []),
      ...(high < Infinity ? [compare(counter, '<=', high)] : []),
    ]);
  },
  holdsWithout: (rule, { initial = 0 }) => isWithin(rule, initial as number),
});

const quest = defineCondition({
  key: 'quest',
  title: 'A quest is in a state',
  schema: mapping({
    quest: required(ref('quest', 'reads'), 'Holds when this quest is in the state that "is" names.'),
    is: optional(z.enum(QUEST_STATES), 'The state to test for.', { default: 'completed' }),
  }),
  sentence: 'quest {quest} is {is}',
  lower: (rule, { layout }) => is(layout.quest(rule.quest), QUEST_STATES.indexOf(rule.is ?? 'completed')),
  holdsWithout: (rule) => rule.is === 'inactive',
});

const expression = defineCondition({
  key: 'test',
  title: 'An expression is true',
  since: 2,
  schema: mapping({ test: required(test, 'Holds when this expression is true, as in "oil > 0 and not lamp_lit".') }),
  sentence: '{test}',
  lower: (rule, l) => l.holds(rule.test),
});

export const progressConditions = [flag, notFlag, counter, quest, expression];
