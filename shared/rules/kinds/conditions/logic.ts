import { conditions, mapping, required } from '../../../format/fields.ts';
import * as logic from '../../../program/build.ts';
import { allHold, defineCondition, opposite } from '../../lowering/definition.ts';

const all = defineCondition({
  key: 'all',
  title: 'All of several',
  schema: mapping({ all: required(conditions, 'Holds when every one of these holds.') }),
  sentence: 'all of these hold: {all}',
  lower: (rule, l) => l.when(rule, 'all'),
});

const any = defineCondition({
  key: 'any',
  title: 'Any of several',
  schema: mapping({ any: required(conditions, 'Holds when at least one of these holds. An empty list never does.') }),
  sentence: 'any of these holds: {any}',
  rephrase: (rule) => (rule.any?.length === 0 ? 'never, since nothing is listed: {any}' : undefined),
  lower: (rule, l) => logic.any(l.conditions(rule, 'any')),
  combine: (values) => opposite(allHold(values.map(opposite))),
});

const not = defineCondition({
  key: 'not',
  title: 'Not',
  schema: mapping({ not: required(conditions, 'Holds when this does not. Of a list: when not all of it holds.') }),
  sentence: 'it is not so that: {not}',
  rephrase: (rule) => (rule.not?.length > 1 ? 'not all of these hold: {not}' : undefined),
  lower: (rule, l) => logic.not(l.when(rule, 'not')),
  combine: (values) => opposite(allHold(values)),
});

const everyone = defineCondition({
  key: 'everyone',
  forSeveral: true,
  title: 'For every player',
  schema: mapping({ everyone: required(conditions, 'Holds when this holds for each of the players still playing.') }),
  sentence: 'for every player: {everyone}',
  lower: (rule, l) => ({ op: 'everyone', of: l.when(rule, 'everyone') }),
});

const anyone = defineCondition({
  key: 'anyone',
  forSeveral: true,
  title: 'For some player',
  schema: mapping({
    anyone: required(conditions, 'Holds when this holds for at least one of the players still playing.'),
  }),
  sentence: 'for some player: {anyone}',
  lower: (rule, l) => ({ op: 'anyone', of: l.when(rule, 'anyone') }),
});

export const logicConditions = [all, any, not, everyone, anyone];
