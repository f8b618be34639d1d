import { Layers, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useRef } from 'react';
import { capitalised } from '../../../shared/common/wording.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import { type EntryKey, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { displayName } from '../../../shared/format/world/world.ts';
import { entryShape } from '../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { mayBecomeAnswers, TO_ANSWERS, turnIntoAnswers } from '../entries/action-to-answers.tsx';
import { deleteEntries } from '../entries/delete-entries.tsx';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';
import { MappingFields } from './controls/mapping-fields.tsx';
import { EntryContext } from './entry-context.tsx';
import { FileMover } from './file-mover.tsx';
import fieldStyles from './form/fields.module.css';
import { FormContext, type InspectorSlots, pathSelector } from './form/form.ts';
import noteStyles from './form/notes.module.css';
import { useEntryForm } from './form/use-entry-form.ts';
import styles from './inspector.module.css';

const GAME: EntryKey = 'game:game';
const NONE: never[] = [];
/** A world with no `game.yaml` gets one by its first setting. */
const NO_SETTINGS: Rule = {};

/** Brings the value that another pane points at into view, and leaves the focus where it is. */
function useFollowing(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const selection = session.selection.use();
  useEffect(() => {
    const { address, origin } = selection;
    const form = box.current;
    if (!form || !address || origin === 'inspector' || form.contains(document.activeElement)) return;
    const around = address.path.map((_, i) =>
      form.querySelector<HTMLElement>(pathSelector(address.path.slice(0, i + 1))),
    );
    const target = around.findLast(Boolean);
    if (!target) return;
    target.scrollIntoView({ block: 'nearest' });
    target.dataset.meant = 'true';
    return () => {
      delete target.dataset.meant;
    };
  }, [selection]);
  return box;
}

function EntryForm({
  entry,
  data,
  parts,
}: {
  parts: readonly InspectorSlots[];
  entry: EntryKey;
  data: Rule;
}): ReactElement {
  const { kind, id } = splitKey(entry);
  const stale = session.world.use((world) => world.stale);
  const form = useEntryForm(entry, data, parts);
  const box = useFollowing();
  const title = kind === 'game' ? 'World settings' : displayName(data) || id;
  return (
    <div className={styles.pane}>
      <header className={styles.header}>
        <KindIcon kind={kind} size={16} />
        <h2>{title}</h2>
        {kind !== 'game' && (
          <>
            <span>{capitalised(kindWord(kind))}</span>
            {parts.map(({ name, EntryTools }) => EntryTools && <EntryTools key={name} kind={kind} id={id} />)}
            {mayBecomeAnswers(entry) && (
              <IconButton {...TO_ANSWERS} disabled={stale} onClick={() => turnIntoAnswers(entry)} />
            )}
            <FileMover keys={[entry]} />
            <IconButton
              label={`Delete this ${kindWord(kind)}`}
              icon={Trash2}
              disabled={stale}
              onClick={() => deleteEntries([entry])}
            />
          </>
        )}
      </header>
      {stale && (
        <div className={noteStyles.banner} data-severity="warning" role="status">
          <TriangleAlert size={13} />
          <span>Some YAML can't be read, so this form may be out of date. It is locked until that is mended.</span>
          <Button size="small" onClick={() => showPane('problems')}>
            Problems
          </Button>
        </div>
      )}
      <div className={styles.scroller} ref={box} tabIndex={stale ? 0 : undefined} data-scrolls>
        <fieldset disabled={stale} aria-label={`${title}, as a form`}>
          <FormContext value={form}>
            <MappingFields path={NONE} shape={entryShape(kind)} />
            <EntryContext />
          </FormContext>
        </fieldset>
      </div>
    </div>
  );
}

/** The selected entry as a form; with none selected, the world's settings. */
export function InspectorPane({ parts }: { parts: readonly InspectorSlots[] }): ReactElement {
  const keys = session.selection.use((selection) => selection.keys);
  const ahead = session.outbox.use();
  let chosen = keys[0] ?? GAME;
  for (let next = ahead.renamed.get(chosen); next; next = ahead.renamed.get(chosen)) chosen = next;
  const key = session.world.use(({ entries }) => (entries.has(chosen) || ahead.data.has(chosen) ? chosen : GAME));
  const stored = session.world.use(({ entries }) => entries.get(key)?.data);
  if (keys.length > 1) {
    return (
      <EmptyState
        icon={Layers}
        title={`${keys.length} entries are selected`}
        action={
          <div className={fieldStyles.line}>
            <FileMover keys={keys} />
            <Button icon={Trash2} onClick={() => deleteEntries(keys)}>
              Delete them
            </Button>
          </div>
        }
      >
        Select one to see its form.
      </EmptyState>
    );
  }
  return (
    <EntryForm
      key={session.outbox.formName(key)}
      parts={parts}
      entry={key}
      data={ahead.data.get(key) ?? stored ?? NO_SETTINGS}
    />
  );
}
