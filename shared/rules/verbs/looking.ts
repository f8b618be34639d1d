import { block, branch, is, reply, say, show } from '../../program/build.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Item } from '../../program/program.ts';
import { firstOf } from './answers.ts';
import { defineVerb, ROLES, type Use } from './verb.ts';

export const look = defineVerb({
  name: 'look',
  synonyms: ['l'],
  help: { group: 'see', usage: 'usage.look' },
  lower: () => ({ body: [show({ shows: 'room' })] }),
});

export const inventory = defineVerb({
  name: 'inventory',
  synonyms: ['i'],
  help: { group: 'see', usage: 'usage.inventory' },
  // Every screen shows what is held.
  isOffered: () => false,
  lower: () => ({ body: [show({ shows: 'inventory' })] }),
});

export const wait = defineVerb({
  name: 'wait',
  synonyms: ['z'],
  help: { group: 'time', usage: 'usage.wait' },
  lower: () => ({ body: [reply('wait.done')] }),
});

export function illustrated({ thing, subject }: Use<Item>, body: Statement[]): Statement[] {
  return thing.hasMedia ? [block({ as: 'illustrated', thing: subject }, body)] : body;
}

function stateOf({ thing, subject, layout }: Use<Item>): Statement[] {
  if (thing.type === 'switchable')
    return branch(is(layout.itemSwitch(thing.id), 1), [reply('examine.on')], [reply('examine.off')]);
  return thing.type === 'container'
    ? branch(thing.isOpen, [show({ shows: 'contents', thing: subject })], [reply('examine.closed')])
    : [];
}

export const examine = defineVerb({
  name: 'examine',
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
      reaction?.text ? say(thing.description) : described,
      ...stateOf(ofItem),
      ...(reaction ? [say(reaction.text), ...reaction.effects] : []),
    ]);
    return { body: illustrated(ofItem, body) };
  },
});
