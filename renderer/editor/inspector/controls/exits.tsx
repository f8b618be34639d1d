import { ArrowRight, ChevronDown, ChevronRight, Lock, Plus, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import { sameKey } from '../../../../shared/edits/revising/data-diff.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { Path } from '../../../../shared/format/kinds.ts';
import { COMPASS } from '../../../../shared/format/words.ts';
import { type ListShape, type MappingShape, type Shape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/fields.module.css';
import { addressIn, type ControlProps, focusSoon, isWithin, pathMark, setting, useForm } from '../form/form.ts';
import { ProblemNotes } from '../form/problem-notes.tsx';
import ruleStyles from '../form/rules.module.css';
import { useTyping } from '../form/use-typing.ts';
import { Control } from './control.tsx';
import exitStyles from './exits.module.css';
import { MappingFields } from './mapping-fields.tsx';
import { MappingList } from './mapping-list.tsx';

type RecordShape = Extract<Shape, { type: 'record' }>;

interface ExitProps {
  path: Path;
  shape: ListShape;
  /** It is not written until it leads somewhere or says something. */
  onAbandon?(): void;
  onRemoved(): void;
}

function Exit({ path, shape, onAbandon, onRemoved }: ExitProps): ReactElement {
  const form = useForm();
  const label = path.at(-1) as string;
  const way = shape.of as MappingShape;
  const target = way.fields.find(({ key }) => key === way.shorthand)!;
  const ways = (valueAt(form.data, path) ?? []) as Rule[];
  const hasMore = ways.length > 1 || Object.keys(ways[0] ?? {}).some((key) => key !== target.key);
  const isFaulty = form.problems.some((problem) => isWithin(problem.path, path) && problem.path.at(-1) !== target.key);
  const isMeant = session.selection.use(({ address }) => !!address && isWithin(address.path, path) && hasMore);
  const [unfolded, setUnfolded] = useState<boolean>();
  const open = unfolded ?? (hasMore || isMeant || isFaulty);
  const typing = useTyping({
    value: label,
    oneLine: true,
    commit: (to) =>
      to.trim() !== label && form.change('Relabel exit', [{ do: 'relabel', at: addressIn(form, path), to: to.trim() }]),
  });
  const alternative: Edit = { do: 'insert', at: addressIn(form, path), value: {} };
  return (
    <li className={exitStyles.exit} aria-label={`Exit ${label}`} data-unfinished={!!onAbandon} {...pathMark(path)}>
      <div className={styles.line}>
        <IconButton
          label={`Conditions, text and effects of ${label}`}
          size="small"
          aria-expanded={open}
          icon={open ? ChevronDown : ChevronRight}
          onClick={() => setUnfolded(!open)}
        />
        <TextInput aria-label="Exit label" className={exitStyles.exitLabel} readOnly={!!onAbandon} {...typing} />
        {ways.some(({ when }) => when) ? <Lock size={13} aria-label="Has conditions" /> : <ArrowRight size={13} />}
        <div className={styles.grow}>
          {ways.length > 1 ? (
            <span className={styles.hint}>the first of {ways.length} that holds</span>
          ) : (
            <Control
              path={[...path, 0, target.key]}
              shape={target.shape}
              field={target}
              label="Leads to"
              fresh={!!onAbandon}
            />
          )}
        </div>
        <IconButton
          label={`Remove exit ${label}`}
          size="small"
          icon={X}
          onClick={() => {
            onRemoved();
            if (onAbandon) onAbandon();
            else form.change('Remove exit', [setting(form, path, undefined)]);
          }}
        />
      </div>
      <ProblemNotes path={path} takes={(steps) => !open || (ways.length < 2 && steps[1] === target.key)} />
      {open && (
        <div className={exitStyles.exitMore} onFocusCapture={() => setUnfolded(true)}>
          {ways.length > 1 ? (
            <MappingList path={path} shape={shape} label={label} word="alternative" />
          ) : (
            <MappingFields path={[...path, 0]} shape={way} only={(field) => field !== target}>
              {ways.length > 0 && (
                <button
                  type="button"
                  title="Where it leads when the conditions don't hold."
                  onClick={() => form.change('Add alternative', [alternative])}
                >
                  <Plus size={11} />
                  Alternative
                </button>
              )}
            </MappingFields>
          )}
        </div>
      )}
    </li>
  );
}

export function ExitsControl({ path, shape }: ControlProps<RecordShape>): ReactElement {
  const form = useForm();
  const labels = Object.keys(valueAt(form.data, path) ?? {});
  const [started, setStarted] = useState<string>();
  const box = useRef<HTMLDivElement>(null);
  const isFree = (label: string): boolean => !labels.some((other) => sameKey(shape, other, label));
  if (started !== undefined && !isFree(started)) setStarted(undefined);
  const picksFor = (search: string): Pick[] => {
    const ways = bestMatches([...COMPASS].filter(isFree), search, (way) => [way]);
    const own = search && isFree(search) && !ways.some((way) => sameKey(shape, way, search)) ? [search] : [];
    return [...ways, ...own].map((label) => ({
      label,
      hint: ways.includes(label) ? '' : 'your own words',
      run: () => setStarted(label),
    }));
  };
  return (
    <div ref={box}>
      <ul className={ruleStyles.rules}>
        {[...labels, ...(started === undefined || !isFree(started) ? [] : [started])].map((label, i) => (
          <Exit
            key={`${String(i)} ${labels.length + Number(started !== undefined)}`}
            path={[...path, label]}
            shape={shape.of as ListShape}
            onAbandon={i === labels.length ? () => setStarted(undefined) : undefined}
            onRemoved={() => focusSoon(box.current, ':scope > div > button')}
          />
        ))}
      </ul>
      <div className={styles.addRow}>
        <Picker label="A direction, or your own words" picksFor={picksFor}>
          <Button size="small" variant="ghost" icon={Plus}>
            Add exit
          </Button>
        </Picker>
      </div>
    </div>
  );
}
