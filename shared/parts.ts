import type { CardsEvent } from './cards/output/log.ts';
import type { CardsReport } from './cards/output/report.ts';
import type { CardsView } from './cards/output/view.ts';
import { compileCards } from './cards/part.ts';
import type { CardRules } from './cards/state/templates.ts';
import type { CombatEvent } from './combat/output/log.ts';
import type { CombatReport } from './combat/output/report.ts';
import type { CombatView } from './combat/output/view.ts';
import { compileCombat } from './combat/part.ts';
import type { CombatRules } from './combat/state/templates.ts';
import type { Part } from './engine/part.ts';
import type { RuleCompiler } from './engine/rule-compiler.ts';
import type { PartName } from './format/parts.ts';

/** Where the optional parts plug into the engine, which knows them by nothing else. */
export const PART_COMPILERS: { [Name in PartName]: (compiler: RuleCompiler) => Part<Name> } = {
  combat: compileCombat,
  cards: compileCards,
};

export type PartEvent = CombatEvent | CardsEvent;

export interface PartRules {
  combat: CombatRules;
  cards: CardRules;
}

export interface PartViews {
  combat?: CombatView;
  cards?: CardsView;
}

export interface PartReports {
  combat?: CombatReport;
  cards?: CardsReport;
}
