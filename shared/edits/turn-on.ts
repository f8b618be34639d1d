import type { PartName } from '../format/parts.ts';
import type { Edit } from './edit.ts';

export function turnOn(part: PartName): { title: string; edits: Edit[] } {
  return {
    title: `Turn on ${part}`,
    edits: [{ do: 'set', at: { kind: 'game', id: 'game', path: [part] }, value: {} }],
  };
}
