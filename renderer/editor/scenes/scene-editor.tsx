import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useEffect, useRef, useState } from 'react';
import type { Rule } from '../../../shared/format/fields.ts';
import type { Path } from '../../../shared/format/kinds.ts';
import { entryKey } from '../../../shared/format/kinds.ts';
import type { SceneChoice } from '../../../shared/format/schemas/scene.ts';
import type { NodeSort, Slot } from '../../../shared/graph/scene-tree.ts';
import { pathOfSlot } from '../../../shared/graph/scene-tree.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import { Button } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { Spacer } from '../../ui/pane-parts.tsx';
import { IdControl } from '../inspector/controls/scalar-controls.tsx';
import type { InspectorSlots } from '../inspector/form/form.ts';
import { FormContext } from '../inspector/form/form.ts';
import { ProblemNotes } from '../inspector/form/problem-notes.tsx';
import { useEntryForm } from '../inspector/form/use-entry-form.ts';
import { session } from '../session/session.ts';
import { DraftNode } from './draft-node.tsx';
import { LeadButton } from './lead-button.tsx';
import styles from './scene.module.css';
import { SceneNode } from './scene-node.tsx';
import type { Draft } from './writing.ts';
import { ORIGIN, useWriting, Writing, WritingContext } from './writing.ts';

/** The lines of a scene or of a choice, and then its choices, each with all that follows it. */
function Branch({ owner }: { owner: Path }): ReactNode {
  const writing = useWriting();
  const { draft, form, tree } = writing;
  const keys = writing.keysOf(owner);
  const itemsOf = (sort: NodeSort): ReactElement[] => {
    const items = Array.from({ length: tree.count(sort, owner) }, (_, index) => {
      const slot = { sort, owner, index };
      const ids = ((valueAt(form.data, [...owner, 'choices']) ?? []) as SceneChoice[]).map(({ id }) => id);
      return (
        <li
          key={sort === 'line' ? keys[index] : `${ids[index]} ${ids.indexOf(ids[index]!) === index || index}`}
          data-sort={sort}
        >
          <SceneNode slot={slot} />
          {sort === 'choice' && <Branch owner={pathOfSlot(slot)} />}
        </li>
      );
    });
    if (draft?.sort !== sort || String(draft.owner) !== String(owner)) return items;
    const drafted = (
      <li key={`draft ${sort} ${draft.index}`} data-sort={sort}>
        <DraftNode draft={draft} />
      </li>
    );
    return items.toSpliced(draft.index, 0, drafted);
  };
  const items = [...itemsOf('line'), ...itemsOf('choice')];
  return items.length > 0 && <ol className={styles.branch}>{items}</ol>;
}

/** One scene as a tree of its lines and choices. */
export function SceneEditor({
  id,
  data,
  parts,
}: {
  id: string;
  data: Rule;
  parts: readonly InspectorSlots[];
}): ReactElement {
  const form = useEntryForm(entryKey('scene', id), data, parts);
  const [draft, setDraft] = useState<Draft>();
  const [lineKeys] = useState(() => new Map<unknown, number[]>());
  const stale = session.world.use((world) => world.stale);
  const latest = session.played.use(({ moment }) => moment?.sceneWay?.latest.at(-1));
  const meant = session.selection.use(({ origin, nonce }) => origin !== ORIGIN && nonce);
  const isPickedHere = session.selection.use(({ origin, keys }) => origin === ORIGIN && keys[0] === `scene:${id}`);
  const scroller = useRef<HTMLDivElement>(null);
  const writing = new Writing(form, draft, setDraft, lineKeys);
  const atEnd = (sort: NodeSort): Slot => ({ sort, owner: [], index: writing.tree.count(sort, []) });
  const show = (selector: string): void => {
    if (!scroller.current!.contains(document.activeElement))
      [...scroller.current!.querySelectorAll(selector)].at(-1)?.scrollIntoView({ block: 'nearest' });
  };
  useEffect(() => show('[data-played=latest]'), [latest]);
  useEffect(() => show('[data-meant=true]'), [meant]);
  useEffect(() => {
    // A scene that the writer has just made here is for writing in.
    if (isPickedHere && !data.lines && !data.choices) writing.begin(atEnd('line'));
  }, [isPickedHere]);
  return (
    <div ref={scroller} className={styles.tree} data-scrolls data-undo="world">
      <fieldset disabled={stale} aria-label={`Scene ${id}`}>
        <FormContext value={form}>
          <WritingContext value={writing}>
            <header>
              <KindIcon kind="scene" size={15} />
              <div>
                <IdControl path={['id']} shape={{ type: 'id' }} label="Scene's id" />
              </div>
            </header>
            <ProblemNotes
              path={[]}
              takes={([step, index]) => index === undefined || (step !== 'lines' && step !== 'choices')}
            />
            <Branch owner={[]} />
            <footer>
              <Button
                size="small"
                variant="ghost"
                icon={Plus}
                data-pane-focus
                onClick={() => writing.begin(atEnd('line'))}
              >
                Line
              </Button>
              <Button size="small" variant="ghost" icon={Plus} onClick={() => writing.begin(atEnd('choice'))}>
                Choice
              </Button>
              <Spacer />
              {data.choices ? 'With no choice left:' : 'Then:'}
              <LeadButton path={[]} />
            </footer>
          </WritingContext>
        </FormContext>
      </fieldset>
    </div>
  );
}
