import { conditions, mapping, required } from '../../format/fields.ts';
import { defineCondition } from '../definition.ts';

const all = defineCondition({
  key: 'all',
  title: 'All of several',
  schema: mapping({ all: required(conditions, 'Holds when every one of these holds.') }),
  sentence: 'all of these hold: {all}',
  compile: (rule, compiler) => compiler.test(rule, 'all'),
});

const any = defineCondition({
  key: 'any',
  title: 'Any of several',
  schema: mapping({ any: required(conditions, 'Holds when at least one of these holds. An empty list never does.') }),
  sentence: 'any of these holds: {any}',
  compile(rule, compiler) {
    const tests = compiler.tests(rule, 'any');
    return (machine, seat) => {
      for (const test of tests) if (test(machine, seat)) return true;
      return false;
    };
  },
});

const not = defineCondition({
  key: 'not',
  title: 'Not',
  schema: mapping({ not: required(conditions, 'Holds when this does not. Of a list: when not all of it holds.') }),
  sentence: 'it is not so that: {not}',
  negates: true,
  rephrase: (rule) => (rule.not?.length > 1 ? 'not all of these hold: {not}' : undefined),
  compile(rule, compiler) {
    const test = compiler.test(rule, 'not');
    return (machine, seat) => !test(machine, seat);
  },
});

const everyone = defineCondition({
  key: 'everyone',
  title: 'For every player',
  schema: mapping({ everyone: required(conditions, 'Holds when this holds for each of the players still playing.') }),
  sentence: 'for every player: {everyone}',
  eachPlayer: true,
  compile(rule, compiler) {
    const test = compiler.test(rule, 'everyone');
    return (machine) => machine.seatsWhere(test) === machine.playing;
  },
});

const anyone = defineCondition({
  key: 'anyone',
  title: 'For some player',
  schema: mapping({
    anyone: required(conditions, 'Holds when this holds for at least one of the players still playing.'),
  }),
  sentence: 'for some player: {anyone}',
  eachPlayer: true,
  compile(rule, compiler) {
    const test = compiler.test(rule, 'anyone');
    return (machine) => machine.firstSeatWhere(test) >= 0;
  },
});

export const logicConditions = [all, any, not, everyone, anyone];
