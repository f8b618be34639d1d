// The one list of the optional parts. Each program begins with one of these calls, and its bundle takes only that much.

import { partBots } from './bots/part-bots.ts';
import * as cards from './cards/manifest.ts';
import * as combat from './combat/manifest.ts';
import { partPlay } from './engine/compiler/part-play.ts';
import { partSchemas } from './format/part-schemas.ts';
import { partChecks } from './load/checks/part-checks.ts';
import { partAuthoring } from './load/part-authoring.ts';
import { addMessages, addStockLanguage } from './messages/language.ts';
import { SPANISH } from './messages/languages/es/index.ts';
import { FRENCH } from './messages/languages/fr/index.ts';
import { JAPANESE } from './messages/languages/ja/index.ts';
import { partDebuggers } from './playtest/debugger/part-debugger.ts';
import { partLeads } from './playtest/leads/part-leads.ts';
import { addRuleKinds } from './rules/kinds/catalogue.ts';
import { addVerbs } from './rules/verbs/table.ts';
import { partRelaxations } from './solver/relaxation/part-relaxation.ts';
import { partOnlookers } from './table/part-onlookers.ts';

/** For playing a world that is already checked. */
export function installForPlay(): void {
  addMessages({ ...combat.messages, ...cards.messages });
  // An exported page has an empty manifest for a part that its world doesn't use.
  for (const { verbs = [], ...kinds } of [combat.play, cards.play]) {
    addRuleKinds(kinds);
    addVerbs(verbs);
  }
  partPlay.fill({ combat: combat.play, cards: cards.play });
}

/** An exported page has only the languages that it offers, and adds those itself. */
function installLanguages(): void {
  addStockLanguage('fr', FRENCH);
  addStockLanguage('es', SPANISH);
  addStockLanguage('ja', JAPANESE);
}

/** For letting bots play a world that is already checked. */
export function installForBots(): void {
  installForPlay();
  installLanguages();
  partBots.fill({ combat: combat.bots, cards: cards.bots });
}

/** For reading, checking, editing and playing a world. */
export function installForLoading(): void {
  installForPlay();
  installLanguages();
  partSchemas.fill({ combat: combat.schemas, cards: cards.schemas });
  partChecks.fill({ combat: combat.checks, cards: cards.checks });
  partAuthoring.fill({ combat: combat.authoring, cards: cards.authoring });
}

/** For all that, and for the debugger, the solver and the shared table. */
export function installForTools(): void {
  installForLoading();
  installForBots();
  partLeads.fill({ combat: combat.leads, cards: cards.leads });
  partDebuggers.fill({ combat: combat.debugging, cards: cards.debugging });
  partRelaxations.fill({ combat: combat.relax, cards: cards.relax });
  partOnlookers.fill({ combat: combat.onlookers, cards: cards.onlookers });
}
