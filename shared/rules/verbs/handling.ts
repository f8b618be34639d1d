import { ALWAYS, asValue, at, has, move, NEVER, not, refusal, reply, say, witness } from '../../program/build.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Place, Statement, Stock } from '../../program/nodes.ts';
import type { Guard, Item, Program, Reaction } from '../../program/program.ts';
import { firstOf, respond } from './answers.ts';
import { takenFirst, takenOffFirst } from './clothes.ts';
import { defineVerb, FAILED, guard, itemsOfType, ROLES, type Use } from './verb.ts';

/** Moves an item unless its reaction blocks that. The reaction's text and effects follow either way. */
function moving(
  verb: 'take' | 'drop' | 'put',
  { layout, subject: thing }: Use<Item>,
  reactions: Reaction[],
  to: Place,
  done: Stock = { id: `${verb}.done`, thing },
): Statement[] {
  const blocked = layout.format > 1 ? FAILED : [];
  return firstOf(
    reactions,
    (reaction) =>
      reaction?.block
        ? [...respond(reaction, { id: `${verb}.refused`, thing }), ...blocked]
        : [move(thing, to), witness(`${verb}.seen`, thing), say(reaction?.text, done), ...(reaction?.effects ?? [])],
    ({ block, address }) => (block ? `its "${address.path[0]}" blocks that` : undefined),
  );
}

/** Holds while fewer things than this lie directly in a place. */
function hasRoom(layout: Layout, place: Place, most: number): Condition {
  const worn = layout.ofKind('property').filter(({ id }) => id.endsWith(' worn'));
  const reads = [...layout.ofKind('item'), ...layout.ofKind('copy'), ...(place === 'hands' ? worn : [])];
  return { op: 'compare', left: { op: 'count', place, reads }, relation: '<=', right: asValue(most - 1) };
}

export function hasAHandFree({ layout }: Program): Condition {
  const { carryLimit } = layout.world.game;
  return carryLimit === undefined ? ALWAYS : hasRoom(layout, 'hands', carryLimit);
}

export const take = defineVerb({
  name: 'take',
  grammar: [
    'take|get|grab NOUN',
    'pick up NOUN',
    'pick NOUN up',
    'take|get out NOUN',
    'take|get NOUN out',
    'take|get|remove NOUN from|off SOURCE',
    'take|get NOUN out of SOURCE',
    'pick up NOUN from SOURCE',
  ],
  loosely: [
    'carry|hold|collect|steal|pick|fetch|catch|snatch|retrieve|gather NOUN',
    'steal|pick|retrieve|grab|pull NOUN from SOURCE',
  ],
  synonyms: ['get', 'pick up'],
  rewordings: [/^grab (.+)$/, /^pick (.+) up$/, /^take (.+) out(?: of .+)?$/],
  noun: ROLES.loose,
  question: 'take.missingNoun',
  help: { group: 'things', usage: 'usage.take' },
  all: { usage: 'usage.takeAll', nothing: 'take.nothing', held: false },
  button: 1,
  isOffered: ({ portable, onTake }) => portable || onTake.length > 0,
  lower(use) {
    const {
      thing: { portable, scenery, type, onTake },
      subject,
    } = use;
    const body = moving('take', use, onTake, 'hands');
    if (portable)
      return {
        guards: [guard(hasAHandFree(use.program), reply('take.handsFull', subject), "the player's hands are full")],
        body,
      };
    const because = `it is ${scenery ? 'scenery' : type === 'container' ? 'a container' : 'not portable'}`;
    const refused = firstOf(onTake, (reaction) => respond(reaction, { id: 'take.refused', thing: subject }));
    return { guards: [{ holds: NEVER, refusal: [refusal(null, refused)], because }], body };
  },
});

export const drop = defineVerb({
  name: 'drop',
  grammar: ['drop|discard NOUN', 'put|set|lay down NOUN', 'put|set|lay NOUN down', 'let go of NOUN'],
  loosely: [
    'leave NOUN here|behind',
    'throw away NOUN',
    'throw NOUN away',
    'put|place|drop|set|lay|leave NOUN on|onto floor|ground',
  ],
  rewordings: [/^put down (.+)$/, /^put (.+) down$/],
  noun: ROLES.held,
  question: 'drop.missingNoun',
  help: { group: 'things', usage: 'usage.drop' },
  all: { usage: 'usage.dropAll', nothing: 'drop.nothing', held: true },
  setsDown: true,
  button: 4,
  lower: (use) => ({ body: takenOffFirst(use, moving('drop', use, use.thing.onDrop, 'here')) }),
});

export const put = defineVerb({
  name: 'put',
  grammar: [
    'put|place|insert|drop|stow|lay NOUN in|into|inside|on|onto SECOND',
    'put|place NOUN back in|into|on SECOND',
  ],
  loosely: [
    'put|place NOUN under|behind|over|through SECOND',
    'hang|fit|set|install|stick|hide|store|stuff|pack|tuck|slip|pop|stash|deposit|slot|mount|leave NOUN in|into|inside|on|onto|to SECOND',
  ],
  noun: ROLES.held,
  second: { joiners: ['in', 'on'], is: itemsOfType('container', 'put.notAContainer'), absent: 'put.noPlace' },
  question: 'put.missingNoun',
  help: { group: 'things', usage: 'usage.put' },
  setsDown: true,
  button: 6,
  lower: (use) => ({
    guards: [isOpenFor(use)],
    body: moving('put', use, use.thing.onDrop, use.layout.inContainer(use.target)),
  }),
});

function isOpenFor({ program, target }: Use<Item>): Guard {
  return guard((program.things[target] as Item).isOpen, reply('put.closed', target), '{second} is closed');
}

/** As format 2 has it: the thing need only be in reach. */
export const putFromReach = defineVerb<Item>({
  ...put,
  noun: ROLES.item,
  all: { nothing: 'put.nothing', held: true },
  lower(use) {
    const { program, layout, thing, subject, target } = use;
    const { surface, capacity } = program.things[target] as Item;
    const [inside, isHad] = [layout.inContainer(target), has(layout, subject)];
    const isOutside =
      subject === target
        ? NEVER
        : thing.type === 'container' && thing.portable
          ? not({ op: 'within', thing: target, place: layout.inContainer(subject), anyCopy: false })
          : ALWAYS;
    const done: Stock = { id: surface ? 'put.doneOn' : 'put.doneIn', thing: subject, second: target };
    const putting = takenOffFirst(use, moving('put', use, thing.onDrop, inside, done));
    return {
      guards: [
        guard(isOutside, reply('put.inItself', subject), 'nothing goes inside itself'),
        isOpenFor(use),
        guard(not(at(subject, inside)), reply('put.alreadyThere', subject), '{thing} is there already'),
        guard(
          capacity === undefined ? ALWAYS : hasRoom(layout, inside, capacity),
          reply(surface ? 'put.noRoomOn' : 'put.noRoomIn', target),
          '{second} is full',
        ),
      ],
      body: takenFirst(use, isHad, putting),
    };
  },
});
