// The ids that a story's variables and their values get, and its code as a world writes it.
import { canBeNamed } from '../../../../format/expression.ts';
import { BUILT_IN_COUNTERS } from '../../../../format/kinds.ts';
import { type AnyCondition, type Draft, Ids } from '../../draft/draft.ts';
import { COMPARISONS, type Code, isCall, isLiteral, type Literal, stringOf } from '../read/code.ts';
import type { Kind, Variables } from './variables.ts';

const OPPOSITES = new Map([
  ['=', '!='],
  ['!=', '='],
  ['<', '>='],
  ['>=', '<'],
  ['>', '<='],
  ['<=', '>'],
]);
const PRECEDENCE = new Map<string, number>([
  ['or', 1],
  ['and', 2],
  ['not', 3],
  ...[...COMPARISONS].map((sign) => [sign, 4] as const),
  ...['+', '-'].map((sign) => [sign, 5] as const),
  ...['*', '/', '%'].map((sign) => [sign, 6] as const),
]);

/** Words from which an id that can stand in an expression is made. */
export function nameable(words: string, kind: string): string {
  return /^[^\p{L}]*$|^\W*(and|or|not|true|false)\W*$/iu.test(words) ? `${kind} ${words}` : words;
}

export class Names {
  private readonly ids = new Map<string, string>();
  private readonly taken = new Ids('variable');
  private readonly valueNames = new Map<string, Map<Literal, string>>();

  /** @param first The values that variables start with. */
  constructor(
    private readonly draft: Draft,
    private readonly variables: Variables,
    names: string[],
    first: ReadonlyMap<string, Literal>,
  ) {
    for (const id of BUILT_IN_COUNTERS) this.taken.take(id);
    for (const name of names) this.newId(name);
    const ids = new Set([...BUILT_IN_COUNTERS, ...this.ids.values()]);
    for (const name of names) this.declare(name, variables.kindOf(name)!, first.get(name), ids);
  }

  private newId(name: string): string {
    const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '_').replace(/[.$-]/g, ' ');
    return this.ids.set(name, this.taken.take(nameable(words, 'variable'))).get(name)!;
  }

  private declare(name: string, kind: Kind, first: Literal | undefined, ids: ReadonlySet<string>): void {
    const id = this.ids.get(name)!;
    if (kind === 'flag') this.draft.flags.set(id, first === true);
    else if (kind === 'counter') this.draft.counters.push({ id, initial: Number(first ?? 0) || undefined });
    else {
      const names = new Map<Literal, string>();
      const own = new Ids('value');
      const isFree = (wanted: string): boolean =>
        canBeNamed(wanted) &&
        !/^\$|^(roll|kept|was|opened)_/.test(wanted) &&
        !ids.has(wanted) &&
        ![...names.values()].includes(wanted);
      for (const value of new Set([...(first === undefined ? [] : [first]), ...this.variables.valuesOf(name)])) {
        const words =
          value === this.variables.unset ? 'unset' : value === '' ? 'empty' : String(value).normalize('NFC');
        let wanted = words.length > 40 ? '' : words;
        for (let tries = 0; !isFree(wanted); tries++) wanted = own.take(tries ? `is ${words}` : nameable(words, 'is'));
        names.set(value, wanted);
      }
      this.valueNames.set(name, names);
      this.draft.counters.push({ id, values: [...names.values()] });
    }
  }

  /** One of the flags and counters that hold something only while a scene lasts. All scenes share them. */
  spare(name: string, kind: 'flag' | 'counter'): string {
    if (!this.ids.has(name)) {
      this.newId(name);
      this.declare(name, kind, undefined, new Set());
    }
    return name;
  }

  /** Undefined for a variable that the world does without. */
  idOf(name: string): string | undefined {
    return this.ids.get(name);
  }

  isFlag(name: string): boolean {
    return this.draft.flags.has(this.ids.get(name)!);
  }

  /** Whether `{counter:…}` shows just what the variable holds. */
  showsAsItIs(name: string): boolean {
    return [...(this.valueNames.get(name) ?? [])].every(([value, shown]) => value === shown);
  }

  valueOf(name: string, value: Code): string | number {
    if (value.is !== 'value') return this.expression(value);
    return this.valueNames.get(name)?.get(value.value) ?? Number(value.value);
  }

  /** @param outer How tightly the operator beside it binds. */
  expression(code: Code, outer = 0): string {
    if (code.is === 'value') return String(code.value);
    if (code.is === 'variable') return this.ids.get(code.name)!;
    const [first, second] = code.of as [Code, Code];
    const opposite = code.name === 'not' && first.is === 'call' && OPPOSITES.get(first.name);
    if (opposite) return this.expression({ ...first, name: opposite as '=' }, outer);
    const seen = sceneSeen(code);
    if (seen !== undefined) return `seen(${seen})`;
    const own = PRECEDENCE.get(code.name);
    if (own === undefined) return `${code.name}(${code.of.map((part) => this.expression(part)).join(', ')})`;
    const parts = code.of.map((part, i) => this.expression(part, own + Number(i > 0 || own === 4)));
    if (first.is === 'variable' && second?.is === 'value' && this.valueNames.has(first.name))
      parts[1] = String(this.valueOf(first.name, second));
    const text = code.name === 'not' ? `not ${parts[0]}` : parts.join(` ${code.name} `);
    return own < outer ? `(${text})` : text;
  }

  /** As a `when` lists them. */
  conditions(test: Code): AnyCondition[] {
    return (isCall(test, 'and') ? test.of : isLiteral(test, true) ? [] : [test]).map((part) => {
      const inner = isCall(part, 'not') ? part.of[0]! : part;
      if (inner.is === 'variable')
        return inner === part ? { flag: this.ids.get(inner.name)! } : { notFlag: this.ids.get(inner.name)! };
      const seen = sceneSeen(part);
      return seen === undefined ? { test: this.expression(part) } : { seen };
    });
  }
}

function sceneSeen(code: Code): string | undefined {
  const [times, least] = isCall(code, '>') || isCall(code, '!=') ? code.of : [];
  return isCall(times, 'visits') && isLiteral(least, 0) ? stringOf(times.of[0]) : undefined;
}
