import { Command as List } from 'cmdk';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { kindWord } from '../../../../shared/format/kinds.ts';
import { centreOf } from '../../../../shared/graph/layout/rect.ts';
import type { GraphEntry, WireEnd } from '../../../../shared/graph/wires.ts';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import styles from '../../commands/commands.module.css';
import { bestMatches, type Candidate, searchable } from '../../commands/ranking.ts';
import { session } from '../../session/session.ts';

const MOST_SHOWN = 40;
/** Asking whether a wire fits is not free, so a search looks only so far. */
const MOST_TRIED = 600;

interface Question {
  title: string;
  /** The nearest to this are listed first. */
  near: WireEnd;
  fits(end: WireEnd): boolean;
  offersNew?: boolean;
}

type Answer = WireEnd | 'new' | null;
type Target = { entry: GraphEntry; end: WireEnd };

function targetsNear({ key }: WireEnd): Candidate<Target>[] {
  const { board } = session.graphView.state;
  const home = board?.rectOf(key);
  const distance = (entry: GraphEntry): number => {
    const rect = board?.rectOf(entry.key);
    return home && rect ? Math.hypot(centreOf(rect).x - centreOf(home).x, centreOf(rect).y - centreOf(home).y) : 1e9;
  };
  const entries = [...session.graph.nodes.values()]
    .map((entry) => ({ entry, far: distance(entry) }))
    .sort((a, b) => a.far - b.far);
  const nodes = entries.map(({ entry }) => ({
    value: { entry, end: { key: entry.key } },
    texts: [searchable(entry.name), searchable(entry.id)],
    family: entry.kind,
  }));
  const exits = entries.flatMap(({ entry }) =>
    session.graph.wiresIn(entry.key).flatMap(({ sort, exit }) => {
      if (sort !== 'exit') return [];
      return {
        value: { entry, end: { key: entry.key, exit } },
        texts: [searchable(`exit ${exit!.label} ${entry.name} ${entry.id}`)],
      };
    }),
  );
  return [...nodes, ...exits];
}

function TargetPicker({
  title,
  near,
  fits,
  offersNew,
  close,
}: Question & { close(answer: Answer): void }): ReactElement {
  const [input, setInput] = useState('');
  const [candidates] = useState(() => targetsNear(near));
  const found: Target[] = [];
  for (const { value } of bestMatches(candidates, input, MOST_TRIED)) {
    if (fits(value.end) && found.push(value) === MOST_SHOWN) break;
  }
  return (
    <Dialog bare title={title} width={480} onClose={() => close(null)}>
      <List label={title} shouldFilter={false} loop vimBindings={false} className={styles.palette}>
        <List.Input value={input} onValueChange={setInput} placeholder={title} />
        <List.List label="Targets">
          {found.map(({ entry, end }) => {
            const value = JSON.stringify(end);
            return (
              <List.Item key={value} value={value} onSelect={() => close(end)}>
                <KindIcon kind={entry.kind} />
                <span className={styles.label}>{entry.name}</span>{' '}
                <span className={styles.detail}>{end.exit ? `exit ${end.exit.label}` : kindWord(entry.kind)}</span>
              </List.Item>
            );
          })}
          {offersNew && (
            <List.Item value="new" onSelect={() => close('new')}>
              <Plus size={14} />
              <span className={styles.label}>A new node…</span>
            </List.Item>
          )}
        </List.List>
        {found.length === 0 && !offersNew && <p role="status">Nothing that fits has that name.</p>}
      </List>
    </Dialog>
  );
}

/** Asks for the other end of a wire, among those that it can mean something with. */
export function pickTarget(question: Question): Promise<Answer> {
  return showDialog<Answer>((close) => <TargetPicker {...question} close={close} />);
}
