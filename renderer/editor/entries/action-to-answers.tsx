import { MessageSquareReply } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AnswersPreview } from '../../../shared/edits/operations/action-to-answers.ts';
import { type EntryKey, splitKey } from '../../../shared/format/kinds.ts';
import { isOpenAction } from '../../../shared/format/nouns.ts';
import { choose, oneAtATime } from '../../ui/dialog.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import styles from './entries.module.css';
import type { EntryActions } from './entry-actions.ts';

export const TO_ANSWERS = { label: 'Turn into Answers to Verbs…', icon: MessageSquareReply };

export function mayBecomeAnswers(key: EntryKey | undefined): boolean {
  const entry = key && session.world.state.entries.get(key);
  return entry?.kind === 'action' && session.world.facts.format > 1 && !isOpenAction(entry.data);
}

function Preview({ answers, notices, rest }: AnswersPreview): ReactElement {
  const nameOf = (key: EntryKey): string | undefined => session.world.state.entries.get(key)?.name;
  return (
    <>
      <ul className={styles.referrers} aria-label="The answers">
        {answers.map(({ owner, verbs, other }) => (
          <li key={`${owner} ${other}`}>
            <KindIcon kind={splitKey(owner).kind} />
            <strong>{nameOf(owner)}</strong>
            <span>
              {verbs.join(', ')}
              {other && `; with ${nameOf(other)}`}
            </span>
          </li>
        ))}
      </ul>
      {notices.length + rest.length > 0 && (
        <ul className={styles.notices} aria-label="What will change">
          {[...notices, ...rest].map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Says what an action will become, and makes it so if the author agrees. It is one step of undo. */
export const turnIntoAnswers = oneAtATime(async (key: EntryKey): Promise<void> => {
  const { id } = splitKey(key);
  await session.document.editsSettled();
  const preview = await session.world.ask('previewAnswers', id);
  if ('refusal' in preview) return void toast(preview.refusal, { tone: 'warning' });
  const choice = await choose({
    title: `Turn ${id} into answers?`,
    message: 'These things get its conditions, text and effects, and answer each verb with all its synonyms.',
    details: <Preview {...preview} />,
    choices:
      preview.rest.length > 0
        ? [
            { value: 'drop', label: 'Drop the Rest' },
            { value: 'keep', label: 'Keep the Action for the Rest', variant: 'primary' },
          ]
        : [{ value: 'drop', label: 'Turn into Answers', variant: 'primary' }],
  });
  if (!choice) return;
  const plan = await session.document.applyEdits('Turn action into answers', [
    { do: 'actionToAnswers', id, dropsRest: choice === 'drop' },
  ]);
  if (!('refusal' in plan))
    session.selection.reveal({ ...splitKey(preview.answers[0]!.owner), path: ['on', 0] }, 'link');
});

export const answerActionsFor: EntryActions = (key) =>
  mayBecomeAnswers(key) ? [{ ...TO_ANSWERS, run: () => turnIntoAnswers(key) }] : [];
