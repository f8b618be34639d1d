import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import { type EntryKey, kindWord, splitKey } from '../../../shared/format/kinds.ts';
import { confirm } from '../../ui/dialog.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import type { QueryResult } from '../document/reader/queries.ts';
import { session } from '../session/session.ts';
import styles from './entries.module.css';
import { type Referrer, referenceInWords, referrersOf } from './referrers.ts';

const MOST_LISTED = 50;

interface Referring {
  referrers: Referrer[];
  playtests: QueryResult<'playtestsNaming'>;
}

function consequences({ referrers, playtests }: Referring, them: string): string {
  const inEntries =
    referrers.length === 1
      ? `One reference to ${them} is removed too. The entry that holds it stays.`
      : `${referrers.length} references to ${them} are removed too. The entries that hold them stay.`;
  const inPlaytests =
    playtests.length === 1
      ? `A saved playtest loses its lines about ${them}.`
      : `${playtests.length} saved playtests lose their lines about ${them}.`;
  return [referrers.length && inEntries, playtests.length && inPlaytests].filter(Boolean).join(' ');
}

function Referrers({ referrers, playtests }: Referring): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list is scrolled by keyboard.
    <ul className={styles.referrers} aria-label="What refers to it" tabIndex={0}>
      {referrers.slice(0, MOST_LISTED).map((referrer, i) => (
        <li key={String(i)}>
          <KindIcon kind={referrer.entry.kind} />
          <strong>{referrer.entry.name}</strong>
          <span>{referenceInWords(referrer)}</span>
        </li>
      ))}
      {referrers.length > MOST_LISTED && <li>and {referrers.length - MOST_LISTED} more</li>}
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
  const referrers = referrersOf(entries, keys);
  const playtests = await session.world.ask('playtestsNaming', keys);
  const them = keys.length === 1 ? 'it' : 'them';
  const agreed =
    referrers.length + playtests.length === 0 ||
    (await confirm({
      title: `Delete ${what}?`,
      message: consequences({ referrers, playtests }, them),
      details: <Referrers referrers={referrers} playtests={playtests} />,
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
