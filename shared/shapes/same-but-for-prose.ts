import type { Rule } from '../format/fields.ts';
import { looseKey } from '../format/kinds.ts';
import { marksIn } from '../format/marks.ts';
import { mappingShapeOf, type Shape } from './shape.ts';

/** All of a text that is more than words: its marks, and whether there is any text at all, which some rules ask. */
function frameOf(text: string): string {
  const marks = marksIn(text).filter(({ is }) => is !== 'unknown' && is !== 'player');
  return JSON.stringify([
    text.trim() === '',
    marks.map((mark) => ('expression' in mark ? [mark.is, mark.expression] : mark.is)),
  ]);
}

function isMapping(value: unknown): value is Rule {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two values differ at most in notes, pictures, sounds and the wording of prose. A name or a title is no prose. */
export function isSameButForProse(shape: Shape, a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if ('scalar' in shape) return isSameButForProse(Array.isArray(a) ? shape.list : shape.scalar, a, b);
  if (shape.type === 'text' && typeof a === 'string' && typeof b === 'string')
    return shape.prose && frameOf(a) === frameOf(b);
  if (shape.type === 'list' && Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, i) => isSameButForProse(shape.of, each, b[i]));
  if (!isMapping(a) || !isMapping(b)) return JSON.stringify(a) === JSON.stringify(b);

  const fields = mappingShapeOf(shape, a)?.byKey;
  const shapeUnder = (key: string): Shape =>
    shape.type === 'record' ? shape.of : (fields?.get(looseKey(key))?.shape ?? { type: 'free' });
  const isRead = (key: string): boolean => {
    const inner = shapeUnder(key);
    return inner.type !== 'notes' && !(inner.type === 'text' && inner.asset);
  };
  const [keys, others] = [Object.keys(a).filter(isRead), Object.keys(b).filter(isRead)];
  return (
    keys.length === others.length &&
    keys.every((key, i) => key === others[i] && isSameButForProse(shapeUnder(key), a[key], b[key]))
  );
}
