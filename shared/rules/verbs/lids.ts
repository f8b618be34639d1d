import type { MessageId } from '../../messages/message.ts';
import {
  ALWAYS,
  any,
  branch,
  first,
  has,
  is,
  NEVER,
  not,
  reply,
  replyOnBoth,
  set,
  show,
  witness,
} from '../../program/build.ts';
import { NOT_HERE } from '../../program/command.ts';
import type {} from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Guard, Item } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import { takenFirst } from './clothes.ts';
import type { Second, Use, Verb } from './verb.ts';
import { defineVerb, FAILED, guard, itemsThat, ROLES } from './verb.ts';

function withKey(useless: MessageId): Second {
  return {
    joiners: ['with'],
    is: ROLES.anything,
    optional: { matters: ({ thing, target }) => thing.kind === 'item' && thing.lid?.key === target, useless },
  };
}

function hasKey({ layout, thing: { lid } }: Use<Item>): Condition {
  return lid!.key < 0 ? NEVER : has(layout, lid!.key, true);
}

/** A key that is named is picked up if need be. Otherwise the player must have it, where `isNeeded` holds. */
function keyed(
  use: Use<Item>,
  guards: Guard[],
  isNeeded: Condition,
  without: MessageId,
  body: Statement[],
): ReturnType<Verb['lower']> {
  const {
    program,
    thing: { lid },
    subject,
    target,
    implied,
  } = use;
  if (target !== NOT_HERE) return { guards, body: takenFirst({ implied, subject: target }, hasKey(use), body) };
  const because =
    lid!.key < 0
      ? '{thing} is locked, and has no key'
      : `only once the player has ${program.things[lid!.key]!.id}, the key of {thing}`;
  return { guards: [...guards, guard(any([not(isNeeded), hasKey(use)]), reply(without, subject), because)], body };
}

function becomes(
  variable: Variable,
  value: number,
  verb: 'open' | 'close' | 'lock' | 'unlock',
  thing: number,
  key: number,
): Statement[] {
  return [
    set(variable, value),
    witness(`${verb}.seen`, thing),
    key < 0 ? reply(`${verb}.done`, thing) : replyOnBoth(`${verb}.done`, thing, key),
  ];
}

export const open = defineVerb({
  name: 'open',
  grammar: ['open NOUN', 'open up NOUN', 'open NOUN with SECOND'],
  loosely: [
    'pry|prise|force|lever NOUN',
    'pry|prise|force|lever NOUN with SECOND',
    'pry|prise|force|pull|push open NOUN',
    'pry|prise|force open NOUN with SECOND',
    'pry|prise|force NOUN open with SECOND',
    'pry|prise|lever up NOUN',
    'pry|prise|lever up NOUN with SECOND',
    'pry|prise|lever NOUN up with SECOND',
    'pick NOUN with SECOND',
    'unwrap|uncover|lift|raise NOUN',
  ],
  noun: itemsThat(({ lid }) => lid, 'open.misfit'),
  second: withKey('open.uselessTool'),
  help: { group: 'things', usage: 'usage.open' },
  button: 2.5,
  suits: ({ lid }) => is(lid!.open, 0),
  lower(use) {
    const {
      thing: { lid, type },
      subject,
    } = use;
    const isLocked = is(lid!.locked, 1);
    const opening = [
      ...becomes(lid!.open, 1, 'open', subject, -1),
      ...(type === 'container' ? [show({ shows: 'contents', thing: subject })] : []),
    ];
    return keyed(
      use,
      [guard(is(lid!.open, 0), reply('open.already', subject), '{thing} is open already')],
      isLocked,
      'open.locked',
      [
        ...branch(isLocked, use.implied('unlock', subject)),
        ...first([{ when: isLocked, body: FAILED, because: 'it must be unlocked first' }], opening),
      ],
    );
  },
});

export const close = defineVerb({
  name: 'close',
  grammar: ['close|shut NOUN'],
  noun: itemsThat(({ lid }) => lid, 'close.misfit'),
  help: { group: 'things', usage: 'usage.close' },
  button: 2.5,
  suits: ({ lid }) => is(lid!.open, 1),
  lower: ({ thing: { lid }, subject }) => ({
    guards: [guard(is(lid!.open, 1), reply('close.already', subject), '{thing} is closed already')],
    body: becomes(lid!.open, 0, 'close', subject, -1),
  }),
});

export const lock = defineVerb({
  name: 'lock',
  grammar: ['lock NOUN', 'lock NOUN with SECOND'],
  noun: itemsThat(({ lid }) => lid?.hasLock, 'lock.misfit'),
  second: withKey('lock.wrongKey'),
  help: { group: 'things', usage: 'usage.lock' },
  suits: ({ lid }) => is(lid!.locked, 0),
  lower(use) {
    const {
      thing: { lid },
      subject,
    } = use;
    const isOpen = is(lid!.open, 1);
    return keyed(
      use,
      [guard(is(lid!.locked, 0), reply('lock.already', subject), '{thing} is locked already')],
      ALWAYS,
      'lock.noKey',
      lid!.key < 0
        ? []
        : [
            ...branch(isOpen, use.implied('close', subject)),
            ...first(
              [{ when: isOpen, body: FAILED, because: 'it must be closed first' }],
              becomes(lid!.locked, 1, 'lock', subject, lid!.key),
            ),
          ],
    );
  },
});

export const unlock = defineVerb({
  name: 'unlock',
  grammar: ['unlock NOUN', 'unlock NOUN with SECOND'],
  noun: itemsThat(({ lid }) => lid, 'lock.misfit'),
  second: withKey('lock.wrongKey'),
  help: { group: 'things', usage: 'usage.unlock' },
  isOffered: ({ lid }) => lid!.hasLock,
  suits: ({ lid }) => is(lid!.locked, 1),
  lower(use) {
    const {
      thing: { lid },
      subject,
    } = use;
    return keyed(
      use,
      [guard(is(lid!.locked, 1), reply('unlock.already', subject), '{thing} is not locked')],
      ALWAYS,
      'unlock.noKey',
      lid!.key < 0 ? [] : becomes(lid!.locked, 0, 'unlock', subject, lid!.key),
    );
  },
});
