import type { Rule } from '../../format/fields.ts';
import { entryKey, keyInWords, type NameOf, type Path } from '../../format/kinds.ts';
import { type RuleFamily, ruleKinds } from '../../rules/kinds/catalogue.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { ruleShape, shapeAt, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, Wire } from '../wires.ts';
import { lineTag } from '../wiring/lines.ts';
import { familyOf } from '../wiring/sockets.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Part } from './parts.ts';

/** One line of a part, in words. Its wires meet it. */
export interface Clause {
  /** How it joins the line before: "when", "and", "or", "then". */
  lead: string;
  words: string;
  /** How many rules it lies inside. */
  depth: number;
  wires: Wire[];
}

interface Reading {
  nameOf: NameOf;
  wires: readonly Wire[];
}

function startsWith(path: Path, outer: Path): boolean {
  return outer.every((step, i) => step === path[i]);
}

function namesIn(graph: WorldGraph): NameOf {
  return (kind, id) => graph.nodes.get(entryKey(kind, id))?.name ?? id;
}

/** The lists of rules in a rule, such as an `if` and its branches. */
function listsIn(family: RuleFamily, rule: Rule): { key: string; family: RuleFamily; rules: Rule[] }[] {
  const kind = ruleKinds[family].of(rule);
  return (kind ? ruleShape(kind).fields : []).flatMap(({ key, shape }) => {
    const [inner, rules] = [familyOf(shape), rule[key]];
    return inner && Array.isArray(rules) && rules.length ? { key, family: inner, rules } : [];
  });
}

function ruleClauses(
  family: RuleFamily,
  rule: Rule,
  path: Path,
  lead: string,
  depth: number,
  reading: Reading,
): Clause[] {
  const { nameOf } = reading;
  const wires = reading.wires.filter((wire) => startsWith(wire.path, path));
  // Every condition is needed, but an effect that only says something leads nowhere.
  if (family === 'effect' && wires.length === 0) return [];
  const lists = listsIn(family, rule);
  const [only] = lists.length === 1 && lists[0]!.rules.length === 1 ? lists : [];
  const fitsOneLine = family === 'condition' && only && listsIn(only.family, only.rules[0]!).length === 0;
  if (!lists.length || fitsOneLine) return [{ lead, words: describeRule(family, rule, { nameOf }), depth, wires }];
  const branches = lists.filter((list) => list.family === 'effect').map(({ key }) => key);
  const head = Object.fromEntries(Object.entries(rule).filter(([key]) => !branches.includes(key)));
  const own = wires.filter((wire) => !lists.some(({ key }) => wire.path[path.length] === key));
  return [
    { lead, words: describeRule(family, head, { nameOf, headOnly: true }), depth, wires: own },
    ...lists.flatMap(({ key, family: inner, rules }) => {
      const first = inner === 'effect' ? keyInWords(key) : '';
      return listClauses(inner, rules, [...path, key], first, depth + 1, { nameOf, wires });
    }),
  ];
}

function listClauses(
  family: RuleFamily,
  rules: Rule[],
  path: Path,
  first: string,
  depth: number,
  reading: Reading,
): Clause[] {
  const clauses: Clause[] = [];
  for (const [i, rule] of rules.entries()) {
    const lead = clauses.length === 0 ? first : path.at(-1) === 'any' ? 'or' : 'and';
    clauses.push(...ruleClauses(family, rule, [...path, i], lead, depth, reading));
  }
  return clauses;
}

/** The lists of rules that a part has, conditions first. */
function listsOf({ kind, data }: GraphEntry, { path }: Part): { path: Path; family: RuleFamily; rules: Rule[] }[] {
  const keys = path.length === 0 ? ['when', 'effects'] : Object.keys(valueAt(data, path) ?? {});
  return (path.length === 1 ? [path] : keys.map((key) => [...path, key]))
    .flatMap((at) => {
      const [shape, rules] = [shapeAt(kind, data, at), valueAt(data, at)];
      const family = shape && familyOf(shape);
      return family && Array.isArray(rules) ? { path: at, family, rules } : [];
    })
    .sort((a, b) => a.family.localeCompare(b.family));
}

/** The wires that a part's title names already. */
export function isInTitle({ sort, via, path }: Wire): boolean {
  return path.length > 2 && via === 'with'
    ? path[0] === 'on'
    : path[0] === 'accepts' && path.length === 3 && sort !== 'wording';
}

/** What a part needs and what it does, line by line. `wires` are those that are written in it. */
export function clausesOf(graph: WorldGraph, entry: GraphEntry, part: Part, wires: readonly Wire[]): Clause[] {
  const reading = { nameOf: namesIn(graph), wires };
  const rules = (part.isWording ? [] : listsOf(entry, part)).flatMap(({ path, family, rules }) => {
    const key = String(path.at(-1));
    const first = family === 'effect' ? 'then' : key === 'hidden' ? 'hidden if' : 'when';
    return listClauses(family, rules, path, part.path.length === 1 ? '' : first, 0, reading);
  });
  const said = new Set(rules.flatMap((clause) => clause.wires));
  const others = new Map<string, Wire[]>();
  for (const wire of wires) {
    if (!said.has(wire) && !isInTitle(wire)) others.set(wire.named, [...(others.get(wire.named) ?? []), wire]);
  }
  const named = [...others.values()].map((same): Clause => {
    const { named, sort, via } = same[0]!;
    const name = graph.nodes.get(named)?.name ?? named;
    const lead = sort === 'exit' || via === 'goto' ? 'to' : part.path.length > 1 ? keyInWords(via) : '';
    const tag = lead || part.isWording || via === 'scene' ? '' : lineTag(graph, { sort, wires: same });
    const adds = tag && !part.title.toLowerCase().includes(tag);
    return { lead, words: adds ? `${name} (${tag})` : name, depth: 0, wires: same };
  });
  return [...rules, ...named];
}

/** In one sentence, what must hold for these wires of a part to count: its conditions, and those of an `if` round them. */
export function needsOf(graph: WorldGraph, entry: GraphEntry, part: Part, wires: readonly Wire[]): string {
  if (part.isWording) return '';
  const options = { nameOf: namesIn(graph) };
  const all = (rules: Rule[]): string => rules.map((rule) => describeRule('condition', rule, options)).join(' and ');
  // That a flag is set only while it is clear goes without saying.
  const isIdle = ({ notFlag }: Rule): boolean =>
    wires.every(({ via, named }) => via === 'setFlag' && named === `flag:${notFlag}`);
  const own = listsOf(entry, part)
    .filter(({ family, path }) => family === 'condition' && path.at(-1) !== 'hidden')
    .map(({ rules }) => all(rules.filter((rule) => !isIdle(rule))));
  const guardsOf = ({ path }: Wire): string[] =>
    path.flatMap((step, i) => {
      if (step !== 'then' && step !== 'else') return [];
      const rule = valueAt(entry.data, path.slice(0, i)) as Rule;
      if (!Array.isArray(rule.if)) return 'chance has it so';
      return step === 'then' ? all(rule.if) : describeRule('condition', { not: rule.if }, options);
    });
  const ways = [...new Set(wires.map((wire) => guardsOf(wire).join(' and ')))];
  const guard = ways.includes('') ? '' : ways.length > 1 ? `(${ways.join(', or ')})` : ways[0];
  return [...own, guard].filter(Boolean).join(' and ');
}
