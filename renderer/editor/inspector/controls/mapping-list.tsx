import { ChevronDown, ChevronRight, Plus, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { capitalised } from '../../../../shared/common/wording.ts';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { type ListShape, type MappingShape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { usePages } from '../../../ui/pages.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/fields.module.css';
import { addressIn, type ControlProps, focusSoon, isWithin, pathMark, setting, useForm } from '../form/form.ts';
import { Grip } from '../form/grip.tsx';
import { ProblemNotes } from '../form/problem-notes.tsx';
import { isComplete, startingMapping } from '../form/rule-making.ts';
import { Unfinished } from '../form/unfinished.tsx';
import { cardInWords, elementWord } from '../form/wording.ts';
import { CARD_SENTENCES } from './card-sentences.tsx';
import { MappingFields } from './mapping-fields.tsx';

/** A longer list opens with each card folded to one line. */
const MOST_UNFOLDED = 3;

interface MappingListProps extends ControlProps<ListShape> {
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
export function MappingList({ path, shape, field, fresh, editsToRemove, ...props }: MappingListProps): ReactElement {
  const form = useForm();
  const of = shape.of as MappingShape;
  const cards = (valueAt(form.data, path) ?? []) as Rule[];
  const word = props.word ?? elementWord(field?.key ?? '');
  const at = addressIn(form, path);
  const [freshIndex, setFreshIndex] = useState(-1);
  const [started, setStarted] = useState(false);
  const [unfolded, setUnfolded] = useState<(boolean | undefined)[]>([]);
  const [startsFolded] = useState(cards.length > MOST_UNFOLDED);
  const meant = session.selection.use(({ address }) =>
    address && isWithin(address.path, path) ? address.path[path.length] : undefined,
  );
  const { indexes, pager } = usePages(
    cards.length,
    freshIndex >= 0 ? freshIndex : typeof meant === 'number' ? meant : -1,
  );
  const refold = (change: (states: (boolean | undefined)[]) => (boolean | undefined)[]): void =>
    setUnfolded(change(cards.map((_, index) => unfolded[index])));
  const box = useRef<HTMLDivElement>(null);
  const add = (value: Rule, also: Edit[] = []): void => {
    const index = cards.length - Number(endsInFallback(of, cards));
    setStarted(false);
    setFreshIndex(index);
    refold((states) => states.toSpliced(index, 0, true));
    form.change(`Add ${word}`, [...also, { do: 'insert', at, value, index }]);
  };
  const said = CARD_SENTENCES[field?.key ?? ''];
  const start = said?.start ?? startingMapping(of);
  const begin = (): void => (isComplete(of, start) ? add(start) : setStarted(true));
  // A list that was just asked for is wanted for its first card.
  const wantsFirst = useRef(!!fresh && cards.length === 0);
  useEffect(() => {
    if (!wantsFirst.current) return;
    wantsFirst.current = false;
    begin();
  });
  const card = (index: number, isNew: boolean): ReactElement => {
    const name = `${word} ${index + 1}`;
    const isFaulty = form.problems.some((problem) => isWithin(problem.path, [...path, index]));
    const isOpen = isNew || (unfolded[index] ?? (!startsFolded || isFaulty || meant === index));
    const setOpen = (open: boolean): void => refold((states) => states.map((each, i) => (i === index ? open : each)));
    const move = (to: number): void => {
      refold((states) => states.toSpliced(index, 1).toSpliced(to, 0, states[index]));
      form.change(`Move ${word}`, [{ do: 'move', at, from: index, to }]);
    };
    const remove = (): void => {
      refold((states) => states.toSpliced(index, 1));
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
        // A card that is being worked in stays open, also once its problem is mended.
        onFocusCapture={() => isOpen && !isNew && unfolded[index] === undefined && setOpen(true)}
        {...pathMark([...path, index])}
      >
        <div className={styles.cardHead}>
          <Grip what={name} index={index} count={isNew ? 0 : cards.length} onMove={move} />
          <button
            type="button"
            className={styles.cardTitle}
            aria-expanded={isOpen}
            disabled={isNew}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown size={13} /> : <ChevronRight size={13} />}
            {capitalised(name)}
            {!isOpen && <small>{cardInWords(of, cards[index]!, session.world.nameOf)}</small>}
          </button>
          <IconButton label={`Remove ${name}`} size="small" icon={X} onClick={remove} />
        </div>
        {isOpen && said && (
          <div className={styles.cardSentence}>
            <said.Sentence path={[...path, index]} shape={of} fresh={isNew || (index === freshIndex && !!said.start)} />
            {said.keys.map((key) => (
              <ProblemNotes key={key} path={[...path, index, key]} takes={() => true} />
            ))}
          </div>
        )}
        {isOpen && (
          <MappingFields
            key={`${cards.length} ${isNew}`}
            path={[...path, index]}
            shape={of}
            only={(each) => (!isNew || each.required) && !said?.keys.includes(each.key)}
            fresh={isNew || (index === freshIndex && !said?.start)}
          />
        )}
      </li>
    );
  };
  return (
    <div ref={box} onBlurCapture={() => setFreshIndex(-1)}>
      {pager}
      <ol className={styles.cards}>
        {indexes.map((index) => card(index, false))}
        {started && (
          <Unfinished path={[...path, cards.length]} shape={of} start={start} onComplete={add}>
            {card(cards.length, true)}
          </Unfinished>
        )}
      </ol>
      <div className={styles.addRow}>
        <Button size="small" variant="ghost" icon={Plus} autoFocus={fresh} onClick={begin}>
          Add {word}
        </Button>
      </div>
    </div>
  );
}
