import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { session } from '../../session/session.ts';
import { besideScript } from './languages.ts';
import { Translation } from './translation.ts';

/** The chosen translation, if its file is there. The component is drawn again when that file changes. */
export function useTranslation(): Translation | undefined {
  const chosen = besideScript.use(({ path }) => path);
  const path = session.document.use(({ files }) => (chosen !== undefined && files.has(chosen) ? chosen : undefined));
  const translation = useMemo(() => (path === undefined ? undefined : new Translation(path)), [path]);
  useEffect(() => translation?.follow(), [translation]);
  const subscribe = useMemo(
    () => (changed: () => void) => translation?.subscribe(changed) ?? (() => {}),
    [translation],
  );
  useSyncExternalStore(subscribe, () => translation?.state.locale);
  useSyncExternalStore(subscribe, () => translation?.state.messages);
  return translation;
}
