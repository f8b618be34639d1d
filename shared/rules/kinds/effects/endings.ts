import { z } from 'zod';
import {
  endScope,
  mapping,
  type Outcome,
  optional,
  outcome,
  type Rule,
  ref,
  required,
} from '../../../format/fields.ts';
import { type Fault, quoted } from '../../../format/problems.ts';
import { statedOutcome } from '../../../format/schemas/ending.ts';
import { defineEffect } from '../../lowering/definition.ts';

export const TERMINAL_OUTCOMES = {
  'win-game': 'won',
  'lose-game': 'lost',
  'end-game': 'ended',
} as const satisfies Record<string, Outcome>;
export type TerminalType = keyof typeof TERMINAL_OUTCOMES;

function statesAnotherOutcome(ending: Rule, effect: Rule): Fault | undefined {
  const stated = statedOutcome(ending);
  const given = TERMINAL_OUTCOMES[effect.type as TerminalType];
  if (!stated || !given || stated === given) return undefined;
  return {
    code: 'outcome-mismatch',
    message: `"${effect.type}" means ${given}, but the ending ${quoted(String(ending.id))} says that it is ${stated}.`,
  };
}

const terminal = defineEffect({
  key: 'type',
  title: 'Win, lose or end the game',
  schema: mapping(
    {
      type: required(
        z.enum(['win-game', 'lose-game', 'end-game']),
        'Finishes the game at the end of this turn: won, lost, or ended with no verdict.',
      ),
      ending: optional(ref('ending', 'leads', statesAnotherOutcome), 'The ending that gives its title, text and rank.'),
      endScope: optional(endScope, 'game: it is over for all. players: only those it ran for finish.', {
        absent: "the ending's, else game",
        forSeveral: true,
      }),
      othersOutcome: optional(outcome, 'The outcome of the other players.', {
        absent: "the ending's, else the same",
        forSeveral: true,
      }),
    },
    { shorthand: 'type' },
  ),
  sentence: '{type}[ with the ending {ending}][ for the {endScope}][ and the others have {othersOutcome}]',
  rephrase: ({ type = 'end-game', endScope: scope }) =>
    `${type.replace('-', ' the ')}${scope === 'players' ? ' for this player' : ''}[ with the ending {ending}][, and the others have {othersOutcome}]`,
  lower(rule, l) {
    const finish = l.finish(TERMINAL_OUTCOMES[rule.type], rule);
    l.finishes.push(finish);
    return { op: 'finish', finish, forAll: l.shared };
  },
});

export const endingEffects = [terminal];
