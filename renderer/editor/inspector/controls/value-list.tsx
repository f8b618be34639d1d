import { Plus, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { capitalised } from '../../../../shared/common/wording.ts';
import { type ListShape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import styles from '../form/controls.module.css';
import { addressIn, type ControlProps, focusSoon, setting, useForm } from '../form/form.ts';
import { elementWord } from '../form/wording.ts';
import { Control } from './control.tsx';

/** A few numbers or choices in a row: fixed dice, the ways to play. */
export function ValueList({ path, shape: { of }, field, label, fresh }: ControlProps<ListShape>): ReactElement {
  const form = useForm();
  const values = (valueAt(form.data, path) ?? []) as unknown[];
  const word = elementWord(field?.key ?? '');
  const box = useRef<HTMLDivElement>(null);
  const next =
    of.type === 'number' ? Math.max(of.min, 0) : 'options' in of && of.options.find((each) => !values.includes(each));
  return (
    <div ref={box} className={styles.chips}>
      {values.map((_, i) => (
        <span key={String(i)} className={styles.ref}>
          <Control path={[...path, i]} shape={of} label={`${capitalised(word)} ${i + 1}`} inline />
          <IconButton
            label={`Remove ${word} ${i + 1}`}
            size="small"
            icon={X}
            onClick={() => {
              focusSoon(box.current, ':scope > button');
              form.change(`Remove from ${label.toLowerCase()}`, [setting(form, [...path, i], undefined)]);
            }}
          />
        </span>
      ))}
      <Button
        size="small"
        variant="ghost"
        icon={Plus}
        autoFocus={fresh}
        disabled={next === undefined}
        onClick={() => form.change(`Add ${word}`, [{ do: 'insert', at: addressIn(form, path), value: next }])}
      >
        Add {word}
      </Button>
    </div>
  );
}
