/** Any one of several lists of nodes, each of which is needed whole. The lists are sorted, and none holds another. */
export type Formula = readonly (readonly number[])[];

export const ALWAYS_SO: Formula = [[]];
export const NEVER_SO: Formula = [];

/** With more alternatives than this, a formula keeps only what they have in common. It then asks for less, and never for more. */
const MOST_ALTERNATIVES = 24;

export function isAlways(formula: Formula): boolean {
  return formula[0]?.length === 0;
}

function holdsAll(list: readonly number[], part: readonly number[]): boolean {
  let at = 0;
  for (let i = 0; i < list.length && at < part.length; i++) if (list[i] === part[at]) at++;
  return at === part.length;
}

export function inCommon(formula: Formula): number[] {
  const others = formula.slice(1).map((list) => new Set(list));
  return (formula[0] ?? []).filter((node) => others.every((list) => list.has(node)));
}

export function either(formulas: readonly Formula[], most = MOST_ALTERNATIVES): Formula {
  const some = formulas.filter((formula) => formula.length > 0);
  if (some.length < 2 && (some[0]?.length ?? 0) < 2) return some[0] ?? NEVER_SO;
  const kept: (readonly number[])[] = [];
  for (const list of some.flat().sort((a, b) => a.length - b.length))
    if (!kept.some((part) => holdsAll(list, part))) kept.push(list);
  return kept.length > most ? [inCommon(kept)] : kept;
}

export function both(formulas: readonly Formula[]): Formula {
  return formulas.reduce((a, b) => {
    if (isAlways(a) || isAlways(b)) return isAlways(a) ? b : a;
    return either([a.flatMap((left) => b.map((right) => [...new Set([...left, ...right])].sort((x, y) => x - y)))]);
  }, ALWAYS_SO);
}

/** Whether `b` is met wherever `a` is. */
export function implies(a: Formula, b: Formula): boolean {
  return a === b || a.every((list) => b.some((part) => holdsAll(list, part)));
}
