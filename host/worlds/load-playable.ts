import type { SourceFile } from '../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../shared/load/load-world.ts';
import { Refusal } from '../failures.ts';

export class WorldHasErrors extends Refusal {
  constructor(readonly loaded: LoadedWorld) {
    const errors = loaded.problems.filter(({ severity }) => severity === 'error');
    const { file, line, message } = errors[0]!;
    const count =
      errors.length === 1 ? 'an error to mend first, at' : `${errors.length} errors to mend first. One is at`;
    super(`The world has ${count} ${file}:${line}: ${message}`);
  }
}

export function loadPlayable(files: SourceFile[], assets?: readonly string[]): LoadedWorld {
  const loaded = loadWorld(files, undefined, assets);
  if (!loaded.playable) throw new WorldHasErrors(loaded);
  return loaded;
}
