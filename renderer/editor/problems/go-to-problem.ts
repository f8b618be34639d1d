import type { Problem } from '../../../shared/format/problems.ts';
import { showPane } from '../app/panes.ts';
import { revealPlace } from '../document/selection.ts';

export function goToProblem({ file, start, end }: Problem): Promise<void> {
  showPane('source');
  return revealPlace({ file, start, end }, 'problems');
}

export function errorsFirst(problems: readonly Problem[]): Problem[] {
  return [
    ...problems.filter(({ severity }) => severity === 'error'),
    ...problems.filter(({ severity }) => severity !== 'error'),
  ];
}
