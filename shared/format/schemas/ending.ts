import { z } from 'zod';
import { conditions, endScope, label, mapping, type Outcome, optional, outcome, story } from '../fields.ts';
import { quoted } from '../problems.ts';
import { idField, mediaFields, notesField } from './common-fields.ts';
import { pointlessKeys } from './shared-endings.ts';

/** The outcome that an ending's own keys state, if they do. */
export function statedOutcome(ending: { victory?: boolean; outcome?: Outcome }): Outcome | undefined {
  return ending.outcome ?? (ending.victory === undefined ? undefined : ending.victory ? 'won' : 'lost');
}

export const endingSchema = mapping(
  {
    id: idField,
    title: optional(label, 'The title of the end screen.', { absent: 'the id' }),
    victory: optional(
      z.boolean(),
      'true: the game is won. false: it is lost. For a neutral ending use "outcome: ended".',
      { absent: 'lost' },
    ),
    outcome: optional(outcome, 'won, lost, or ended with no verdict. Use this or "victory".'),
    when: optional(
      conditions,
      'It is reached when these hold. Of several endings that hold, the first in the file wins.',
      { absent: 'only through an effect that names it', neverIfAbsent: true },
    ),
    text: optional(story, 'The text of the end screen. {player} names those who got this ending.'),
    rank: optional(label, 'The rank for this ending, in place of those in game.yaml.'),
    scope: optional(
      z.enum(['game', 'player']),
      'game: if it holds for one player, all get it. player: only those it holds for.',
      { default: 'game', forSeveral: true },
    ),
    endScope: optional(
      endScope,
      'game: the game is over for all. players: those who get it finish, and the rest play on.',
      { default: 'game', forSeveral: true },
    ),
    othersOutcome: optional(outcome, 'The outcome of the players who do not get this ending.', {
      absent: 'the same outcome',
      forSeveral: true,
    }),
    ...mediaFields('with the end screen'),
    notes: notesField,
  },
  {
    check: (ending) => {
      const complaints =
        ending.when && ending.scope !== 'player' ? pointlessKeys(ending, [], 'Add "scope: player".') : [];
      if (ending.when?.length === 0) {
        const message = `The ending ${quoted(ending.id ?? '')} has an empty "when", so it fires on turn 0. Add a condition, or remove "when".`;
        complaints.push({ path: ['when'], code: 'empty-when', message });
      }
      if (ending.outcome && ending.victory !== undefined && ending.victory !== (ending.outcome === 'won')) {
        const message = `"outcome: ${ending.outcome}" contradicts "victory: ${ending.victory}". Remove one of them.`;
        complaints.push({ path: ['outcome'], code: 'conflicting-keys', message });
      }
      return complaints;
    },
  },
);

export type Ending = z.infer<typeof endingSchema>;
