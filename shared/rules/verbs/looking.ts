import type { MessageId } from '../../messages/message.ts';
import { block, branch, is, reply, say, show } from '../../program/build.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Item } from '../../program/program.ts';
import { firstOf } from './answers.ts';
import { defineVerb, ROLES, type Use } from './verb.ts';

export const look = defineVerb({
  name: 'look',
  grammar: ['look|l', 'look|l around|round|about', 'examine|x room|here|surroundings'],
  loosely: ['where am i', 'look|l up|down|north|south|east|west'],
  synonyms: ['l'],
  help: { group: 'see', usage: 'usage.look' },
  lower: () => ({ body: [show({ shows: 'room' })] }),
});

export const inventory = defineVerb({
  name: 'inventory',
  grammar: ['inventory|inv|i', 'take inventory'],
  synonyms: ['i'],
  help: { group: 'see', usage: 'usage.inventory' },
  // Every screen shows what is held.
  isOffered: () => false,
  lower: () => ({ body: [show({ shows: 'inventory' })] }),
});

export const wait = defineVerb({
  name: 'wait',
  grammar: ['wait|z'],
  loosely: ['rest|sit|think|hide', 'sit|lie down'],
  synonyms: ['z'],
  help: { group: 'time', usage: 'usage.wait' },
  lower: () => ({ body: [reply('wait.done')] }),
});

export function illustrated({ thing, subject }: Use<Item>, body: Statement[]): Statement[] {
  return thing.hasMedia ? [block({ as: 'illustrated', thing: subject }, body)] : body;
}

function stateOf({ thing, subject, layout }: Use<Item>): Statement[] {
  const state = (id: MessageId): Statement[] => [reply(id, thing.plural ? subject : undefined)];
  if (thing.type === 'switchable')
    return branch(is(layout.itemSwitch(thing.id), 1), state('examine.on'), state('examine.off'));
  const contents = thing.type === 'container' ? [show({ shows: 'contents', thing: subject })] : undefined;
  return contents || thing.lid ? branch(thing.isOpen, contents ?? state('examine.open'), state('examine.closed')) : [];
}

export const examine = defineVerb({
  name: 'examine',
  grammar: ['examine|x|inspect|study|look|l NOUN', 'look|l at NOUN'],
  loosely: [
    'look|l in|into|inside|on|through|out|down|up NOUN',
    'look|l out of NOUN',
    'check|watch|describe|view|count NOUN',
    'peer|peek in|into|inside|through|down|at NOUN',
    'what|who is|are NOUN',
    'what is in|inside|on NOUN',
    'whats in|inside|on NOUN',
  ],
  oneself: 'examine.oneself',
  showsDetails: true,
  synonyms: ['x', 'look at'],
  rewordings: [/^(?:inspect|study) (.+)$/, /^look out(?: of)? (.+)$/],
  noun: ROLES.anything,
  question: 'examine.missingNoun',
  help: { group: 'see', usage: 'usage.examine' },
  button: 2,
  lower(use) {
    const { thing, subject } = use;
    const described = say(thing.description, { id: 'examine.nothingSpecial', thing: subject });
    if (thing.kind === 'npc') return { body: [described] };
    const ofItem = { ...use, thing };
    const body = firstOf(thing.onExamine, (reaction) => [
      reaction?.text || (use.layout.format > 1 && stateOf(ofItem).length) ? say(thing.description) : described,
      ...stateOf(ofItem),
      ...(reaction ? [say(reaction.text), ...reaction.effects] : []),
    ]);
    return { body: illustrated(ofItem, body) };
  },
});

export const search = defineVerb({
  name: 'search',
  grammar: ['search', 'search NOUN', 'search|look|l under|beneath|behind NOUN', 'search in|through NOUN'],
  // Where the author has an answer for "search", these are that and not "examine".
  loosely: ['look|l in|into|inside|through NOUN', 'rummage in|through NOUN', 'feel|grope|search around|about'],
  showsDetails: true,
  noun: ROLES.anything,
  alone: 'search.alone',
  isIdle: true,
  lower({ thing, subject }) {
    if (thing.kind === 'npc') return { body: [reply('verb.person', subject)] };
    const inside = branch(thing.isOpen, [show({ shows: 'contents', thing: subject })], [reply('put.closed', subject)]);
    return {
      body:
        thing.type === 'container' ? [reply('search.container', subject), ...inside] : [reply('search.done', subject)],
    };
  },
});
