import { atomsOf, boundOf, forEachStatement, inputsOf, readBy, stepOf } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { isTally } from '../../program/variable.ts';
import type { Slice } from './slice.ts';
import type { Subject } from './subject.ts';

export interface Range {
  min: number;
  max: number;
}

/**
 * The values of each variable that a slice can tell apart. A counter that only rises is the same to every condition once it is
 * past the greatest number that it is compared with, and so for one that only falls.
 */
export function rangesIn(subject: Subject, slice: Slice): (variable: Variable) => Range {
  const { program, operators, conditions } = slice;
  const { layout } = program;
  const compared = new Map<Variable, Range>();
  const compare = (variable: Variable, low: number, high = low): void => {
    const { min, max } = compared.get(variable) ?? { min: low, max: high };
    compared.set(variable, { min: Math.min(min, low), max: Math.max(max, high) });
  };
  const tellsAllApart = (variable: Variable): void => compare(variable, -Infinity, Infinity);
  for (const atom of conditions.flatMap((condition) => atomsOf(condition))) {
    const simple = boundOf(atom);
    if (simple) compare(simple.variable, simple.bound);
    else readBy(atom, layout).forEach(tellsAllApart);
  }
  const [rising, falling] = [new Set<Variable>(), new Set<Variable>()];
  for (const { body } of [...operators, ...routinesOf(program)])
    forEachStatement(body, (statement) => {
      const step = statement.op === 'set' ? stepOf(statement) : undefined;
      if (step === undefined) inputsOf(statement, layout).forEach(tellsAllApart);
      else if (statement.op === 'set') (step < 0 ? falling : rising).add(statement.variable);
    });

  return (variable) => {
    const { min, max, kind } = variable;
    if (!isTally(variable) || variable === layout.playersLeft || !subject.canBeRelaxed) return variable;
    const { min: low, max: high } = compared.get(variable) ?? { min, max: min };
    // The turns are counted before anything but a choice reads them.
    if (variable === layout.turns)
      return { min, max: Math.max(0, Math.min(max, high + Number(subject.readBetweenTurns.has(variable)))) };
    if (kind !== 'counter') return { min, max: Math.max(min, Math.min(max, high + 1)) };
    if (!slice.tracked) return variable;
    const top = falling.has(variable) ? max : Math.max(min, Math.min(max, high + 1));
    return { min: rising.has(variable) ? min : Math.min(top, Math.max(min, low - 1)), max: top };
  };
}
