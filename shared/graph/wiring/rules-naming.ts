import type { Rule } from '../../format/fields.ts';
import { choicesIn } from '../../format/schemas/choices.ts';
import { offeredRules, type RuleFamily } from '../../rules/kinds/catalogue.ts';
import { type MappingShape, ruleShape } from '../../shapes/shape.ts';
import type { GraphEntry } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';

/** The rule with what it still needs, once for each choice that it offers. None if it needs more than a wire can say. */
function completions(shape: MappingShape, start: Rule): Rule[] {
  let rules = [start];
  for (const { key, shape: inner, required, default: usual } of shape.fields) {
    if (key in start) continue;
    if (inner.type === 'choice' && (required || usual !== undefined)) {
      const others = inner.options.filter((option) => option !== usual);
      rules = rules.flatMap((rule) => [
        ...(usual === undefined ? [] : [rule]),
        ...others.map((option) => ({ ...rule, [key]: option })),
      ]);
    } else if (required && inner.type === 'number') rules = rules.map((rule) => ({ ...rule, [key]: 0 }));
    else if (required) return [];
  }
  const numbers = shape.fields.filter((field) => field.shape.type === 'number');
  const isSound = (rule: Rule): boolean => !shape.check?.(rule).length;
  const inOrder = (rule: Rule): Rule =>
    Object.fromEntries(shape.fields.flatMap(({ key }) => (key in rule ? [[key, rule[key]]] : [])));
  return rules
    .flatMap((rule) => (isSound(rule) ? [rule] : numbers.map(({ key }) => ({ ...rule, [key]: 1 })).filter(isSound)))
    .map(inOrder);
}

/** Every condition or effect that is about this entry and nothing else, straight from the rule definitions. */
export function rulesNaming(family: RuleFamily, entry: GraphEntry, graph: WorldGraph): Rule[] {
  const rules = offeredRules(family, graph.features).flatMap((kind): Rule[] => {
    const shape = ruleShape(kind);
    const subject = shape.fields.find((field) => field.shape.type === 'ref');
    if (subject?.shape.type !== 'ref' || subject.shape.kind !== entry.kind) return [];
    const { misfit } = subject.shape;
    if (kind.key === 'chose') return choicesIn(entry.data).map(({ choice }) => ({ chose: choice.id, in: entry.id }));
    const values = entry.kind === 'counter' && (entry.data.values as string[] | undefined);
    if (values)
      return kind.key === 'setCounter'
        ? values.map((to) => ({ setCounter: entry.id, to }))
        : kind.key === 'counter'
          ? values.map((value) => ({ test: `${entry.id} = ${value}` }))
          : [];
    return completions(shape, { [subject.key]: entry.id }).filter((rule) => !misfit?.(entry.data, rule, graph));
  });
  if (entry.kind === 'scene') return rules.sort((a, b) => Number('chose' in a) - Number('chose' in b));
  const { portable, scenery, type } = entry.data;
  if (portable !== false && !scenery && (type !== 'container' || portable) && !graph.isDoor(entry.id)) return rules;
  // What can't be picked up is more likely switched than held.
  const rank = (rule: Rule): number =>
    'itemOn' in rule || 'isOpen' in rule || 'open' in rule ? 0 : 'hasItem' in rule || 'giveItem' in rule ? 2 : 1;
  return rules.sort((a, b) => rank(a) - rank(b));
}
