import { z } from 'zod';
import { completeQuest as complete, failQuest as fail, startQuest as start } from '../../engine/quests.ts';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { defineEffect } from '../definition.ts';

const setFlag = defineEffect({
  key: 'setFlag',
  title: 'Set a flag',
  schema: mapping({ setFlag: required(ref('flag', 'writes'), 'Sets this flag.') }),
  sentence: 'set {setFlag}',
  compile: (rule, compiler) => compiler.assign(compiler.layout.flag(rule.setFlag), 1),
});

const clearFlag = defineEffect({
  key: 'clearFlag',
  title: 'Clear a flag',
  schema: mapping({ clearFlag: required(ref('flag', 'writes'), 'Clears this flag.') }),
  sentence: 'clear {clearFlag}',
  compile: (rule, compiler) => compiler.assign(compiler.layout.flag(rule.clearFlag), 0),
});

const addCounter = defineEffect({
  key: 'addCounter',
  title: 'Add to a counter',
  schema: mapping({
    addCounter: required(ref('counter', 'writes'), 'Adds to this counter, within its min and max.'),
    by: optional(z.int(), 'How much to add. A negative number subtracts.', { default: 1 }),
  }),
  sentence: 'add {by} to {addCounter}',
  compile(rule, compiler) {
    const by = rule.by ?? 1;
    const { slot, stride, min, max } = compiler.writes(compiler.reads(compiler.layout.counter(rule.addCounter)));
    return (machine, seat) => {
      const at = slot + stride * seat;
      machine.set(at, Math.max(min, Math.min(max, machine.values[at]! + by)));
    };
  },
});

const setCounter = defineEffect({
  key: 'setCounter',
  title: 'Set a counter',
  schema: mapping({
    setCounter: required(ref('counter', 'writes'), 'Sets this counter, within its min and max.'),
    to: required(z.int(), 'The new value.'),
  }),
  sentence: 'set {setCounter} to {to}',
  compile: (rule, compiler) => compiler.assign(compiler.layout.counter(rule.setCounter), rule.to),
});

const startQuest = defineEffect({
  key: 'startQuest',
  title: 'Start a quest',
  schema: mapping({ startQuest: required(ref('quest', 'writes'), 'Starts this quest, if it is inactive.') }),
  sentence: 'start quest {startQuest}',
  compile: (rule, compiler) => compiler.onQuest(rule.startQuest, start),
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
  compile: (rule, compiler) => compiler.onQuest(rule.completeQuest, complete),
});

const failQuest = defineEffect({
  key: 'failQuest',
  title: 'Fail a quest',
  schema: mapping({
    failQuest: required(ref('quest', 'writes'), 'Fails this quest for good, if it is inactive or active.'),
  }),
  sentence: 'fail quest {failQuest}',
  compile: (rule, compiler) => compiler.onQuest(rule.failQuest, fail),
});

export const progressEffects = [setFlag, clearFlag, addCounter, setCounter, startQuest, completeQuest, failQuest];
