import { Split, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { capitalised } from '../../../../shared/common/wording.ts';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { type ListShape, type Shape, valueAt } from '../../../../shared/shapes/shape.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Select, TextInput } from '../../../ui/inputs.tsx';
import controlStyles from '../form/controls.module.css';
import styles from '../form/fields.module.css';
import { addressIn, type ControlProps, focusSoon, setting, useForm, write } from '../form/form.ts';
import { useTyping } from '../form/use-typing.ts';
import { elementWord } from '../form/wording.ts';
import { MappingList } from './mapping-list.tsx';
import { RuleList } from './rules.tsx';
import { TextControl } from './scalar-controls.tsx';

type EitherShape = Extract<Shape, { list: ListShape }>;

/** Aliases and phrases: a line each, and an empty line for the next. */
export function WordList({ path, shape, field, label, fresh }: ControlProps<ListShape>): ReactElement {
  const form = useForm();
  const words = (valueAt(form.data, path) ?? []) as string[];
  const word = elementWord(field?.key ?? '');
  const box = useRef<HTMLDivElement>(null);
  const typing = useTyping({
    value: '',
    oneLine: true,
    commit(text) {
      if (text.trim()) form.change(`Add ${word}`, [{ do: 'insert', at: addressIn(form, path), value: text.trim() }]);
    },
  });
  return (
    <div className={styles.stack} ref={box}>
      {words.map((each, i) => (
        <div key={String(i)} className={styles.line}>
          <TextControl path={[...path, i]} shape={shape.of} label={`${capitalised(word)} ${i + 1}`} />
          <IconButton
            label={`Remove ${word} ${each}`}
            size="small"
            icon={X}
            onClick={() => {
              focusSoon(box.current, ':scope > input');
              form.change(`Remove from ${label.toLowerCase()}`, [setting(form, [...path, i], undefined)]);
            }}
          />
        </div>
      ))}
      <TextInput aria-label={`New ${word}`} placeholder={`New ${word}, then Enter`} autoFocus={fresh} {...typing} />
    </div>
  );
}

/** What a player reads: one text, or variants. */
export function StoryControl(props: ControlProps<EitherShape>): ReactElement {
  const form = useForm();
  const { path, shape, label } = props;
  const value = valueAt(form.data, path) as string | Rule[] | undefined;
  const box = useRef<HTMLDivElement>(null);
  // With one plain variant left, it is a plain text again.
  const editsToRemove = (index: number): Edit[] | undefined => {
    const [left, ...others] = (value as Rule[]).toSpliced(index, 1);
    const isPlain = others.length === 0 && !left?.when;
    return isPlain ? [setting(form, path, left?.text ?? (props.field?.required ? '' : undefined))] : undefined;
  };
  const vary = (): void => {
    focusSoon(box.current, 'li [aria-haspopup=dialog]');
    // Until it has a condition the new variant is the one shown, so it starts as the same text.
    write(form, props, value ? [{ text: value }, { text: value }] : [{}, {}]);
  };
  return (
    <div ref={box} className={Array.isArray(value) ? undefined : styles.story}>
      {Array.isArray(value) ? (
        <MappingList {...props} shape={shape.list} word="variant" editsToRemove={editsToRemove} />
      ) : (
        <>
          <TextControl {...props} shape={shape.scalar} />
          <IconButton label={`Vary ${label.toLowerCase()} by conditions`} size="small" icon={Split} onClick={vary} />
        </>
      )}
    </div>
  );
}

/** Never, always, or while conditions hold. */
export function SwitchControl(props: ControlProps<EitherShape>): ReactElement {
  const form = useForm();
  const value = valueAt(form.data, props.path);
  const [asked, setAsked] = useState(false);
  const mode = Array.isArray(value) || asked ? 'while' : value ? 'always' : 'never';
  return (
    <div className={styles.stack}>
      <Select
        aria-label={props.label}
        className={controlStyles.choice}
        autoFocus={props.fresh}
        value={mode}
        onChange={({ target }) => {
          setAsked(target.value === 'while');
          if (target.value !== 'while') write(form, props, target.value === 'always' || undefined);
        }}
      >
        <option value="never">never</option>
        <option value="always">always</option>
        <option value="while">while…</option>
      </Select>
      {mode === 'while' && <RuleList {...props} fresh={false} shape={props.shape.list} />}
    </div>
  );
}
