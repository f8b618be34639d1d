import { builtInIds, type Kind, looseKey, splitKey } from '../../format/kinds.ts';
import { type Fault, type Problem, quoted } from '../../format/problems.ts';
import type { Place } from '../../load/entries/entry.ts';
import type { EntryIndex } from '../../load/entries/entry-index.ts';
import { TABLE_VALUES } from '../rules/amounts.ts';

/** Each has its entry parsed again. */
const MOST_ADVISED = 50;

/** By the kind of entry and a loose key: what is often written there, but belongs elsewhere. */
const STRAY_KEYS: [kind: string, keys: RegExp, advice: string][] = [
  ['card', /^(count|copies|deck)$/, 'A deck lists its cards, as in "cards: [{ card: ace, count: 4 }]".'],
  ['card', /^onplay$/, 'What a card does when it is played is its "effects".'],
  ['game', /^hand(size|limit)?$/, 'The size of a hand is set in zones.yaml, as in { id: hand, limit: 7 }.'],
];

class Adviser {
  constructor(private readonly index: EntryIndex) {}

  private exists(kind: Kind, id: string): boolean {
    return !!this.index.find(kind, id) || builtInIds(kind).includes(id);
  }

  onKey(kind: string, key: string): string | undefined {
    if (kind === 'deck' && this.exists('card', key)) return `List it as { card: ${key}, count: 4 }.`;
    return STRAY_KEYS.find(([own, keys]) => own === kind && keys.test(looseKey(key)))?.[2];
  }

  /** A word that stands where a value belongs. */
  onWord(word: string): Pick<Fault, 'message' | 'replacement'> {
    const sources = { counter: 'counter', zone: 'cardsIn', card: 'printedOn' } as const;
    const kind = (['counter', 'zone', 'card'] as const).find((each) => this.exists(each, word));
    const key = Object.hasOwn(TABLE_VALUES, word) ? 'the' : kind && sources[kind];
    if (!key)
      return { message: `A value is a whole number or a mapping, such as { the: roll }, but here is ${quoted(word)}.` };
    const replacement = `{ ${key}: ${word} }`;
    return { message: `As a value, ${quoted(word)} is written ${replacement}.`, replacement };
  }

  onValue({ field, shape }: Place, written: string): string | undefined {
    const key = field?.key ?? '';
    const [, dice, sides] = (key === 'roll' && /^(\d*)d(\d+)$/i.exec(written)) || [];
    if (sides) return `Write { roll: ${sides}${Number(dice) > 1 ? `, dice: ${dice}` : ''} }.`;
    if (shape.type === 'ref' && key === 'draw' && /^\d+$/.test(written))
      return `Write { draw: ${this.index.idsOf('deck')[0] ?? 'DECK'}, count: ${written} }.`;
    if (shape.type === 'ref' && (key === 'discard' || key === 'moveCards') && this.exists('card', written))
      return `Name the zone first, as in { ${key}: hand, card: ${written} }.`;
    if (shape.type !== 'number' || !/\b(the|counter|cardsIn|valueIn|printedOn):/.test(written)) return undefined;
    if (key === 'by') return 'To add a value, write { addValue: { the: roll }, to: COUNTER }.';
    return ['atLeast', 'atMost', 'equals'].includes(key)
      ? `To compare two values, write { compare: { counter: COUNTER }, ${key}: { the: roll } }.`
      : undefined;
  }

  advise(problem: Problem, written: string): Problem {
    const { kind, id } = splitKey(problem.entry!);
    if (problem.code === 'unknown-key') {
      const advice = this.onKey(kind, written);
      return advice ? reworded(problem, { message: `Unknown key ${quoted(written)}. ${advice}` }) : problem;
    }
    const places = this.index.find(kind, id)?.places();
    const place = places?.findLast(({ value }) => value.start === problem.start && value.end === problem.end);
    if (!place) return problem;
    if (problem.code === 'wrong-type' && place.field?.key === 'number' && !place.key)
      return reworded(problem, this.onWord(written));
    const advice = this.onValue(place, written);
    return advice
      ? reworded(problem, { message: `${problem.message.replace(/ Did you mean .*/, '')} ${advice}` })
      : problem;
  }
}

/** The fixes that went with the old message go with it. */
function reworded(
  { replacement, missing, ...problem }: Problem,
  fault: Pick<Fault, 'message' | 'replacement'>,
): Problem {
  return { ...problem, ...fault };
}

/** Where an error is a usual slip in writing a card game, its message says how that is written. */
export function withCardAdvice(problems: Problem[], index: EntryIndex, textOf: (file: string) => string): Problem[] {
  const adviser = new Adviser(index);
  let advised = 0;
  return problems.map((problem) =>
    problem.severity === 'error' && problem.entry && advised++ < MOST_ADVISED
      ? adviser.advise(problem, textOf(problem.file).slice(problem.start, problem.end))
      : problem,
  );
}
