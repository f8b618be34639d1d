// All that the rest of `shared/` knows of cards. Each export stands alone, so that a bundle takes only those it uses.

import type { PartPlay } from '../engine/compiler/part-play.ts';
import type { PartChecks } from '../load/checks/part-checks.ts';
import type { RuleKinds } from '../rules/kinds/catalogue.ts';
import { withCardAdvice } from './checks/advice.ts';
import { checkIdleRules } from './checks/idle-rules.ts';
import { checkSetup } from './checks/setup.ts';
import { CARDS_MESSAGES } from './messages.ts';
import type { CardsReport } from './output/report.ts';
import { type CardsView, type OpenTable, onlookersTable } from './output/view.ts';
import { compileCards } from './part.ts';
import type { CardsEvent } from './play/log.ts';
import { stackOrDiceFault, withCardVariant } from './play/variant.ts';
import { cardVerbs } from './rules/commands.ts';
import { cardConditions } from './rules/conditions.ts';
import { cardEffects } from './rules/effects.ts';
import { cardSchema } from './schemas/card.ts';
import { deckSchema } from './schemas/deck.ts';
import { cardsField, tileField } from './schemas/settings.ts';
import { zoneSchema } from './schemas/zone.ts';
import type { CardRules } from './state/templates.ts';

export { authoring } from './authoring.ts';
export { bots } from './bots/bots.ts';
export { debugging, leads } from './debugger/debugging.ts';
export { onlookers } from './output/onlookers.ts';
export { relaxCards as relax } from './relaxation.ts';

export const play: PartPlay & RuleKinds = {
  conditions: cardConditions,
  effects: cardEffects,
  verbs: cardVerbs,
  compile: compileCards,
  variantFault: stackOrDiceFault,
  withVariant: withCardVariant,
  openView: (machine) => ({ cards: onlookersTable(machine) }),
};

export const messages = CARDS_MESSAGES;

export const schemas = {
  entries: { card: cardSchema, deck: deckSchema, zone: zoneSchema },
  fields: { game: { cards: cardsField }, room: { tile: tileField } },
};

export const checks: PartChecks = {
  check(index, problems, isOn) {
    checkSetup(index, problems);
    if (isOn && !problems.hasErrors) checkIdleRules(index, problems);
  },
  advise: withCardAdvice,
};

declare module '../format/parts.ts' {
  interface PartTypes {
    cards: {
      schemas: typeof schemas;
      rules: CardRules;
      event: CardsEvent;
      view: CardsView;
      openView: OpenTable;
      report: CardsReport;
      bot: 'card-player';
    };
  }
}
