import { addressUnder } from '../../format/kinds.ts';
import { branch, is, move, NEVER, refusal, reply, say, set, witness } from '../../program/build.ts';
import { NOWHERE } from '../../program/layout.ts';
import type { Place, Statement } from '../../program/nodes.ts';
import type { Answer, Item, Reaction } from '../../program/program.ts';
import { firstOf, respond } from './answers.ts';
import { illustrated } from './looking.ts';
import { defineVerb, itemsOfType, ROLES, type Use, type Verb } from './verb.ts';

/** Moves an item unless its reaction blocks that. The reaction's text and effects follow either way. */
function moving(verb: 'take' | 'drop' | 'put', thing: number, reactions: Reaction[], to: Place): Statement[] {
  return firstOf(
    reactions,
    (reaction) =>
      reaction?.block
        ? respond(reaction, { id: `${verb}.refused`, thing })
        : [
            move(thing, to),
            witness(`${verb}.seen`, thing),
            say(reaction?.text, { id: `${verb}.done`, thing }),
            ...(reaction?.effects ?? []),
          ],
    ({ block, address }) => (block ? `its "${address.path[0]}" blocks that` : undefined),
  );
}

export const take = defineVerb({
  name: 'take',
  synonyms: ['get', 'pick up'],
  rewordings: [/^grab (.+)$/, /^pick (.+) up$/, /^take (.+) out(?: of .+)?$/],
  noun: ROLES.loose,
  question: 'take.missingNoun',
  help: { group: 'things', usage: 'usage.take' },
  all: { usage: 'usage.takeAll', nothing: 'take.nothing' },
  button: 1,
  isOffered: ({ portable, onTake }) => portable || onTake.length > 0,
  lower({ thing: { portable, scenery, type, onTake }, subject }) {
    const body = moving('take', subject, onTake, 'hands');
    if (portable) return { body };
    const because = `it is ${scenery ? 'scenery' : type === 'container' ? 'a container' : 'not portable'}`;
    const refused = firstOf(onTake, (reaction) => respond(reaction, { id: 'take.refused', thing: subject }));
    return { guards: [{ holds: NEVER, refusal: [refusal(null, refused)], because }], body };
  },
});

export const drop = defineVerb({
  name: 'drop',
  rewordings: [/^put down (.+)$/, /^put (.+) down$/],
  noun: ROLES.held,
  question: 'drop.missingNoun',
  help: { group: 'things', usage: 'usage.drop' },
  all: { usage: 'usage.dropAll', nothing: 'drop.nothing' },
  setsDown: true,
  button: 4,
  lower: ({ thing, subject }) => ({ body: moving('drop', subject, thing.onDrop, 'here') }),
});

export const put = defineVerb({
  name: 'put',
  noun: ROLES.held,
  second: { joiners: ['in', 'on'], is: itemsOfType('container', 'put.notAContainer'), absent: 'put.noPlace' },
  question: 'put.missingNoun',
  help: { group: 'things', usage: 'usage.put' },
  setsDown: true,
  button: 6,
  lower: ({ program, layout, thing, subject, target }) => ({
    guards: [
      {
        holds: (program.things[target] as Item).isOpen,
        refusal: [refusal(null, [reply('put.closed', target)])],
        because: '{second} is closed',
      },
    ],
    body: moving('put', subject, thing.onDrop, layout.inContainer(target)),
  }),
});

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
    : [...(item.isUsedUp ? [move(thing, NOWHERE)] : []), ...respond(item.use, { id: 'use.done', thing })];
  const refused = refusal(addressUnder(address, 'when'), [say(blockedText, { id: 'use.refused', thing })]);
  return { guards: [{ holds: when, refusal: [refused] }], body: illustrated(use, body) };
}

export const use = defineVerb({
  name: 'use',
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
  noun: itemsOfType('readable', 'read.nothing'),
  question: 'read.missingNoun',
  help: { group: 'see', usage: 'usage.read' },
  button: 3,
  lower: using,
});
