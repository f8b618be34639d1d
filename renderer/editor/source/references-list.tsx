import { useVirtualizer } from '@tanstack/react-virtual';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { type Kind, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import type { Reference } from '../../../shared/language/mentions.ts';
import { IconButton } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import styles from './monaco/source.module.css';

const ROW_HEIGHT = 24;
const MOST_ROWS = 6;

function close(): void {
  session.sourceView.set({ referencesOf: null });
  focusPane('source');
}

/** Every place that names an entry, kept up to date while the world is edited. */
export function ReferencesList({ of }: { of: { kind: Kind; id: string } }): ReactElement {
  const { kind, id } = of;
  const revision = session.world.use((world) => world.revision);
  const [references, setReferences] = useState<Reference[]>();
  const [active, setActive] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const rowId = useId();
  const count = references?.length ?? 0;
  const rows = useVirtualizer({ count, getScrollElement: () => list.current, estimateSize: () => ROW_HEIGHT });

  useEffect(() => {
    let wanted = revision >= 0;
    const show = (found: Reference[]): unknown => wanted && setReferences(found);
    session.world.ask('referencesTo', kind, id).then(show, () => {});
    return () => {
      wanted = false;
    };
  }, [kind, id, revision]);
  useEffect(() => {
    if (of) list.current?.focus();
  }, [of]);

  const go = (index: number): void => {
    const reference = references?.[index];
    if (!reference) return;
    setActive(index);
    rows.scrollToIndex(index);
    void session.selection.revealPlace(
      { file: reference.file, start: reference.start, end: reference.end },
      'references',
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowDown: active + 1, ArrowUp: active - 1, Home: 0, End: count - 1, Enter: active }[event.key];
    if (to === undefined && event.key !== 'Escape') return;
    event.preventDefault();
    if (to === undefined) close();
    else go(to);
    if (event.key === 'Enter') focusPane('source');
  };

  return (
    <section className={styles.references} aria-label="References">
      <div className={styles.bar}>
        <KindIcon kind={kind} />
        <span className={styles.heading} role="status">
          {references && `${count || 'No'} reference${count === 1 ? '' : 's'} to the ${kindWord(kind)} ${id}`}
        </span>
        <IconButton label="Close references" shortcut="Esc" icon={X} size="small" onClick={close} />
      </div>
      <div
        ref={list}
        role="listbox"
        aria-label={`References to ${id}`}
        aria-activedescendant={active < count ? `${rowId}-${active}` : undefined}
        tabIndex={0}
        className={styles.rows}
        style={{ height: Math.min(count, MOST_ROWS) * ROW_HEIGHT }}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: rows.getTotalSize() }} />
        {rows.getVirtualItems().map(({ index, start }) => {
          const { entry, entryName, excerpt, file, line } = references![index]!;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys.
            <div
              key={index}
              id={`${rowId}-${index}`}
              role="option"
              aria-selected={index === active}
              style={{ top: start }}
              onClick={() => go(index)}
            >
              <KindIcon kind={splitKey(entry).kind} size={13} />
              <span>{entryName}</span>
              <code>
                {excerpt[0]}
                <mark>{excerpt[1]}</mark>
                {excerpt[2]}
              </code>
              <small>
                {file}:{line}
              </small>
            </div>
          );
        })}
      </div>
    </section>
  );
}
