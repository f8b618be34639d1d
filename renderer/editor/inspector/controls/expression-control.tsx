import type { ReactElement } from 'react';
import { useId, useState } from 'react';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { TextInput } from '../../../ui/inputs.tsx';
import { toast } from '../../../ui/toast.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import type { ControlProps } from '../form/form.ts';
import { useForm, write } from '../form/form.ts';
import { useTyping } from '../form/use-typing.ts';
import { namesAfter } from '../prose/completing.ts';
import { ChoiceControl, commonProps, needsNumber, numberIn } from './scalar-controls.tsx';

/** A test, or an amount that may be worked out. Half of an expression is an error, so all but a plain number waits until the box is left. */
export function ExpressionControl(props: ControlProps): ReactElement {
  const form = useForm();
  const { path, shape, field, label } = props;
  const listId = useId();
  const [hasFocus, setFocus] = useState(false);
  const counter = valueAt(form.data, [...path.slice(0, -1), 'setCounter']);
  const values = session.world.use(
    ({ entries }) => entries.get(`counter:${counter}`)?.data.values as string[] | undefined,
  );
  const value = String(valueAt(form.data, path) ?? '');
  const plainNumber = (text: string): number | undefined =>
    shape.type === 'number' ? numberIn(text, shape) : undefined;
  const typing = useTyping({
    value,
    oneLine: true,
    asTyped: (text) => plainNumber(text)?.toString(),
    restore: (text, merge) => write(form, props, plainNumber(text) ?? (text || undefined), [], merge),
    commit(typed, merge) {
      const text = typed.trim();
      const isNumber = shape.type === 'number' && /^[-+]?[\d.,]+$/.test(text);
      const number = isNumber ? plainNumber(text) : undefined;
      if (isNumber && number === undefined) toast(needsNumber(label, shape), { tone: 'warning' });
      else if (text || !field?.required) write(form, props, number ?? (text || undefined), [], merge);
    },
  });
  const { start, names } = hasFocus ? namesAfter(typing.value, counter) : { start: 0, names: [] };
  if (values?.includes(value))
    return <ChoiceControl {...props} shape={{ type: 'choice', options: values }} asWritten />;
  return (
    <>
      <TextInput
        {...commonProps(form, props)}
        {...typing}
        list={listId}
        title={value}
        spellCheck={false}
        className={styles.expression}
        placeholder={shape.type === 'test' ? 'oil > 2 and lit' : field?.default?.toString()}
        onFocus={({ target }) => {
          setFocus(true);
          if (shape.type === 'number') target.select();
        }}
      />
      <datalist id={listId}>
        {names.map((name) => (
          <option key={name} value={typing.value.slice(0, start) + name} />
        ))}
      </datalist>
    </>
  );
}
