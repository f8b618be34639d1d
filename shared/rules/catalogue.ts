import { cardConditions } from '../cards/conditions.ts';
import { cardEffects } from '../cards/effects.ts';
import { combatConditions } from '../combat/conditions.ts';
import { combatEffects } from '../combat/effects.ts';
import { type Rule, ruleSchemas } from '../format/fields.ts';
import { isOffered, type PartName } from '../format/parts.ts';
import { logicConditions } from './conditions/logic.ts';
import { playerConditions } from './conditions/players.ts';
import { progressConditions } from './conditions/progress.ts';
import { thingConditions } from './conditions/things.ts';
import type { ConditionKind, EffectKind } from './definition.ts';
import { endingEffects } from './effects/endings.ts';
import { flowEffects } from './effects/flow.ts';
import { progressEffects } from './effects/progress.ts';
import { thingEffects } from './effects/things.ts';

export type RuleFamily = 'condition' | 'effect';
export type RuleKind = ConditionKind | EffectKind;

export interface Family<Kind extends RuleKind> {
  all: readonly Kind[];
  /** Undefined for a rule that could not be read. */
  of(rule: Rule): Kind | undefined;
}

function family<Kind extends RuleKind>(name: RuleFamily, all: Kind[]): Family<Kind> {
  ruleSchemas[name].push(...all.map(({ schema }) => schema));
  const byKey = new Map(all.map((kind) => [kind.key, kind]));
  return {
    all,
    of(rule) {
      for (const key in rule) if (byKey.has(key)) return byKey.get(key);
      return undefined;
    },
  };
}

export const ruleKinds = {
  condition: family('condition', [
    ...progressConditions,
    ...thingConditions,
    ...playerConditions,
    ...logicConditions,
    ...combatConditions,
    ...cardConditions,
  ]),
  effect: family('effect', [
    ...progressEffects,
    ...thingEffects,
    ...flowEffects,
    ...endingEffects,
    ...combatEffects,
    ...cardEffects,
  ]),
};

/** The kinds that a world with these parts has a use for. */
export function offeredRules(name: RuleFamily, parts: readonly PartName[]): RuleKind[] {
  return (ruleKinds[name].all as readonly RuleKind[]).filter(({ part }) => isOffered(part, parts));
}
