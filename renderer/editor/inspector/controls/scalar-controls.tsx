import { type KeyboardEvent, type ReactElement, useId, useMemo } from 'react';
import { idForName, isMadeUp } from '../../../../shared/edits/fresh-id.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { Kind } from '../../../../shared/format/kinds.ts';
import { type Shape, valueAt } from '../../../../shared/shapes/shape.ts';
import { classes } from '../../../ui/classes.ts';
import { Select, TextArea, TextInput } from '../../../ui/inputs.tsx';
import { toast } from '../../../ui/toast.tsx';
import { renameFault } from '../../entries/rename-entry.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import { defaultIn } from '../form/field-layout.ts';
import fieldStyles from '../form/fields.module.css';
import { type ControlProps, type Form, isWithin, type Suggester, useForm, write } from '../form/form.ts';
import { useTyping } from '../form/use-typing.ts';
import { optionInWords } from '../form/wording.ts';
import { ProseBox } from '../prose/prose-box.tsx';

type Of<Type extends Shape['type']> = Extract<Shape, { type: Type }>;

export function commonProps(form: Form, { label, field, path, fresh }: ControlProps): object {
  const isInvalid = form.problems.some((problem) => problem.severity === 'error' && isWithin(problem.path, path));
  return { 'aria-label': label, 'aria-description': field?.description, 'aria-invalid': isInvalid, autoFocus: fresh };
}

function placeholderOf(form: Form, { field }: ControlProps): string | undefined {
  return field?.absent === 'the id' ? form.id : (field?.default?.toString() ?? field?.absent);
}

const regionsOf: Suggester = (entries) => entries.flatMap(({ region }) => (region as string) ?? []);

function Offered({ id, offer }: { id: string; offer: Suggester }): ReactElement {
  const words = useMemo(
    () => new Set(offer([...session.world.state.entries.values()].map(({ data }) => data))),
    [offer],
  );
  return (
    <datalist id={id}>
      {[...words].map((word) => (
        <option key={word} value={word} />
      ))}
    </datalist>
  );
}

function nameTheId({ kind, id }: Form, name: string): void {
  if (kind === 'game') return;
  const to = idForName(kind, id, name, (each) => session.entries.exists(kind, each));
  if (to) session.outbox.rename(kind, id, to);
}

function goOnToProse(event: KeyboardEvent): void {
  event.preventDefault();
  event.currentTarget.closest('fieldset')?.querySelector('textarea')?.focus();
}

