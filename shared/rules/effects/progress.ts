import { z } from 'zod';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { add, set } from '../../program/build.ts';
import { defineEffect } from '../lowering/definition.ts';
import * as quests from '../lowering/quests.ts';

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
    by: optional(z.int(), 'How much to add. A negative number subtracts.', { default: 1 }),
  }),
  sentence: 'add {by} to {addCounter}',
  lower: (rule, { layout }) => add(layout.counter(rule.addCounter), rule.by ?? 1),
});

const setCounter = defineEffect({
  key: 'setCounter',
  title: 'Set a counter',
  schema: mapping({
    setCounter: required(ref('counter', 'writes'), 'Sets this counter, within its min and max.'),
    to: required(z.int(), 'The new value.'),
  }),
  sentence: 'set {setCounter} to {to}',
  lower: (rule, { layout }) => set(layout.counter(rule.setCounter), rule.to),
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
