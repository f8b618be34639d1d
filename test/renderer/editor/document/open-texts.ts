import { WorldTexts } from '../../../../renderer/editor/document/world-texts.ts';
import { applySplices } from '../../../../shared/edits/splices.ts';

export const diskFile = (path, text, more = {}) => ({ path, text, encoding: 'utf-8', stamp: `#${text}`, ...more });

/** Texts with a clock of their own, and a copy that is kept only from what listeners hear, as Monaco's is. */
export function openTexts(files, heard = () => {}) {
  const clock = { now: 0 };
  const mirror = { ...files };
  const texts = new WorldTexts(
    Object.entries(files).map(([path, text]) => diskFile(path, text)),
    (changes) => {
      for (const change of changes) {
        if ('deleted' in change) delete mirror[change.path];
        else mirror[change.path] = applySplices(mirror[change.path] ?? '', change.splices);
      }
      heard();
    },
    () => clock.now,
  );
  const all = () => Object.fromEntries([...texts.state.files].map(([path, { text }]) => [path, text]));
  const type = (path, text, at = all()[path].length) =>
    texts.change([{ path, splices: [{ start: at, end: at, text }] }], {
      label: 'Typing',
      origin: 'source',
      merge: 'typing',
    });
  return { texts, clock, mirror, all, type };
}
