import { z } from 'zod';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { type Copied, hasStateOfItsOwn, MANY_COPIES } from '../../format/item-copies.ts';
import type { Complaint } from '../../format/problems.ts';
import { element, modifierFields, resistField, STATS } from './stats.ts';

export const GEAR_SLOTS = ['weapon', 'armour', 'accessory'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

const WORN_KEYS = [...STATS, 'resist', 'abilities'] as const;

const gearSchema = mapping(
  {
    type: required(
      z.enum([...GEAR_SLOTS, 'consumable', 'quest']),
      'One weapon, one armour and one accessory can be equipped. A consumable is used up by "use". A quest item is one of a kind.',
    ),
    ...modifierFields('while it is equipped'),
    resist: resistField,
    element: optional(element, "The element of its wielder's attacks.", { default: 'physical', onlyFor: ['weapon'] }),
    ranged: optional(z.boolean(), 'It reaches from and into the back row.', { default: false, onlyFor: ['weapon'] }),
    abilities: optional(z.array(ref('ability', 'names')), 'Abilities that it lends while it is equipped.'),
  },
  {
    shorthand: 'type',
    check: (gear) =>
      gear.type === 'consumable' || gear.type === 'quest'
        ? WORN_KEYS.filter((key) => gear[key] !== undefined).map((key) => ({
            path: [key],
            code: 'ignored-key',
            message: `"${key}" has no effect on what can't be equipped. Give the item "effects" instead.`,
          }))
        : [],
  },
);

export type Gear = z.infer<typeof gearSchema>;

export const itemCombatFields = {
  gear: optional(gearSchema, 'Makes it a weapon, armour, an accessory, a consumable or a quest item.', {
    part: 'combat',
  }),
  copies: optional(
    z.int().min(1).max(999),
    'How many of it can be in play at once. Each placement and gift is a copy.',
    {
      part: 'combat',
      absent: `${MANY_COPIES} for gear other than a quest item, else 1`,
    },
  ),
};

export function uncopyable(item: Copied): Complaint[] {
  if ((item.copies ?? 1) === 1 || !hasStateOfItsOwn(item)) return [];
  return [
    { path: ['copies'], code: 'conflicting-keys', message: `A ${item.type} item is one of a kind, and has no copies.` },
  ];
}
