// What a story's operations give for values that are known.
import { type Code, isLiteral, type Literal, literal, type Operation } from '../read/code.ts';

/** As JavaScript reckons, which SugarCube and Chapbook run. Harlowe agrees wherever it gives no error. */
const RESULTS: Partial<Record<Operation, (...of: number[]) => Literal>> = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a! < b!,
  '<=': (a, b) => a! <= b!,
  '>': (a, b) => a! > b!,
  '>=': (a, b) => a! >= b!,
  not: (a) => !a,
  and: (...of) => of.reduce((a, b) => a && b),
  or: (...of) => of.reduce((a, b) => a || b),
  '+': (a, b) => a! + b!,
  '-': (a, b) => a! - b!,
  '*': (a, b) => a! * b!,
  '/': (a, b) => a! / b!,
  '%': (a, b) => a! % b!,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  round: Math.round,
  floor: Math.floor,
  ceil: Math.ceil,
};

export const ARITHMETIC: ReadonlySet<Operation> = new Set<Operation>([
  '+',
  '-',
  '*',
  '/',
  '%',
  'min',
  'max',
  'abs',
  'round',
  'floor',
  'ceil',
  'random',
]);

export function isArithmetic(code: Code | undefined): boolean {
  return code?.is !== 'call' || (ARITHMETIC.has(code.name) && code.of.every(isArithmetic));
}

/** A call's value where that is known beforehand, and else the call. */
export function folded(code: Code): Code {
  if (code.is !== 'call') return code;
  const { name, of } = code;
  const [first, second, third] = of;
  if (name === 'if' && first!.is === 'value') return first!.value ? second! : third!;
  if (name === '-' && isLiteral(second, 0)) return first!;
  if (name === 'and' && of.some((part) => isLiteral(part, false))) return literal(false);
  const result = RESULTS[name];
  if (!result || !of.every((part) => part.is === 'value')) return code;
  return literal(result(...(of.map(({ value }) => value ?? undefined) as number[])) ?? null);
}
