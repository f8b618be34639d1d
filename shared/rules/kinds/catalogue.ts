import { type Rule, ruleSchemas } from '../../format/fields.ts';
import { looseKey } from '../../format/kinds.ts';
import type { Feature } from '../../format/parts.ts';
import { isOffered } from '../../format/parts.ts';
import type { ConditionKind, EffectKind } from '../lowering/definition.ts';
import { logicConditions } from './conditions/logic.ts';
import { playerConditions } from './conditions/players.ts';
import { progressConditions } from './conditions/progress.ts';
import { sceneConditions } from './conditions/scenes.ts';
import { stateConditions } from './conditions/states.ts';
import { thingConditions } from './conditions/things.ts';
import { endingEffects } from './effects/endings.ts';
import { flowEffects } from './effects/flow.ts';
import { lidEffects } from './effects/lids.ts';
import { progressEffects } from './effects/progress.ts';
import { thingEffects } from './effects/things.ts';

export type RuleFamily = 'condition' | 'effect';
export type RuleKind = ConditionKind | EffectKind;

class Family<Kind extends RuleKind> {
  readonly all: Kind[] = [];
  private readonly byKey = new Map<string, Kind>();
  private readonly byLooseKey = new Map<string, Kind>();

  constructor(private readonly name: RuleFamily) {}

  /** Undefined for a rule that could not be read. */
  of(rule: Rule): Kind | undefined {
    for (const key in rule) if (this.byKey.has(key)) return this.byKey.get(key);
    return undefined;
  }

  /** By its key as an author may write it. */
  written(key: string): Kind | undefined {
    return this.byLooseKey.get(looseKey(key));
  }

  /** A kind that it has already is passed over. */
  add(kinds: readonly Kind[]): this {
    for (const kind of kinds) {
      if (this.byKey.get(kind.key) === kind) continue;
      if (this.byKey.has(kind.key)) throw new Error(`There is already a kind of ${this.name} called "${kind.key}".`);
      this.all.push(kind);
      this.byKey.set(kind.key, kind);
      this.byLooseKey.set(looseKey(kind.key), kind);
      ruleSchemas[this.name].push(kind.schema);
    }
    return this;
  }
}

export const ruleKinds = {
  condition: new Family<ConditionKind>('condition').add([
    ...progressConditions,
    ...thingConditions,
    ...stateConditions,
    ...playerConditions,
    ...sceneConditions,
    ...logicConditions,
  ]),
  effect: new Family<EffectKind>('effect').add([
    ...progressEffects,
    ...thingEffects,
    ...lidEffects,
    ...flowEffects,
    ...endingEffects,
  ]),
};

export interface RuleKinds {
  conditions?: readonly ConditionKind[];
  effects?: readonly EffectKind[];
}

/** Worlds that are loaded from now on may use these too. */
export function addRuleKinds({ conditions = [], effects = [] }: RuleKinds): void {
  ruleKinds.condition.add(conditions);
  ruleKinds.effect.add(effects);
}

/** The kinds that a world with these features has a use for. */
export function offeredRules(name: RuleFamily, features: readonly Feature[]): RuleKind[] {
  return (ruleKinds[name].all as readonly RuleKind[]).filter((kind) => isOffered(kind, features));
}
