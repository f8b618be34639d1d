import type { Field } from '../shapes/shape.ts';

/** What a key is for, its choices and its default, as sentences. */
export function describeField({ description, shape, default: fallback, absent, onlyFor }: Field): string[] {
  const stop = (sentence: string): string => (sentence.endsWith('.') ? sentence : `${sentence}.`);
  return [
    description,
    shape.type === 'choice' && `One of ${shape.options.join(', ')}.`,
    onlyFor && `Only where "type" is ${onlyFor.join(' or ')}.`,
    fallback !== undefined && stop(`Default: ${fallback}`),
    absent !== undefined && stop(`If left out: ${absent}`),
  ].filter((sentence) => typeof sentence === 'string');
}
