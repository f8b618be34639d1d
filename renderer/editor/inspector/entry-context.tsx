import { ChevronDown, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import { copyCount } from '../../../shared/format/item-copies.ts';
import { type EntryKey, entryKey, kindWord } from '../../../shared/format/kinds.ts';
import { entryShape } from '../../../shared/shapes/shape.ts';
import { Button } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { Picker } from '../../ui/picker.tsx';
import type { EntryView } from '../document/world.ts';
import { addressOf, type Referrer, referenceInWords, referrersOf } from '../entries/referrers.ts';
import { session } from '../session/session.ts';
import styles from './entry-context.module.css';
import controlStyles from './form/controls.module.css';
import fieldStyles from './form/fields.module.css';
import { useForm } from './form/form.ts';
import { Grip } from './form/grip.tsx';
import { idPicks } from './form/id-picks.tsx';

const FIRST_LISTED = 12;
const ENDINGS_AROUND = 25;

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** All endings in the order in which they are tried. */
function Priority({ entries }: { entries: ReadonlyMap<EntryKey, EntryView> }): ReactNode {
  const form = useForm();
  const [ahead, setAhead] = useState<EntryView[]>();
  const endings = ahead ?? [...entries.values()].filter(({ kind }) => kind === 'ending');
  if (endings.length < 2) return null;
  const first = Math.max(0, endings.findIndex(({ id }) => id === form.id) - ENDINGS_AROUND);
  const move = async (from: number, to: number): Promise<void> => {
    const order = endings.toSpliced(from, 1).toSpliced(to, 0, endings[from]!);
    setAhead(order);
    const edit: Edit = { do: 'reorder', kind: 'ending', id: endings[from]!.id, before: order[to + 1]?.id ?? null };
    await session.document.applyEdits('Change ending priority', [edit], { origin: 'inspector' });
    setAhead((shown) => (shown === order ? undefined : shown));
  };
  return (
    <Section title="Priority">
      <p className={fieldStyles.hint}>Of several endings that hold in one turn, the first is the one that fires.</p>
      <ol className={styles.links}>
        {endings.slice(first, first + 2 * ENDINGS_AROUND).map(({ key, id, name }, i) => (
          <li key={key}>
            <Grip what={name} index={first + i} count={endings.length} onMove={(to) => move(first + i, to)} />
            <button
              type="button"
              className={styles.link}
              aria-current={id === form.id}
              onClick={() => session.selection.select([key], 'link')}
            >
              <span>{first + i + 1}</span>
              <strong>{name}</strong>
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** Where an item or an NPC starts. That is written in the room, but is looked for here. */
function Placement({ referrers }: { referrers: Referrer[] }): ReactNode {
  const { kind, id, data, change } = useForm();
  const list = entryShape('room').fields.find(
    ({ shape }) =>
      shape.type === 'list' && shape.of.type === 'ref' && shape.of.use === 'places' && shape.of.kind === kind,
  );
  // A door stands on its exits, and what is found in several rooms says so itself.
  if (!list || data.foundIn || referrers.some(({ ref }) => ref.via === 'door')) return null;
  const homes = referrers.filter(({ ref }) => ref.use === 'places');
  const hasCopies = copyCount(data) > 1;
  const home = hasCopies ? undefined : homes[0];
  const leave: Edit[] = home ? [{ do: 'remove', at: addressOf(home) }] : [];
  const label = `Place ${kindWord(kind)}`;
  const moveTo = (room: string, also: Edit[]): void =>
    void change(label, [
      ...also,
      ...leave,
      { do: 'insert', at: { kind: 'room', id: room, path: [list.key] }, value: id },
    ]);
  const shown = hasCopies
    ? `place a copy (${homes.length} placed)`
    : !home
      ? 'out of play'
      : home.entry.kind === 'game'
        ? "the player's hands"
        : home.entry.name;
  return (
    <Section title="Starts in">
      <Picker
        label="Find or create room"
        picksFor={(search) => [
          ...idPicks({ kind: 'room', use: 'names' }, {}, search, moveTo),
          ...(home && !search ? [{ label: 'Out of play', icon: X, run: () => change(label, leave) }] : []),
        ]}
      >
        <button type="button" className={controlStyles.token} aria-label={`Starts in: ${shown}`} data-empty={!home}>
          <KindIcon kind={home?.entry.kind ?? 'room'} size={13} />
          <span>{shown}</span>
          <ChevronDown size={12} />
        </button>
      </Picker>
    </Section>
  );
}

/** How the entry stands to the rest of the world. */
export function EntryContext(): ReactNode {
  const { kind, id } = useForm();
  // This looks through the whole world, so it waits for a pause in typing.
  const entries = useDeferredValue(session.world.use((world) => world.entries));
  const referrers = useMemo(() => referrersOf(entries, [entryKey(kind, id)]), [entries, kind, id]);
  const [most, setMost] = useState(FIRST_LISTED);
  if (kind === 'game') return null;
  return (
    <>
      {kind === 'ending' && <Priority entries={session.world.state.entries} />}
      <Placement referrers={referrers} />
      <Section title="What refers to this">
        {referrers.length === 0 && <p className={fieldStyles.hint}>Nothing does.</p>}
        <ul className={styles.links}>
          {referrers.slice(0, most).map((referrer, i) => (
            <li key={String(i)}>
              <button
                type="button"
                className={styles.link}
                onClick={() => session.selection.reveal(addressOf(referrer), 'link')}
              >
                <KindIcon kind={referrer.entry.kind} />
                <strong>{referrer.entry.name}</strong>
                <span>{referenceInWords(referrer)}</span>
              </button>
            </li>
          ))}
        </ul>
        {referrers.length > most && (
          <Button size="small" variant="ghost" onClick={() => setMost(most + 200)}>
            Show more of {referrers.length}
          </Button>
        )}
      </Section>
    </>
  );
}
