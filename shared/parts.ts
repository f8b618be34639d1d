import type { CombatEvent } from './combat/log.ts';
import { compileCombat } from './combat/part.ts';
import type { CombatReport } from './combat/report.ts';
import type { CombatView } from './combat/view.ts';
import type { Part } from './engine/part.ts';
import type { RuleCompiler } from './engine/rule-compiler.ts';
import type { PartName } from './format/parts.ts';

/** Where the optional parts plug into the engine, which knows them by nothing else. */
export const PART_COMPILERS: { [Name in PartName]: (compiler: RuleCompiler) => Part<Name> } = {
  combat: compileCombat,
};

export type PartEvent = CombatEvent;

export interface PartViews {
  combat?: CombatView;
}

export interface PartReports {
  combat?: CombatReport;
}
