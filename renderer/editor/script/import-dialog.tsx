import { type ReactElement, type ReactNode, useState } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { CONFLICT_CAUSES, type SheetConflict } from '../../../shared/script/sheet/compare-sheet.ts';
import type { ImportChoices, ImportPlan, Side } from '../../../shared/script/sheet/plan-import.ts';
import type { SheetFault } from '../../../shared/script/sheet/sheet-file.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Difference } from './boxes/difference.tsx';
import styles from './import-dialog.module.css';

const AT_A_TIME = 100;
const SIDES = [
  ['here', 'World'],
  ['sheet', 'Sheet'],
] as const;

function placeOf({ row, key }: Pick<SheetFault, 'row' | 'key'>): ReactNode {
  return (
    row !== undefined && (
      <span className={styles.place}>
        Row {row} <code>{key}</code>
      </span>
    )
  );
}

interface ListProps<T> {
  title: string;
  tone?: 'danger' | 'warning';
  actions?: ReactNode;
  of: readonly T[];
  children(each: T): ReactNode;
}

function List<T>({ title, tone, actions, of, children }: ListProps<T>): ReactNode {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    of.length > 0 && (
      <section className={styles.list} aria-label={title}>
        <header>
          <h3 data-tone={tone}>{title}</h3>
          {actions}
        </header>
        <ul>
          {of.slice(0, most).map((each, i) => (
            <li key={i}>{children(each)}</li>
          ))}
        </ul>
        {of.length > most && (
          <Button size="small" onClick={() => setMost(most + AT_A_TIME)}>
            Show More
          </Button>
        )}
      </section>
    )
  );
}

function Conflict({
  conflict,
  side,
  choose,
}: {
  conflict: SheetConflict;
  side?: Side;
  choose(side: Side): void;
}): ReactElement {
  const { row, cause, was, here } = conflict;
  return (
    <fieldset className={styles.conflict}>
      <legend>
        {placeOf(conflict)} {CONFLICT_CAUSES[cause]}
      </legend>
      {SIDES.map(([value, label]) => (
        <label key={value}>
          <input type="radio" name={`row ${row}`} checked={side === value} onChange={() => choose(value)} />
          <b>{label}</b>
          <Difference className={styles.text} from={(cause === 'changed' && was) || here} to={conflict[value]} />
        </label>
      ))}
    </fieldset>
  );
}

interface ImportDialogProps {
  name: string;
  plan: ImportPlan;
  close(choices: ImportChoices | null): void;
}

export function ImportDialog({ name, plan, close }: ImportDialogProps): ReactElement {
  const { faults, notes } = plan;
  const faulty = new Set(faults.map(({ row }) => row));
  const changes = plan.changes.filter(({ row }) => !faulty.has(row));
  const conflicts = plan.conflicts.filter(({ row }) => !faulty.has(row));
  const [sides, setSides] = useState<Record<number, Side>>({});
  const [skipsFaulty, setSkipsFaulty] = useState(false);
  const canImport = changes.length + conflicts.length > 0 && faults.every(({ row }) => row !== undefined);
  const open = conflicts.filter(({ row }) => !sides[row]).length;
  const count = changes.length + conflicts.filter(({ row }) => sides[row] === 'sheet').length;
  const remark = (fault: SheetFault): ReactNode => (
    <>
      {placeOf(fault)} {fault.message}
    </>
  );
  const chooseAll = SIDES.map(([side, label]) => (
    <Button
      key={side}
      size="small"
      onClick={() => setSides(Object.fromEntries(conflicts.map(({ row }) => [row, side])))}
    >
      All from the {label}
    </Button>
  ));
  return (
    <Dialog
      title={`Import ${name}`}
      description={canImport ? 'Nothing is changed yet. One Undo takes the whole import back.' : 'Nothing was changed.'}
      width={720}
      onClose={() => close(null)}
      actions={
        <>
          {canImport && faults.length > 0 && (
            <label className={styles.skip}>
              <input type="checkbox" checked={skipsFaulty} onChange={({ target }) => setSkipsFaulty(target.checked)} />
              Leave out the faulty rows
            </label>
          )}
          <Button onClick={() => close(null)}>{canImport ? 'Cancel' : 'Close'}</Button>
          {canImport && (
            <Button
              variant="primary"
              data-autofocus={plan.outcome ? true : undefined}
              disabled={open > 0 || (faults.length > 0 && !skipsFaulty)}
              onClick={() => close({ sides, skipsFaulty })}
            >
              {open > 0 ? `${counted(open, 'Conflict')} to Choose` : `Change ${counted(count, 'Text')}`}
            </Button>
          )}
        </>
      }
    >
      <List title={counted(faults.length, 'fault')} tone="danger" of={faults}>
        {remark}
      </List>
      <List
        title={counted(conflicts.length, 'conflict')}
        tone="warning"
        of={conflicts}
        actions={conflicts.length > 1 && chooseAll}
      >
        {(conflict) => (
          <Conflict
            conflict={conflict}
            side={sides[conflict.row]}
            choose={(side) => setSides({ ...sides, [conflict.row]: side })}
          />
        )}
      </List>
      <List title={counted(changes.length, 'edit')} of={changes}>
        {(change) => (
          <>
            {placeOf(change)}
            <Difference isExcerpt className={styles.text} from={change.here} to={change.sheet} />
          </>
        )}
      </List>
      <List title={`${counted(notes.length, 'row')} passed over`} of={notes}>
        {remark}
      </List>
    </Dialog>
  );
}
