import { ArrowRight, ArrowUpRight, CornerLeftUp, History, LogOut, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { Path } from '../../../shared/format/kinds.ts';
import { PREVIOUS_SCENE, STAND_INS } from '../../../shared/format/nouns.ts';
import type { SceneChoice } from '../../../shared/format/schemas/scene.ts';
import type { Lead } from '../../../shared/graph/scene-tree.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import { drawIcon } from '../../ui/icon.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { bestMatches, type Pick, Picker } from '../../ui/picker.tsx';
import { idPicks, SPELT_ALIKE } from '../inspector/form/id-picks.tsx';
import { session } from '../session/session.ts';
import styles from './scene.module.css';
import { focusNode, useWriting } from './writing.ts';

const PLAIN_LEADS = {
  end: { label: 'The scene ends', icon: LogOut },
  back: { label: 'Back to the list above', icon: CornerLeftUp },
  same: { label: 'The same list again', icon: Repeat },
};

/** Shows and changes what follows a choice, or with an empty path, what follows the scene. */
export function LeadButton({ path }: { path: Path }): ReactNode {
  const writing = useWriting();
  const owner = valueAt(writing.form.data, path) as SceneChoice;
  const isOfScene = path.length === 0;
  const lead = writing.tree.leadAt(path);
  const name = session.world.use(({ entries }) =>
    'id' in lead ? entries.get(`${lead.to}:${lead.id}`)?.name : undefined,
  );
  if (lead.to === 'same' && owner.choices?.length) return null;
  const choose = (to: Lead, also?: Edit[]): void => {
    writing.lead(path, isOfScene && to.to === 'end' ? { to: 'same' } : to, also);
    focusNode(path);
  };
  const picksFor = (search: string): Pick[] => {
    const plain = [
      ...(
        ['end', ...(path.length > 2 ? (['back'] as const) : []), ...(isOfScene ? [] : (['same'] as const))] as const
      ).map((to) => ({ ...PLAIN_LEADS[to], run: () => choose({ to }) })),
      { label: 'The scene before', icon: History, run: () => choose({ to: 'scene', id: PREVIOUS_SCENE }) },
    ];
    const named = (writing.tree.enderOf(path) ? (['scene', 'ending'] as const) : (['scene'] as const)).flatMap((kind) =>
      idPicks({ kind, use: 'leads' }, {}, search, (id, also) => choose({ to: kind, id }, also)),
    );
    const rankOf = ({ label, hint }: Pick): number => (hint === SPELT_ALIKE ? 2 : Number(label.startsWith('Create ')));
    return [...bestMatches(plain, search, ({ label }) => [label]), ...named.sort((a, b) => rankOf(a) - rankOf(b))];
  };
  const label = 'id' in lead ? (name ?? STAND_INS.get(lead.id) ?? lead.id) : PLAIN_LEADS[lead.to].label.toLowerCase();
  return (
    <span className={styles.lead} data-to={lead.to}>
      <Picker label="Find what it leads to, or name a new one" picksFor={picksFor}>
        <button
          type="button"
          className={styles.chip}
          tabIndex={isOfScene ? 0 : -1}
          aria-label={`Leads to: ${label}`}
          data-lead
        >
          {lead.to === 'ending' ? (
            <KindIcon kind="ending" size={11} />
          ) : (
            drawIcon('id' in lead ? ArrowRight : PLAIN_LEADS[lead.to].icon, 11)
          )}
          <span>{label}</span>
        </button>
      </Picker>
      {lead.to === 'scene' && name !== undefined && (
        <button
          type="button"
          className={styles.chip}
          tabIndex={-1}
          aria-label={`Open scene ${name}`}
          onClick={() => session.selection.select([`scene:${lead.id}`], 'link')}
        >
          <ArrowUpRight size={11} />
        </button>
      )}
    </span>
  );
}
