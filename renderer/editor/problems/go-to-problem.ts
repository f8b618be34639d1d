import type { Problem } from '../../../shared/format/problems.ts';
import { confirm } from '../../ui/dialog.tsx';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';
import { moveFile } from './move-file.ts';

export async function goToProblem({ file, start, end, code, message, fix, move }: Problem): Promise<void> {
  if (code === 'unread-file') {
    // There is no text to go to.
    if (await confirm({ title: `${file} is not read`, message, confirmLabel: fix! })) await moveFile(move!);
    return;
  }
  const isInScript = code === 'faulty-translation' && (await session.world.ask('isReadableLocale', file));
  showPane(isInScript ? 'script' : 'source');
  return session.selection.revealPlace({ file, start, end }, 'problems');
}

export function errorsFirst(problems: readonly Problem[]): Problem[] {
  return [
    ...problems.filter(({ severity }) => severity === 'error'),
    ...problems.filter(({ severity }) => severity !== 'error'),
  ];
}
