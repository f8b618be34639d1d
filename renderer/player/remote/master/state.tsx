import { ChevronDown } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import type { Change } from '../../../../shared/engine/change.ts';
import { word } from '../../../../shared/messages/word.ts';
import {
  countedTo,
  movedTo,
  questPutIn,
  switchLabel,
  toggled,
} from '../../../../shared/playtest/debugger/row-changes.ts';
import type { StateRow } from '../../../../shared/playtest/debugger/state-table.ts';
import { QUEST_STATES } from '../../../../shared/program/variable.ts';
import type { MasterView } from '../../../../shared/table/master-view.ts';
import { Sheet } from '../../controls/sheet.tsx';
import screen from '../../screen.module.css';
import styles from './master.module.css';

/** Says whether the change was made. */
type OnChange = (change: Change, seat?: number) => Promise<boolean>;

interface ControlProps {
  row: StateRow;
  master: MasterView;
  disabled: boolean;
  onChange: OnChange;
}

interface Choice {
  label: string;
  change: Change;
  seat?: number;
}

const MOST_CHOICES = 40;

function choicesFor(row: StateRow, { seats, state, places: { rooms, containers } }: MasterView): Choice[] {
  if (row.edit && 'choices' in row.edit) return row.edit.choices;
  if (row.kind === 'scene')
    return state!.rows.flatMap(({ kind, id }) => (kind === 'starts' ? { label: id, change: { playScene: id } } : []));
  if (row.kind === 'quest')
    return QUEST_STATES.map((state) => ({ label: word(`table.state.quest.${state}`), change: questPutIn(row, state) }));
  const { isLoose } = row;
  return [
    ...(isLoose ? seats : []).flatMap(({ name, outcome }, seat) =>
      outcome ? [] : { label: word('table.state.heldBy', { player: name }), change: movedTo(row, 'held'), seat },
    ),
    ...(row.kind === 'room' ? [] : [{ label: word('table.state.nowhere'), change: movedTo(row, 'nowhere') }]),
    ...rooms.map(({ id, name }) => ({ label: name, change: movedTo(row, { room: id }) })),
    ...containers
      .filter(({ id }) => isLoose && id !== row.id)
      .map(({ id, name }) => ({
        label: word('table.state.inside', { thing: name }),
        change: movedTo(row, { container: id }),
      })),
  ];
}

function Chooser({ row, master, onChange, onClose }: ControlProps & { onClose(): void }): ReactElement {
  const [search, setSearch] = useState('');
  const all = choicesFor(row, master);
  const found = all.filter(({ label }) => label.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <Sheet
      title={
        row.kind === 'quest' || row.kind === 'scene' || row.edit
          ? row.subject
          : word('table.state.move', { thing: row.subject })
      }
      onClose={onClose}
    >
      {all.length > MOST_CHOICES && (
        <div className={screen.field}>
          <input
            aria-label={word('table.state.findChoice')}
            placeholder={word('table.state.findAmong', { count: all.length })}
            value={search}
            onChange={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </div>
      )}
      <div className={screen.chips}>
        {found.slice(0, MOST_CHOICES).map(({ label, change, seat }, i) => (
          <button
            key={String(i)}
            type="button"
            className={screen.chip}
            onClick={() => {
              onClose();
              void onChange(change, seat);
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

function Counter({ row, disabled, onChange }: ControlProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const change = countedTo(row, typed ?? '');
  const set = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!change || (await onChange(change))) setTyped(null);
  };
  return (
    <form onSubmit={set}>
      <input
        type="number"
        aria-label={row.subject}
        disabled={disabled}
        value={typed ?? String(row.value)}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => change || setTyped(null)}
      />
      {change && (
        <button type="submit" className={`${screen.chip} ${screen.main}`}>
          {word('table.state.set')}
        </button>
      )}
    </form>
  );
}

function Control(props: ControlProps): ReactElement {
  const { row, disabled, onChange } = props;
  const [isChoosing, setChoosing] = useState(false);
  if (row.edit ? 'up' in row.edit : row.kind === 'counter') return <Counter {...props} />;
  if (row.kind === 'part' && !row.edit) return <span>{row.words}</span>;
  if (typeof row.value === 'boolean' && !row.edit)
    return (
      <button
        type="button"
        role="switch"
        className={styles.switch}
        aria-label={row.kind === 'property' ? switchLabel(row) : row.subject}
        aria-checked={row.value === true}
        disabled={disabled}
        onClick={() => onChange(toggled(row))}
      />
    );
  return (
    <>
      <button
        type="button"
        className={screen.chip}
        aria-label={`${row.subject}: ${row.words}`}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setChoosing(true)}
      >
        {row.words}
        <ChevronDown size={14} />
      </button>
      {isChoosing && <Chooser {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

interface StateProps {
  master: MasterView;
  isRunning: boolean;
  filter: string;
  onFilter(filter: string): void;
  onChange: OnChange;
}

/** The state as one player has it, with a control for each value. */
export function State({ master, isRunning, filter, onFilter, onChange }: StateProps): ReactElement {
  const { rows = [], leftOut = 0 } = master.state ?? {};
  const { name, outcome } = master.seats[master.seat]!;
  const whyNot = !isRunning ? word('table.state.ended') : outcome && word('table.state.finished', { player: name });
  return (
    <>
      <p>{whyNot || word('table.state.told')}</p>
      <div className={screen.field}>
        <input
          type="search"
          aria-label={word('table.state.filter')}
          placeholder={word('table.state.filter')}
          maxLength={100}
          value={filter}
          onChange={({ currentTarget }) => onFilter(currentTarget.value)}
        />
      </div>
      {[...new Set(rows.map(({ kind }) => kind))].map((kind) => (
        <div key={kind} className={styles.rows}>
          <h2>{word(`table.state.heading.${kind}`)}</h2>
          <ul>
            {rows
              .filter((row) => row.kind === kind)
              .map((row, i) => (
                <li key={`${master.seat} ${row.id} ${i}`}>
                  <div>
                    {row.kind === 'property' ? switchLabel(row) : row.subject}
                    {row.since && (
                      <small>{word('table.state.since', { turn: row.since.turn, cause: row.since.words })}</small>
                    )}
                  </div>
                  <Control row={row} master={master} disabled={!!whyNot} onChange={onChange} />
                </li>
              ))}
          </ul>
        </div>
      ))}
      {leftOut > 0 && <p>{word('table.state.leftOut', { count: leftOut })}</p>}
      {rows.length === 0 && <p>{word('table.state.noMatch')}</p>}
    </>
  );
}
