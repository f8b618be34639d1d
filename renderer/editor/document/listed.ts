import { counted } from '../../../shared/common/wording.ts';

export function listed(paths: readonly string[]): string {
  const named = paths.length > 4 ? [...paths.slice(0, 3), counted(paths.length - 3, 'other file')] : paths;
  return new Intl.ListFormat('en-GB').format(named);
}
