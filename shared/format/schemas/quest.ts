import { z } from 'zod';
import { conditions, effects, label, mapping, optional, story } from '../fields.ts';
import { idField, notesField } from './common-fields.ts';
import { pointlessKeysInEffects } from './shared-endings.ts';

const stageSchema = mapping({
  objective: optional(story, 'What the player is told to do.'),
  when: optional(conditions, 'The stage finishes when these hold.', { absent: 'never by itself', neverIfAbsent: true }),
  effects: optional(effects, 'What happens when the stage finishes.'),
});

const ADVICE = 'Use a trigger or an ending with "scope: player".';

export const questSchema = mapping(
  {
    id: idField,
    title: optional(label, 'The title that players see.', { absent: 'the id' }),
    description: optional(story, 'What players read when the quest starts.'),
    startWhen: optional(conditions, 'The quest starts when these hold.', { absent: 'active from turn 0' }),
    autoStart: optional(z.boolean(), 'false: only a startQuest effect starts it.', { default: true }),
    failWhen: optional(conditions, 'An active quest fails when these hold.', { absent: 'never', neverIfAbsent: true }),
    stages: optional(z.array(stageSchema), 'The steps, finished in order. The last one completes the quest.'),
    effects: optional(effects, 'What happens when the quest is completed.'),
    notes: notesField,
  },
  {
    check: (quest) => {
      const complaints = [
        ...pointlessKeysInEffects(quest.effects, ['effects'], ADVICE),
        ...(quest.stages ?? []).flatMap((stage, i) =>
          pointlessKeysInEffects(stage.effects, ['stages', i, 'effects'], ADVICE),
        ),
      ];
      if (quest.autoStart === false && quest.startWhen) {
        const message =
          '"autoStart: false" means that only an effect starts this quest, but it has "startWhen". Remove one of them.';
        complaints.push({ path: ['autoStart'], code: 'conflicting-keys', message });
      }
      return complaints;
    },
  },
);

export type Quest = z.infer<typeof questSchema>;
