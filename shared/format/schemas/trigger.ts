import { z } from 'zod';
import { conditions, effects, mapping, optional } from '../fields.ts';
import { idField, notesField } from './common-fields.ts';
import { pointlessKeysInEffects } from './shared-endings.ts';

export const triggerSchema = mapping(
  {
    id: idField,
    scope: optional(
      z.enum(['game', 'player']),
      'game: it runs once, for the first player it holds for. player: it runs for each player it holds for.',
      { default: 'game', forSeveral: true },
    ),
    recurring: optional(z.boolean(), 'true: it may fire once a turn. false: once a game.', { default: false }),
    when: optional(conditions, 'It fires when these hold.', { absent: 'at once' }),
    effects: optional(effects, 'What happens when it fires.'),
    notes: notesField,
  },
  {
    check: (trigger) => {
      const complaints =
        trigger.scope === 'player'
          ? []
          : pointlessKeysInEffects(trigger.effects, ['effects'], 'Give the trigger "scope: player".');
      if (trigger.when?.length === 0 && !trigger.recurring) {
        const message =
          'This trigger has no conditions, so it fires on turn 0. Add one, or remove "when" if that is meant.';
        complaints.push({ path: ['when'], code: 'empty-when', message });
      }
      return complaints;
    },
  },
);

export type Trigger = z.infer<typeof triggerSchema>;
