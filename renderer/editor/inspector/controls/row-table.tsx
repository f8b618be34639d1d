import { Plus, X } from 'lucide-react';
import { type CSSProperties, type ReactElement, useRef } from 'react';
import { capitalised } from '../../../../shared/common/wording.ts';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { RefInfo, Rule } from '../../../../shared/format/fields.ts';
import { kindWord } from '../../../../shared/format/kinds.ts';
import { type Field, type ListShape, type MappingShape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { type Pick, Picker } from '../../../ui/picker.tsx';
import { Tooltip } from '../../../ui/tooltip.tsx';
import styles from '../form/controls.module.css';
import { columnsOf, sharesOf } from '../form/field-layout.ts';
import fieldStyles from '../form/fields.module.css';
import { addressIn, type ControlProps, focusSoon, pathMark, setting, useForm } from '../form/form.ts';
import { Grip } from '../form/grip.tsx';
import { idPicks } from '../form/id-picks.tsx';
import { ProblemNotes } from '../form/problem-notes.tsx';
import ruleStyles from '../form/rules.module.css';
import { labelOf } from '../form/wording.ts';
import { Control } from './control.tsx';
import { MappingFields } from './mapping-fields.tsx';
import table from './row-table.module.css';

/** A list of ids with a few numbers each, a line for each: a loot table, an encounter's monsters. */
export function RowTable({ path, shape, field, label, fresh }: ControlProps<ListShape>): ReactElement {
  const form = useForm();
  const of = shape.of as MappingShape;
  const [head, ...cells] = columnsOf(of) as [Field, ...Field[]];
  const isBelow = (each: Field): boolean => each !== head && !cells.includes(each);
  const named = head.shape as RefInfo;
  const word = kindWord(named.kind);
  const stored = valueAt(form.data, path) as Rule[] | undefined;
  const rows = stored ?? [];
  const shares = sharesOf(of, rows);
  const at = addressIn(form, path);
  const box = useRef<HTMLDivElement>(null);
  const add = (value: Rule, also: Edit[] = []): void =>
    void form.change(`Add to ${label.toLowerCase()}`, [...also, { do: 'insert', at, value }]);
  const picksFor = (search: string): Pick[] => [
    ...idPicks(named, {}, search, (id, also) => add({ [head.key]: id }, also)),
    ...(head.required || search
      ? []
      : [{ label: capitalised(head.absent ?? `no ${word}`), icon: X, run: () => add({}) }]),
  ];
  const widths = cells.map((cell) => (cell.shape.type === 'choice' ? '60px' : '40px'));
  const columns = ['16px minmax(0, 1fr)', ...widths, shares ? '30px' : '', '22px'].join(' ');
  return (
    <div ref={box} style={{ '--columns': columns } as CSSProperties}>
      {rows.length > 0 && (
        <div className={table.heads} aria-hidden>
          {cells.map(({ key, description }) => (
            <Tooltip key={key} tip={description}>
              <span>{labelOf(key)}</span>
            </Tooltip>
          ))}
        </div>
      )}
      <ol className={ruleStyles.rules}>
        {rows.map((row, index) => {
          const name = `${label.toLowerCase()} ${index + 1}`;
          const cell = (each: Field): ReactElement => (
            <span key={each.key} className={table.cell} {...pathMark([...path, index, each.key])}>
              <Control
                path={[...path, index, each.key]}
                shape={each.shape}
                field={each === head ? each : { ...each, absent: '–' }}
                label={labelOf(each.key)}
                inline
              />
            </span>
          );
          return (
            <li key={String(index)} aria-label={capitalised(name)} {...pathMark([...path, index])}>
              <div className={table.row}>
                <Grip
                  what={name}
                  index={index}
                  count={rows.length}
                  onMove={(to) => form.change(`Move ${word}`, [{ do: 'move', at, from: index, to }])}
                />
                {[head, ...cells].map(cell)}
                {shares && (
                  <span className={table.share} title="Its share of all the weights">
                    {shares[index]}%
                  </span>
                )}
                <IconButton
                  label={`Remove ${name}`}
                  size="small"
                  icon={X}
                  onClick={() => {
                    focusSoon(box.current, ':scope > div > button');
                    form.change(`Remove from ${label.toLowerCase()}`, [setting(form, [...path, index], undefined)]);
                  }}
                />
              </div>
              <ProblemNotes
                path={[...path, index]}
                takes={([key]) => !of.fields.some((each) => each.key === key && isBelow(each))}
              />
              {of.fields.some(isBelow) && (
                <div className={table.below}>
                  <MappingFields
                    key={String(row[head.key])}
                    path={[...path, index]}
                    shape={of}
                    only={isBelow}
                    isInRow
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className={fieldStyles.addRow}>
        <Picker label={`Find or create ${word}`} picksFor={picksFor} startsOpen={fresh}>
          <Button size="small" variant="ghost" icon={Plus}>
            Add {word}
          </Button>
        </Picker>
        {rows.length === 0 && field?.absent && (
          <label className={table.none}>
            <input
              type="checkbox"
              className={styles.checkbox}
              checked={!stored}
              onChange={() =>
                form.change(`Change ${label.toLowerCase()}`, [setting(form, path, stored ? undefined : [])])
              }
            />
            {capitalised(field.absent)}
          </label>
        )}
      </div>
    </div>
  );
}
