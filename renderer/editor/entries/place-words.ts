import type { Rule } from '../../../shared/format/fields.ts';
import type { Path } from '../../../shared/format/kinds.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import type { EntryView } from '../document/reader/entry-views.ts';

/** Where a value is, such as "Hester › topics › rent". One of a list goes by its id, or else by its number. */
export function placeInWords({ kind, name, data }: Pick<EntryView, 'kind' | 'name' | 'data'>, path: Path): string {
  const steps = path.flatMap((step, i) => {
    if (typeof step === 'string') return ['text', 'prompt', 'id'].includes(step) && i > 0 ? [] : step;
    const id = (valueAt(data, path.slice(0, i + 1)) as Rule | undefined)?.id;
    return typeof id === 'string' ? id : String(step + 1);
  });
  const shown = steps.length > 4 ? ['…', ...steps.slice(-3)] : steps;
  return [kind === 'game' ? 'World settings' : name, ...shown].join(' › ').replace(/ › (\d+)(?= |$)/g, ' $1');
}
