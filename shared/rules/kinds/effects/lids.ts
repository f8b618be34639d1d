import type { z } from 'zod';
import { mapping, ref, required } from '../../../format/fields.ts';
import { needsOpenable } from '../../../format/schemas/item-requirements.ts';
import { set } from '../../../program/build.ts';
import type { Statement } from '../../../program/nodes.ts';
import { defineEffect } from '../../lowering/definition.ts';
import { propertyOf } from '../../lowering/items.ts';
import type { Lowering } from '../../lowering/lowering.ts';

const openable = (description: string): z.ZodString => required(ref('item', 'writes', needsOpenable), description);

function becoming(l: Lowering, named: string, states: { open?: number; locked?: number }): Statement[] {
  return Object.entries(states).map(([adjective, value]) =>
    set(propertyOf(l, named, adjective as 'open' | 'locked'), value),
  );
}

const open = defineEffect({
  key: 'open',
  title: 'Open a door or a container',
  since: 2,
  schema: mapping({ open: openable('Unlocks and opens this door or container. It needs no key.') }),
  sentence: 'open {open}',
  lower: (rule, l) => becoming(l, rule.open, { locked: 0, open: 1 }),
});

const close = defineEffect({
  key: 'close',
  title: 'Close a door or a container',
  since: 2,
  schema: mapping({ close: openable('Closes this door or container.') }),
  sentence: 'close {close}',
  lower: (rule, l) => becoming(l, rule.close, { open: 0 }),
});

const lock = defineEffect({
  key: 'lock',
  title: 'Lock a door or a container',
  since: 2,
  schema: mapping({ lock: openable('Closes and locks this door or container. It needs no key.') }),
  sentence: 'lock {lock}',
  lower: (rule, l) => becoming(l, rule.lock, { open: 0, locked: 1 }),
});

const unlock = defineEffect({
  key: 'unlock',
  title: 'Unlock a door or a container',
  since: 2,
  schema: mapping({ unlock: openable('Unlocks this door or container, and leaves it closed. It needs no key.') }),
  sentence: 'unlock {unlock}',
  lower: (rule, l) => becoming(l, rule.unlock, { locked: 0 }),
});

export const lidEffects = [open, close, lock, unlock];
