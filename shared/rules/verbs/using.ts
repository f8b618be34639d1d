import { addressUnder } from '../../format/kinds.ts';
import { branch, has, is, moveOff, refusal, reply, say, set, witness } from '../../program/build.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Answer, Item } from '../../program/program.ts';
import { NOWHERE } from '../../program/variable.ts';
import { respond } from './answers.ts';
import { takenFirst } from './clothes.ts';
import { illustrated } from './looking.ts';
import type { Use, Verb } from './verb.ts';
import { defineVerb, guard, itemsOfType, ROLES } from './verb.ts';

function using(use: Use<Item>): ReturnType<Verb['lower']> {
  const { thing: item, subject: thing, layout } = use;
  const { address, when, blockedText } = item.use;
  const switching = (on: boolean, { text, effects }: Answer): Statement[] => [
    set(layout.itemSwitch(item.id), Number(on)),
    witness(on ? 'use.seenOn' : 'use.seenOff', thing),
    say(text, { id: on ? 'use.on' : 'use.off', thing }),
    ...effects,
  ];
  const body = item.switchOff
    ? branch(is(layout.itemSwitch(item.id), 0), switching(true, item.use), switching(false, item.switchOff))
    : [...(item.isUsedUp ? moveOff(layout, thing, NOWHERE) : []), ...respond(item.use, { id: 'use.done', thing })];
  const refused = refusal(addressUnder(address, 'when'), [say(blockedText, { id: 'use.refused', thing })]);
  return { guards: [{ holds: when, refusal: [refused] }], body: illustrated(use, body) };
}

export const use = defineVerb({
  name: 'use',
  grammar: ['use|operate NOUN', 'use|apply NOUN on|with|in|to SECOND'],
  loosely: [
    'activate|work|ring|play|switch|flip|toggle|row|paddle|blow|wind|try NOUN',
    'try NOUN on|in SECOND',
    'combine|row|paddle|ring|work|operate NOUN with SECOND',
  ],
  noun: ROLES.item,
  question: 'use.missingNoun',
  help: { group: 'things', usage: 'usage.use' },
  button: 3,
  isOffered: ({ type }) => type !== 'readable',
  declare: ({ id, type }, layout) => void (type === 'switchable' && layout.itemSwitch(id)),
  lower: using,
});

export const read = defineVerb({
  name: 'read',
  grammar: ['read|peruse NOUN'],
  showsDetails: true,
  noun: itemsOfType('readable', 'read.nothing'),
  question: 'read.missingNoun',
  help: { group: 'see', usage: 'usage.read' },
  button: 3,
  lower: using,
});

/** As format 2 has it. A key works on its lock; any other pair is for the author to answer. */
export const useOn = defineVerb<Item>({
  ...use,
  noun: ROLES.item,
  help: { group: 'things', usage: 'usage.useOn' },
  second: {
    joiners: ['on'],
    is: ROLES.anything,
    optional: { matters: ({ other, subject }) => other.kind === 'item' && other.lid?.key === subject },
  },
  lower: (given) =>
    given.target === NOT_HERE
      ? using(given)
      : { body: takenFirst(given, has(given.layout, given.subject), given.implied('unlock', given.target)) },
});

function turning(name: 'turn on' | 'turn off', grammar: string[], loosely: string[]): Verb {
  const on = name === 'turn on';
  const isOtherwise = ({ id }: Item, layout: Layout): Condition => is(layout.itemSwitch(id), Number(!on));
  return defineVerb({
    name,
    grammar,
    loosely,
    noun: itemsOfType('switchable', on ? 'turnOn.misfit' : 'turnOff.misfit'),
    second: { joiners: ['with'], is: ROLES.anything, optional: {} },
    help: { group: 'things', usage: on ? 'usage.turnOn' : 'usage.turnOff' },
    button: 3,
    suits: isOtherwise,
    lower: ({ thing, subject, layout, implied }) => ({
      guards: [
        guard(
          isOtherwise(thing, layout),
          reply(on ? 'turnOn.already' : 'turnOff.already', subject),
          `{thing} is ${on ? 'on' : 'off'} already`,
        ),
      ],
      body: implied('use', subject),
    }),
  });
}

export const turnOn = turning(
  'turn on',
  [
    'turn|switch on NOUN',
    'turn|switch NOUN on',
    'light NOUN',
    'turn|switch on NOUN with SECOND',
    'light NOUN with SECOND',
  ],
  ['start|relight NOUN', 'NOUN on'],
);
export const turnOff = turning(
  'turn off',
  [
    'turn|switch off NOUN',
    'turn|switch NOUN off',
    'extinguish|douse|snuff NOUN',
    'put|blow|snuff out NOUN',
    'put|blow NOUN out',
    'turn|switch off NOUN with SECOND',
    'extinguish|douse NOUN with SECOND',
  ],
  ['stop|unlight NOUN', 'NOUN off'],
);
