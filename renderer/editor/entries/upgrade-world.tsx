import type { Edit } from '../../../shared/edits/edit.ts';
import { WORLD_FORMAT } from '../../../shared/format/formats.ts';
import { confirm, oneAtATime } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import styles from './entries.module.css';
/** Says what will play differently, and upgrades if the author agrees. It is one step of undo. */
export const upgradeWorld = oneAtATime(async (): Promise<void> => {
  const edits: Edit[] = [{ do: 'upgrade' }];
  await session.document.editsSettled();
  const plan = await session.world.plan(edits);
  if ('refusal' in plan) return void toast(plan.refusal, { tone: 'error' });
  const agreed = await confirm({
    title: `Upgrade to format ${WORLD_FORMAT}?`,
    message: 'It brings doors, bags, clothes, more verbs, expressions and people who move. This will change:',
    details: (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list is scrolled by keyboard.
      <ul className={styles.notices} aria-label="What will change" tabIndex={0}>
        {plan.notices.map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
      </ul>
    ),
    confirmLabel: 'Upgrade',
  });
  if (!agreed) return;
  const done = await session.document.applyEdits(`Upgrade to format ${WORLD_FORMAT}`, edits, { isQuiet: true });
  if (!('refusal' in done)) toast(`The world has format ${WORLD_FORMAT} now. Undo takes that back.`);
});
