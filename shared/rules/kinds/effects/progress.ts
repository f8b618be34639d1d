import { z } from 'zod';
import type { Rule } from '../../../format/fields.ts';
import { mapping, optional, orExpression, ref, required } from '../../../format/fields.ts';
import type { Fault } from '../../../format/problems.ts';
import { quoted } from '../../../format/problems.ts';
import { add, set } from '../../../program/build.ts';
import { defineEffect } from '../../lowering/definition.ts';
import * as quests from '../../lowering/quests.ts';

const setFlag = defineEffect({
  key: 'setFlag',
  title: 'Set a flag',
  schema: mapping({ setFlag: required(ref('flag', 'writes'), 'Sets this flag.') }),
  sentence: 'set {setFlag}',
  lower: (rule, { layout }) => set(layout.flag(rule.setFlag), 1),
});

const clearFlag = defineEffect({
  key: 'clearFlag',
  title: 'Clear a flag',
  schema: mapping({ clearFlag: required(ref('flag', 'writes'), 'Clears this flag.') }),
  sentence: 'clear {clearFlag}',
  lower: (rule, { layout }) => set(layout.flag(rule.clearFlag), 0),
});

const addCounter = defineEffect({
  key: 'addCounter',
  title: 'Add to a counter',
  schema: mapping({
    addCounter: required(ref('counter', 'writes'), 'Adds to this counter, within its min and max.'),
    by: optional(
      orExpression(z.int()),
      'How much to add. A negative number subtracts. In format 2 it may be an expression.',
      { default: 1 },
    ),
  }),
  sentence: 'add {by} to {addCounter}',
  lower: (rule, l) => add(l.layout.counter(rule.addCounter), l.value(rule.by ?? 1)),
});

function needsValueName({ id, values }: Rule, { to }: Rule): Fault | undefined {
  if (!Array.isArray(values) || typeof to !== 'number') return undefined;
  return {
    code: 'invalid-value',
    message: `${quoted(String(id))} holds one of ${values.join(', ')}, so "to" needs one of those names.`,
  };
}

const setCounter = defineEffect({
  key: 'setCounter',
  title: 'Set a counter',
  schema: mapping({
    setCounter: required(ref('counter', 'writes', needsValueName), 'Sets this counter, within its min and max.'),
    to: required(
      orExpression(z.int()),
      "The new value. In format 2 it may be an expression, or the name of one of the counter's values.",
    ),
  }),
  sentence: 'set {setCounter} to {to}',
  lower(rule, l) {
    const counter = l.layout.counter(rule.setCounter);
    return set(counter, l.value(rule.to, counter));
  },
});

const startQuest = defineEffect({
  key: 'startQuest',
  title: 'Start a quest',
  schema: mapping({ startQuest: required(ref('quest', 'writes'), 'Starts this quest, if it is inactive.') }),
  sentence: 'start quest {startQuest}',
  lower: (rule, { layout }) => quests.startQuest(layout, rule.startQuest),
});

const completeQuest = defineEffect({
  key: 'completeQuest',
  title: 'Complete a quest',
  schema: mapping({
    completeQuest: required(
      ref('quest', 'writes'),
      "Completes this quest if it is inactive or active: the stages left are skipped, and the quest's effects run.",
    ),
  }),
  sentence: 'complete quest {completeQuest}',
  lower: (rule, { layout }) => quests.completeQuest(layout, rule.completeQuest),
});

const failQuest = defineEffect({
  key: 'failQuest',
  title: 'Fail a quest',
  schema: mapping({
    failQuest: required(ref('quest', 'writes'), 'Fails this quest for good, if it is inactive or active.'),
  }),
  sentence: 'fail quest {failQuest}',
  lower: (rule, { layout }) => quests.failQuest(layout, rule.failQuest),
});

export const progressEffects = [setFlag, clearFlag, addCounter, setCounter, startQuest, completeQuest, failQuest];
