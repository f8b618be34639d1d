import type { EntryKind, Path } from '../format/kinds.ts';
import { entryShape, mappingShapeOf, type Shape } from './shape.ts';

/** Calls back with each text of an entry that players read, and with each note. */
export function forEachText(kind: EntryKind, data: unknown, visit: (text: string, path: Path) => void): void {
  const path: (string | number)[] = [];
  const enter = (step: string | number, shape: Shape, value: unknown): void => {
    path.push(step);
    walk(shape, value);
    path.pop();
  };
  const walk = (shape: Shape, value: unknown): void => {
    if ('scalar' in shape) walk(Array.isArray(value) ? shape.list : shape.scalar, value);
    else if (typeof value === 'string') {
      if (shape.type === 'notes' || (shape.type === 'text' && (shape.prose || shape.placeholders)))
        visit(value, [...path]);
    } else if (typeof value === 'object' && value !== null) {
      const fields = mappingShapeOf(shape, value)?.fields;
      for (const [key, inner] of Object.entries(value)) {
        const innerShape = 'of' in shape ? shape.of : fields?.find((field) => field.key === key)?.shape;
        if (innerShape) enter(Array.isArray(value) ? Number(key) : key, innerShape, inner);
      }
    }
  };
  walk(entryShape(kind), data);
}
