import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { DeletionPreview } from '../../../shared/edits/operations/delete.ts';
import { isWithinPath } from '../../../shared/edits/references/settled-conditions.ts';
import { plainText, type Rule, type Story } from '../../../shared/format/fields.ts';
import { type EntryKey, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import { confirm } from '../../ui/dialog.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import type { QueryResult } from '../document/reader/queries.ts';
import type { EntryView } from '../document/world.ts';
import { session } from '../session/session.ts';
import styles from './entries.module.css';
import { placeInWords, type Referrer, referenceInWords, referrersOf } from './referrers.ts';

const MOST_LISTED = 50;

interface Consequences extends DeletionPreview {
  /** Those that stand in no rule that goes. */
  referrers: Referrer[];
  playtests: QueryResult<'playtestsNaming'>;
}

function inWords({ rules, referrers, playtests, startRoom }: Consequences, them: string): string {
  const staying = rules.filter(({ stays }) => stays).length;
  const sentences: [count: number, one: string, several: string][] = [
    [
      rules.length - staying,
      `One rule can no longer hold or be reached, and goes with ${them}.`,
      `rules can no longer hold or be reached, and go with ${them}.`,
    ],
    [staying, 'One condition can never be met now.', 'conditions can never be met now.'],
    [
      referrers.length,
      `One reference to ${them} is removed from an entry that stays.`,
      `references to ${them} are removed from entries that stay.`,
    ],
    [
      playtests.length,
      `A saved playtest loses its lines about ${them}.`,
      `saved playtests lose their lines about ${them}.`,
    ],
  ];
  return [
    ...sentences.flatMap(([count, one, several]) => (count === 0 ? [] : count === 1 ? one : `${count} ${several}`)),
    ...(startRoom ? [`The game will start in ${startRoom}.`] : []),
  ].join(' ');
}

function ruleInWords(entry: EntryView, { path, stays }: DeletionPreview['rules'][number]): string {
  if (path.length === 0) return `the whole ${kindWord(entry.kind)} goes`;
  const place = placeInWords(entry, path);
  if (stays) return `${place}: can never be met`;
  const { text } = valueAt(entry.data, path) as Rule;
  const words = plainText(text as Story | undefined);
  return `${place}: ${words ? `“${words}”` : path[0] === 'exits' && path.length === 3 ? 'this way' : 'a rule'} goes`;
}

function ConsequenceList({ rules, referrers, playtests }: Consequences): ReactElement {
  const { entries } = session.world.state;
  const rows = [
    ...rules.flatMap((rule) => {
      const entry = entries.get(rule.key);
      return entry ? { entry, words: () => ruleInWords(entry, rule) } : [];
    }),
    ...referrers.map((referrer) => ({ entry: referrer.entry, words: () => referenceInWords(referrer) })),
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list is scrolled by keyboard.
    <ul className={styles.referrers} aria-label="What refers to it" tabIndex={0}>
      {rows.slice(0, MOST_LISTED).map(({ entry, words }, i) => (
        <li key={String(i)}>
          <KindIcon kind={entry.kind} />
          <strong>{entry.name}</strong>
          <span>{words()}</span>
        </li>
      ))}
      {rows.length > MOST_LISTED && <li>and {rows.length - MOST_LISTED} more</li>}
      {playtests.map(({ path, name }) => (
        <li key={path}>
          <FlaskConical aria-hidden size={14} />
          <strong>{name}</strong>
          <span>{path}</span>
        </li>
      ))}
    </ul>
  );
}

/**
 * Deletes entries. Where others refer to them, it says so first.
 * @param before Edits that are made first, in the same undo step.
 */
export async function deleteEntries(chosen: readonly EntryKey[], before: Edit[] = []): Promise<boolean> {
  await session.document.editsSettled();
  await session.world.caughtUp();
  const { entries } = session.world.state;
  const keys = chosen.filter((key) => key !== 'game:game' && entries.has(key));
  const [first] = keys;
  if (!first) return false;
  const what = keys.length === 1 ? `${kindWord(splitKey(first).kind)} ${splitKey(first).id}` : `${keys.length} entries`;
  const preview = await session.world.ask('previewDeletion', keys);
  const going = preview.rules.filter(({ path }) => path.length === 0).map(({ key }) => key);
  const all = referrersOf(entries, [...keys, ...going]);
  const referrers = all.filter(
    ({ entry, ref }) => !preview.rules.some(({ key, path }) => key === entry.key && isWithinPath(ref.path, path)),
  );
  const playtests = await session.world.ask('playtestsNaming', [...keys, ...going]);
  const consequences = { ...preview, referrers, playtests };
  const them = keys.length === 1 ? 'it' : 'them';
  const agreed =
    all.length + going.length + playtests.length === 0 ||
    (await confirm({
      title: `Delete ${what}?`,
      message: inWords(consequences, them),
      details: <ConsequenceList {...consequences} />,
      confirmLabel: 'Delete',
      danger: true,
    }));
  if (
    !agreed ||
    'refusal' in (await session.document.applyEdits(`Delete ${what}`, [...before, { do: 'delete', keys }]))
  )
    return false;
  const selected = session.selection.state.keys;
  const left = selected.filter((key) => !keys.includes(key));
  if (left.length < selected.length) session.selection.select(left, 'entries');
  return true;
}
