// All that the rest of `shared/` knows of combat. Each export stands alone, so that a bundle takes only those it uses.

import type { PartPlay } from '../engine/compiler/part-play.ts';
import type { PartChecks } from '../load/checks/part-checks.ts';
import type { RuleKinds } from '../rules/kinds/catalogue.ts';
import { COMBAT_MESSAGES } from './messages.ts';
import type { CombatReport } from './output/report.ts';
import type { CombatView } from './output/view.ts';
import { compileCombat } from './part.ts';
import type { CombatEvent } from './play/log.ts';
import { combatVerbs } from './rules/commands.ts';
import { combatConditions } from './rules/conditions.ts';
import { combatEffects } from './rules/effects.ts';
import { abilitySchema } from './schemas/ability.ts';
import { encounterSchema, roomCombatFields, tooManyEncounters } from './schemas/encounter.ts';
import { itemCombatFields, uncopyable } from './schemas/gear.ts';
import { monsterSchema } from './schemas/monster.ts';
import { combatField, deathEndingField } from './schemas/settings.ts';
import { statusSchema } from './schemas/status.ts';
import type { CombatRules } from './state/templates.ts';

export { authoring } from './authoring.ts';
export { bots } from './bots/bots.ts';
export { debugging, leads } from './debugger/debugging.ts';
export { onlookers } from './output/onlookers.ts';
export { relaxCombat as relax } from './relaxation.ts';

export const play: PartPlay & RuleKinds = {
  conditions: combatConditions,
  effects: combatEffects,
  verbs: combatVerbs,
  compile: compileCombat,
};

export const messages = COMBAT_MESSAGES;

export const schemas = {
  entries: { monster: monsterSchema, ability: abilitySchema, status: statusSchema, encounter: encounterSchema },
  fields: {
    game: { combat: combatField },
    death: { ending: deathEndingField },
    room: roomCombatFields,
    item: itemCombatFields,
  },
  checks: { room: tooManyEncounters, item: uncopyable },
};

export const checks: PartChecks = {};

declare module '../format/parts.ts' {
  interface PartTypes {
    combat: {
      schemas: typeof schemas;
      rules: CombatRules;
      event: CombatEvent;
      view: CombatView;
      openView: never;
      report: CombatReport;
      bot: 'adventurer';
    };
  }
}
