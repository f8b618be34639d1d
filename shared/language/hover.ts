import { capitalised, counted, oneLine, shortened } from '../common/wording.ts';
import { plainText, type Story } from '../format/fields.ts';
import { BUILT_IN_COUNTERS, kindWord, looseKey, type NameOf } from '../format/kinds.ts';
import type { Range } from '../format/problems.ts';
import { displayName } from '../format/world/world.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { summaryOf } from '../load/part-authoring.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { describeRule } from '../shapes/describe-rule.ts';
import { entryShape } from '../shapes/shape.ts';
import { describeField } from './field-help.ts';
import { type Mention, mentionAt, refsTo } from './mentions.ts';
import { isRule, mappingOf } from './sketch-data.ts';
import { dataAt, type Spot, spotAt } from './spot.ts';

/** All of it is plain text, and much of it is the world's: it must never be read as markup. */
export interface HoverPart {
  title: string;
  lines: string[];
}

export interface Hover extends Range {
  parts: HoverPart[];
}

const LONGEST_LINE = 280;

const glimpseOf = (text: string): string => shortened(oneLine(text.slice(0, LONGEST_LINE * 4)), LONGEST_LINE);

const times = (count: number, noun: string): string => (count ? counted(count, noun) : `no ${noun}s`);

function aboutId(loaded: LoadedWorld, { kind, id }: Mention): HoverPart | undefined {
  const entry = loaded.index.find(kind, id);
  if (kind === 'counter' && BUILT_IN_COUNTERS.includes(id)) {
    return { title: `Counter: ${id}`, lines: ['Built in. It can only be read.'] };
  }
  if (!entry && kind !== 'flag') return undefined;
  const data: Record<string, unknown> = entry?.data ?? { id };
  const { fields } = entryShape(kind);
  const prose = fields.find(
    ({ key, shape }) => key in data && 'scalar' in shape && 'prose' in shape.scalar && shape.scalar.prose,
  );
  const summary = summaryOf(kind, data, (of, each) => displayName(loaded.index.find(of, each)?.data ?? { id: each }));
  const settings = fields
    .filter(({ key, shape }) => key in data && ['choice', 'boolean', !summary && 'number'].includes(shape.type))
    .map(({ key }) => `${key}: ${data[key]}`);
  const refs = refsTo(loaded, kind, id);
  const count = (use: string): number => refs.filter(({ ref }) => ref.use === use).length;
  const uses =
    kind === 'flag'
      ? `Changed in ${times(count('writes'), 'place')}, read in ${times(count('reads'), 'place')}`
      : capitalised(times(refs.length, 'reference'));
  const lines = [
    prose && plainText(data[prose.key] as Story),
    summary,
    settings.join(', '),
    entry ? `${uses} · ${entry.file}` : uses,
  ];
  return {
    title: glimpseOf(`${capitalised(kindWord(kind))}: ${displayName(data)}`),
    lines: lines.flatMap((line) => (line ? [glimpseOf(line)] : [])),
  };
}

function aboutKey({ levels, pair, word }: Spot): HoverPart | undefined {
  const last = levels.at(-1);
  if (!last) return undefined;
  const isChoice = last.shape.type === 'choice' || last.shape.type === 'boolean';
  const field = pair ? mappingOf(last.node, last.shape)?.byKey.get(looseKey(word.text)) : isChoice && last.field;
  return field ? { title: field.key, lines: describeField(field) } : undefined;
}

/** The condition or effect that the word is a key or a short value of. */
function aboutRule(loaded: LoadedWorld, file: string, spot: Spot): HoverPart | undefined {
  const level = spot.levels.slice(spot.pair ? -1 : -2).findLast(({ shape }) => isRule(shape));
  if (!level || !isRule(level.shape)) return undefined;
  const family = level.shape.type;
  const rule = dataAt(loaded, file, spot, level);
  if (!ruleKinds[family].of(rule)) return undefined;
  const nameOf: NameOf = (kind, id) => displayName(loaded.index.find(kind, id)?.data ?? { id });
  return { title: capitalised(family), lines: [glimpseOf(describeRule(family, rule, { nameOf }))] };
}

/** What there is to say about the word at an offset. */
export function hoverAt(loaded: LoadedWorld, file: string, offset: number): Hover | undefined {
  const spot = spotAt(loaded, file, offset);
  const mention = mentionAt(loaded, file, offset);
  const parts = [mention && aboutId(loaded, mention), spot && aboutRule(loaded, file, spot), spot && aboutKey(spot)];
  const known = parts.filter((part) => part !== undefined);
  const range = mention ?? spot?.word;
  return range && known.length > 0 ? { start: range.start, end: range.end, parts: known } : undefined;
}