export function TextControl(props: ControlProps): ReactElement {
  const form = useForm();
  const { shape, field, path } = props;
  const stored = String(valueAt(form.data, path) ?? '');
  const isProse = shape.type === 'notes' || (shape.type === 'text' && shape.prose) || /\n./.test(stored);
  // A block of text often ends in a line end, which is no part of what the author typed.
  const ending = /\n*$/.exec(stored)![0];
  const value = stored.slice(0, stored.length - ending.length);
  const listId = useId();
  const typing = useTyping({
    value,
    oneLine: !isProse,
    asTyped: (text) => (text.trim() === '' ? undefined : text.trimEnd()),
    commit(text, merge, isFinal) {
      if (!isFinal) write(form, props, text + ending, [], merge);
      else if (stored !== '') write(form, props, field?.required ? '' : undefined, [], merge);
    },
  });
  const isName = path.length === 1 && field?.absent === 'the id';
  const onBlur = (): void => {
    typing.onBlur();
    if (isName) nameTheId(form, value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    typing.onKeyDown(event);
    if (isName && !isProse && event.key === 'Enter' && !event.nativeEvent.isComposing) goOnToProse(event);
  };
  const shared = {
    ...commonProps(form, props),
    ...typing,
    onBlur,
    onKeyDown,
    placeholder: placeholderOf(form, props),
    // The first thing that a new entry needs is its name.
    'data-pane-focus': (isName && isMadeUp(form.kind, form.id)) || undefined,
  };
  const hasMarks = shape.type === 'text' && shape.placeholders && session.world.state.features.includes('format2');
  if (isProse && hasMarks) return <ProseBox {...shared} className={classes(props.inline && styles.inlineProse)} />;
  if (isProse) return <TextArea {...shared} spellCheck className={classes(props.inline && styles.inlineProse)} />;
  const offer =
    field &&
    (field.key === 'region' ? regionsOf : form.parts.map(({ suggesters }) => suggesters?.[field.key]).find(Boolean));
  return (
    <>
      <TextInput {...shared} spellCheck={shape.type === 'text' && !offer} list={offer ? listId : undefined} />
      {offer && <Offered id={listId} offer={offer} />}
    </>
  );
}

export function numberIn(text: string, { min, max, whole }: Of<'number'>): number | undefined {
  const number = text.trim() === '' ? Number.NaN : Number(text) + 0;
  const fits = number >= min && number <= max && (!whole || Number.isInteger(number));
  return fits && Number.isFinite(number) ? number : undefined;
}

export function needsNumber(label: string, { min, max, whole }: Of<'number'>): string {
  const range = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : '';
  return `${label} needs ${whole ? 'a whole number' : 'a number'}${range}.`;
}

export function NumberControl(props: ControlProps<Of<'number'>>): ReactElement {
  const form = useForm();
  const { shape, field, path, label } = props;
  const value = String(valueAt(form.data, path) ?? '');
  const typing = useTyping({
    value,
    oneLine: true,
    asTyped: (text) => numberIn(text, shape)?.toString(),
    restore: (text, merge) => write(form, props, text === '' ? undefined : Number(text), [], merge),
    commit(text, merge, isFinal) {
      if (!isFinal) write(form, props, Number(text), [], merge);
      else if (text.trim() === '' && !field?.required) write(form, props, undefined, [], merge);
      else toast(needsNumber(label, shape), { tone: 'warning' });
    },
  });
  const isInvalid = typing.value.trim() !== '' && numberIn(typing.value, shape) === undefined;
  return (
    <TextInput
      {...commonProps(form, props)}
      {...typing}
      {...(isInvalid && { 'aria-invalid': true })}
      inputMode={shape.whole ? 'numeric' : 'decimal'}
      placeholder={placeholderOf(form, props)}
      className={props.inline ? styles.inlineNumber : styles.number}
      onFocus={(event) => event.target.select()}
    />
  );
}

/** @param props.asWritten The options are the author's own words. */
export function ChoiceControl(props: ControlProps<Of<'choice'>> & { asWritten?: boolean }): ReactElement {
  const form = useForm();
  const { shape, field, path } = props;
  const value = String(valueAt(form.data, path) ?? field?.default ?? '');
  return (
    <Select
      {...commonProps(form, props)}
      className={props.inline ? styles.inlineChoice : styles.choice}
      value={value}
      onChange={({ target }) => write(form, props, target.value || undefined)}
    >
      {(value === '' || (field?.default === undefined && !field?.required)) && (
        <option value="">{field?.absent ?? 'not set'}</option>
      )}
      {shape.options.map((option) => (
        <option key={option} value={option}>
          {props.asWritten ? option : optionInWords(option)}
        </option>
      ))}
    </Select>
  );
}

export function BooleanControl(props: ControlProps): ReactElement {
  const form = useForm();
  const { field, path } = props;
  const usual = field && defaultIn(valueAt(form.data, path.slice(0, -1)) as Rule | undefined, field);
  return (
    <input
      type="checkbox"
      {...commonProps(form, props)}
      className={styles.checkbox}
      checked={Boolean(valueAt(form.data, path) ?? usual)}
      onChange={({ target }) => write(form, props, target.checked === usual ? undefined : target.checked)}
    />
  );
}

/** The entry's id. Leaving the field, or Enter, renames. */
export function IdControl(props: ControlProps): ReactElement {
  const form = useForm();
  const kind = form.kind as Kind;
  const typing = useTyping({
    value: form.id,
    oneLine: true,
    commit(text) {
      const to = text.trim().normalize('NFC');
      const fault = renameFault(kind, form.id, to);
      if (fault) toast(`${fault} It stays ${form.id}.`, { tone: 'error' });
      else if (to !== form.id) session.outbox.rename(kind, form.id, to);
    },
  });
  const fault = renameFault(kind, form.id, typing.value);
  return (
    <>
      <TextInput
        {...commonProps(form, props)}
        {...typing}
        {...(fault && { 'aria-invalid': true })}
        className={styles.id}
      />
      {typing.value !== form.id && (
        <p className={fieldStyles.hint} role="status" data-severity={fault && 'error'}>
          {fault ?? 'Enter renames it everywhere. Escape keeps the old id.'}
        </p>
      )}
    </>
  );
}
