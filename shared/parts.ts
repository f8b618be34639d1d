import type { CardsEvent } from './cards/log.ts';
import { compileCards } from './cards/part.ts';
import type { CardsReport } from './cards/report.ts';
import type { CardRules } from './cards/templates.ts';
import type { CardsView } from './cards/view.ts';
import type { CombatEvent } from './combat/log.ts';
import { compileCombat } from './combat/part.ts';
import type { CombatReport } from './combat/report.ts';
import type { CombatRules } from './combat/templates.ts';
import type { CombatView } from './combat/view.ts';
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
