import type { Problem } from '../../../shared/format/problems.ts';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';

export function goToProblem({ file, start, end }: Problem): Promise<void> {
  showPane('source');
  return session.selection.revealPlace({ file, start, end }, 'problems');
}

export function errorsFirst(problems: readonly Problem[]): Problem[] {
  return [
    ...problems.filter(({ severity }) => severity === 'error'),
    ...problems.filter(({ severity }) => severity !== 'error'),
  ];
}
