import { z } from 'zod';
import { conditions, effects, label, mapping, optional, ref, story, typedWords } from '../../format/fields.ts';
import { idField, namingFields, notesField } from '../../format/schemas/common-fields.ts';
import { needsLooseItem } from '../../format/schemas/item-requirements.ts';
import { element, inOrder, MONSTER_DEFAULTS, resistField, row, statFields, weightField, weightless } from './stats.ts';

export const TARGETINGS = ['random', 'weakest', 'mostHurt', 'strongest', 'focus'] as const;
export type Targeting = (typeof TARGETINGS)[number];

const count = z.int().min(0).max(99);
const lootItem = ref('item', 'writes', needsLooseItem);

const lootSchema = mapping(
  {
    item: optional(lootItem, 'What this line gives.', { absent: 'nothing' }),
    weight: weightField,
    min: optional(count, 'The fewest copies.', { default: 1 }),
    max: optional(count, 'The most copies.', { absent: 'as many as "min"' }),
  },
  { shorthand: 'item', check: inOrder('min', 'max') },
);

const tacticSchema = mapping(
  {
    when: optional(conditions, 'It applies if these hold for a player in the fight, and aims only at such players.'),
    do: optional(
      z.enum(['attack', 'defend', 'flee', 'advance', 'retreat']),
      'flee leaves for good; advance and retreat change to the front and the back row.',
      { absent: 'attack, unless there is "use"' },
    ),
    use: optional(
      z.array(ref('ability', 'names')),
      'Abilities in order of preference: the first that is ready is used.',
      { defining: true },
    ),
    target: optional(
      z.enum(TARGETINGS),
      'weakest: least health. mostHurt: least share of health. strongest: most attack. focus: whom the others with "focus" are after.',
      { absent: 'random; for an ally, the most hurt' },
    ),
  },
  {
    shorthand: 'do',
    check: (tactic) =>
      tactic.do && tactic.use
        ? [{ path: ['use'], code: 'conflicting-keys', message: 'A tactic takes "do" or "use", not both.' }]
        : [],
  },
);

export const monsterSchema = mapping(
  {
    id: idField,
    name: optional(label, 'The name that players see. They may type any word of it.', { absent: 'the id' }),
    aliases: optional(z.array(typedWords), 'Other names that players may type.'),
    article: namingFields.article,
    description: optional(story, 'What "examine" shows.'),
    boss: optional(z.boolean(), 'A boss is marked as one, and scaling never adds or removes it.', { default: false }),
    ...statFields(MONSTER_DEFAULTS),
    variation: optional(z.int().min(0).max(90), 'Each one met has stats up to this percentage higher or lower.', {
      default: 0,
    }),
    row: optional(row, 'The back row is out of close combat while someone stands in front.', { default: 'front' }),
    ranged: optional(z.boolean(), 'Its attacks reach from and into the back row.', { default: false }),
    element: optional(element, 'The element of its attacks.', { default: 'physical' }),
    resist: resistField,
    abilities: optional(z.array(ref('ability', 'names')), 'Where no tactic applies, it uses the first that is ready.'),
    tactics: optional(z.array(tacticSchema), 'At its go it follows the first that holds and can be done.', {
      absent: 'its abilities, else an attack on anyone',
    }),
    drops: optional(z.array(lootItem), 'Items that it always leaves behind.'),
    loot: optional(z.array(lootSchema), 'A table of what it may leave behind. A line with no item gives nothing.'),
    lootRolls: optional(count, 'How many times the loot table is drawn from.', { default: 1 }),
    onDefeat: optional(effects, 'What happens when one falls, for the player who felled it.'),
    notes: notesField,
  },
  { check: ({ loot }) => weightless('loot', loot) },
);

export type Monster = z.infer<typeof monsterSchema>;
