import { z } from 'zod';
import { QUEST_STATES } from '../../engine/layout.ts';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { BOUNDS_SENTENCE, boundFields, boundsOf, distanceFrom, needsBounds } from '../bounds.ts';
import { defineCondition } from '../definition.ts';

const flag = defineCondition({
  key: 'flag',
  title: 'A flag is set',
  schema: mapping({ flag: required(ref('flag', 'reads'), 'Holds when this flag is set.') }),
  sentence: '{flag} is set',
  compile: (rule, compiler) => compiler.equals(compiler.layout.flag(rule.flag), 1),
});

const notFlag = defineCondition({
  key: 'notFlag',
  title: 'A flag is clear',
  schema: mapping({ notFlag: required(ref('flag', 'reads'), 'Holds when this flag is clear.') }),
  sentence: '{notFlag} is clear',
  compile: (rule, compiler) => compiler.equals(compiler.layout.flag(rule.notFlag), 0),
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
  distance: (rule, value) => distanceFrom(rule, value),
  compile(rule, compiler) {
    const [low, high] = boundsOf(rule);
    const { slot, stride } = compiler.reads(compiler.layout.counter(rule.counter));
    return ({ values }, seat) => {
      const value = values[slot + stride * seat]!;
      return value >= low && value <= high;
    };
  },
});

const quest = defineCondition({
  key: 'quest',
  title: 'A quest is in a state',
  schema: mapping({
    quest: required(ref('quest', 'reads'), 'Holds when this quest is in the state that "is" names.'),
    is: optional(z.enum(QUEST_STATES), 'The state to test for.', { default: 'completed' }),
  }),
  sentence: 'quest {quest} is {is}',
  compile: (rule, compiler) =>
    compiler.equals(compiler.layout.quest(rule.quest), QUEST_STATES.indexOf(rule.is ?? 'completed')),
});

export const progressConditions = [flag, notFlag, counter, quest];
