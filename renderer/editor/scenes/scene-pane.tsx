import { MessagesSquare, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useEffect, useState } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import { freshId } from '../../../shared/edits/fresh-id.ts';
import { offeredTopics, topicsToScene } from '../../../shared/edits/topics-to-scene.ts';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import { entryKey } from '../../../shared/format/kinds.ts';
import type { Npc } from '../../../shared/format/schemas/npc.ts';
import { Button } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { EmptyState, Kbd, PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import { bestMatches, type Pick, Picker } from '../../ui/picker.tsx';
import { keysLabel } from '../commands/keys.ts';
import type { EntryView } from '../document/world.ts';
import type { InspectorSlots } from '../inspector/form/form.ts';
import { session } from '../session/session.ts';
import { allOf } from '../window/store.ts';
import { KEYS_HINT } from './node-keys.ts';
import styles from './scene.module.css';
import { SceneEditor } from './scene-editor.tsx';
import { SceneList } from './scene-list.tsx';
import { ORIGIN } from './writing.ts';

function sceneOf(key: EntryKey | undefined): string | undefined {
  const entry = key && session.world.state.entries.get(key);
  return entry?.kind === 'scene'
    ? entry.id
    : entry?.kind === 'npc'
      ? (entry.data.scene as string | undefined)
      : undefined;
}

/** The scene that was last selected or played. */
function useSceneInView(): string | undefined {
  const playing = (): string | undefined => {
    const { moment } = session.played.state;
    return moment?.seats[moment.seat]?.scene ?? undefined;
  };
  const [wanted, setWanted] = useState(() => sceneOf(session.selection.state.keys[0]) ?? playing());
  useEffect(
    () =>
      allOf(
        session.selection.subscribe(({ keys }) => setWanted((old) => sceneOf(keys[0]) ?? old)),
        session.document.renaming.listen(({ kind, id, to }) =>
          setWanted((old) => (kind === 'scene' && old === id ? to : old)),
        ),
        session.played.subscribe((now, before) => {
          const hasMoved = now.moment?.cursor.line !== before.moment?.cursor.line;
          if (hasMoved && !document.activeElement?.closest('[data-pane=scene]')) setWanted((old) => playing() ?? old);
        }),
      ),
    [],
  );
  const ahead = session.outbox.use(({ data }) => data.has(`scene:${wanted}`));
  return session.world.use(({ entries }) => {
    if (ahead || entries.has(`scene:${wanted}`)) return wanted;
    const first = entries.get('game:game')?.data.startScene;
    return entries.get(`scene:${first}`)?.id ?? [...entries.values()].find(({ kind }) => kind === 'scene')?.id;
  });
}

/** @param editsFor Those that make the scene, given its id. */
async function addScene(wantedId: string, editsFor: (id: string) => Edit[]): Promise<void> {
  const id = freshId(wantedId, (taken) => session.entries.exists('scene', taken));
  const plan = await session.document.applyEdits('Add scene', editsFor(id));
  if (!('refusal' in plan)) session.selection.select([entryKey('scene', id)], ORIGIN);
}

function emptyScene(id: string): Edit[] {
  return [{ do: 'add', kind: 'scene', data: { id } }];
}

function conversationsWith({ id: npc, name, data }: EntryView): Pick[] {
  const icon = <KindIcon kind="npc" />;
  const topics = offeredTopics(data as Npc).length;
  const empty = (id: string): Edit[] => [
    ...emptyScene(id),
    { do: 'set', at: { kind: 'npc', id: npc, path: ['scene'] }, value: id },
  ];
  const ofTopics: Pick = {
    label: `The topics of ${name}, as choices`,
    hint: `moves ${topics}`,
    icon,
    run: () => void addScene(npc, (id) => topicsToScene(data as Npc, id)),
  };
  return [
    { label: `A conversation with ${name}`, icon, run: () => void addScene(npc, empty) },
    ...(topics > 0 ? [ofTopics] : []),
  ];
}

function AddScene({ variant }: { variant: 'ghost' | 'primary' }): ReactElement {
  const picksFor = (search: string): Pick[] => {
    const npcs = [...session.world.state.entries.values()].filter(({ kind, data }) => kind === 'npc' && !data.scene);
    return [
      ...bestMatches(npcs, search, ({ id, name }) => [id, name]).flatMap(conversationsWith),
      {
        label: 'A scene by itself',
        icon: <KindIcon kind="scene" />,
        run: () => void addScene('new_scene', emptyScene),
      },
    ];
  };
  return (
    <Picker label="Find who it is with" picksFor={picksFor}>
      <Button variant={variant} icon={Plus}>
        Add Scene
      </Button>
    </Picker>
  );
}

/** Where conversations and choices are written. It lies over the graph. */
export function ScenePane({ tabs, parts }: { tabs: ReactNode; parts: readonly InspectorSlots[] }): ReactElement {
  const id = useSceneInView();
  const key = entryKey('scene', id ?? '');
  const stored = session.world.use(({ entries }) => entries.get(key)?.data);
  const data = session.outbox.use((ahead) => ahead.data.get(key)) ?? stored;
  useEffect(() => {
    session.debugger.set({ scene: id });
    return () => session.debugger.set({ scene: undefined });
  }, [id]);
  return (
    <section className={styles.pane} aria-label="Scene">
      <PaneHeader>
        {tabs}
        <Spacer />
        {data && <AddScene variant="ghost" />}
      </PaneHeader>
      {data ? (
        <div className={styles.body}>
          <SceneList current={id!} />
          <SceneEditor key={session.outbox.formName(key)} id={id!} data={data} parts={parts} />
          <p className={styles.keys}>
            {KEYS_HINT.map(([keys, does]) => (
              <span key={keys}>
                <Kbd>{keysLabel(keys)}</Kbd> {does}
              </span>
            ))}
          </p>
        </div>
      ) : (
        <EmptyState icon={MessagesSquare} title="No scenes yet" action={<AddScene variant="primary" />}>
          A scene is a conversation, or a passage of a story with choices.
        </EmptyState>
      )}
    </section>
  );
}
