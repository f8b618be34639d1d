import { looseKey } from '../format/kinds.ts';
import { type RuleFamily, ruleKinds } from '../rules/kinds/catalogue.ts';
import { type MappingShape, ruleShape, type Shape } from '../shapes/shape.ts';
import type { Sketch, SketchMap } from './sketch.ts';

export function isRule(shape: Shape): shape is { type: RuleFamily } {
  return shape.type === 'condition' || shape.type === 'effect';
}

/** The mapping that a sketch of this shape is. For a condition or an effect, a key or a word alone must tell its kind. */
export function mappingOf(node: Sketch, shape: Shape): MappingShape | undefined {
  if (shape.type === 'mapping') return shape;
  if (!isRule(shape) || node.type === 'list') return undefined;
  if (node.type === 'scalar') {
    return ruleKinds[shape.type].all.map(ruleShape).find(({ shorthand, byKey }) => {
      const alone = shorthand ? byKey.get(looseKey(shorthand))?.shape : undefined;
      return alone?.type === 'choice' && alone.options.includes(node.text);
    });
  }
  const kind = node.pairs.map(({ key }) => ruleKinds[shape.type].written(key.text)).find(Boolean);
  return kind && ruleShape(kind);
}

export function valueUnder(map: SketchMap, key: string): Sketch | undefined {
  return map.pairs.find((pair) => looseKey(pair.key.text) === looseKey(key))?.value;
}

/** Roughly the data that the loader would read, were the YAML around it sound. */
export function sketchData(node: Sketch | undefined, shape: Shape): unknown {
  if (!node) return undefined;
  if ('list' in shape) return sketchData(node, node.type === 'scalar' ? shape.scalar : shape.list);
  if (shape.type === 'list') {
    return (node.type === 'list' ? node.items : [node]).flatMap((item) => sketchData(item, shape.of) ?? []);
  }
  if (shape.type === 'record') {
    const pairs = node.type === 'map' ? node.pairs : [];
    return Object.fromEntries(pairs.map(({ key, value }) => [key.text, sketchData(value, shape.of)]));
  }
  if (shape.type === 'mapping' || isRule(shape)) {
    const { fields = [], shorthand } = mappingOf(node, shape) ?? {};
    const entries = fields.map(({ key, shape: inner }) => {
      const value = node.type === 'map' ? valueUnder(node, key) : key === shorthand ? node : undefined;
      return [key, sketchData(value, inner)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (node.type !== 'scalar') return undefined;
  if (shape.type === 'boolean') return /^(true|yes|on)$/i.test(node.text);
  return shape.type === 'number' ? Number(node.text) : node.text.trim().normalize('NFC');
}
