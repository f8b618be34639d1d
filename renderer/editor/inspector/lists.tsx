import { Plus, Split, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import { type ListShape, type MappingShape, type Shape, valueAt } from '../../../shared/format/shape.ts';
import { capitalised } from '../../../shared/wording.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import controlStyles from './controls.module.css';
import styles from './fields.module.css';
import { addressIn, type ControlProps, focusSoon, pathMark, setting, useForm, write } from './form.ts';
import { Grip } from './grip.tsx';
import { MappingFields } from './mapping-fields.tsx';
import { isComplete, startingMapping } from './rule-making.ts';
import { RuleList } from './rules.tsx';
import { TextControl } from './scalar-controls.tsx';
import { Unfinished } from './unfinished.tsx';
import { useTyping } from './use-typing.ts';
import { elementWord } from './wording.ts';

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

interface CardsProps extends ControlProps<ListShape> {
  word?: string;
  editsToRemove?(index: number): Edit[] | undefined;
}

/** Where the first that holds is taken, a last one with no conditions would hide any that came after it. */
function endsInFallback({ fields, byKey }: MappingShape, cards: Rule[]): boolean {
  const when = byKey.get('when');
  const onlyWhenDecides = !!when && !when.absent && !byKey.has('only') && !fields.some(({ required }) => required);
  return onlyWhenDecides && cards.length > 0 && !cards.at(-1)!.when;
}

/** A list of mappings, in an order that matters: stages, reactions, the variants of a text. */
export function Cards({ path, shape, field, fresh, editsToRemove, ...props }: CardsProps): ReactElement {
  const form = useForm();
  const of = shape.of as MappingShape;
  const cards = (valueAt(form.data, path) ?? []) as Rule[];
  const word = props.word ?? elementWord(field?.key ?? '');
  const at = addressIn(form, path);
  const [freshIndex, setFreshIndex] = useState(-1);
  const [started, setStarted] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const add = (value: Rule, also: Edit[] = []): void => {
    const index = cards.length - Number(endsInFallback(of, cards));
    setStarted(false);
    setFreshIndex(index);
    form.change(`Add ${word}`, [...also, { do: 'insert', at, value, index }]);
  };
  const start = startingMapping(of);
  const card = (index: number, isNew: boolean): ReactElement => {
    const name = `${word} ${index + 1}`;
    const remove = (): void => {
      focusSoon(box.current, ':scope > div > button');
      if (isNew) setStarted(false);
      else form.change(`Remove ${word}`, editsToRemove?.(index) ?? [setting(form, [...path, index], undefined)]);
    };
    return (
      <li
        key={String(index)}
        className={styles.card}
        aria-label={capitalised(name)}
        data-unfinished={isNew}
        {...pathMark([...path, index])}
      >
        <div className={styles.cardHead}>
          <Grip
            what={name}
            index={index}
            count={isNew ? 0 : cards.length}
            onMove={(to) => form.change(`Move ${word}`, [{ do: 'move', at, from: index, to }])}
          />
          <span>{capitalised(name)}</span>
          <IconButton label={`Remove ${name}`} size="small" icon={X} onClick={remove} />
        </div>
        <MappingFields
          key={`${cards.length} ${isNew}`}
          path={[...path, index]}
          shape={of}
          only={isNew ? (each) => each.required : undefined}
          fresh={isNew || index === freshIndex}
        />
      </li>
    );
  };
  return (
    <div ref={box} onBlurCapture={() => setFreshIndex(-1)}>
      <ol className={styles.cards}>
        {cards.map((_, index) => card(index, false))}
        {started && (
          <Unfinished path={[...path, cards.length]} shape={of} start={start} onComplete={add}>
            {card(cards.length, true)}
          </Unfinished>
        )}
      </ol>
      <div className={styles.addRow}>
        <Button
          size="small"
          variant="ghost"
          icon={Plus}
          autoFocus={fresh}
          onClick={() => (isComplete(of, start) ? add(start) : setStarted(true))}
        >
          Add {word}
        </Button>
      </div>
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
        <Cards {...props} shape={shape.list} word="variant" editsToRemove={editsToRemove} />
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
