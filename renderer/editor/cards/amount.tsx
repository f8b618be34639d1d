import { ChevronDown, Hash, Plus, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { type Amount, amountInWords } from '../../../shared/cards/rules/amounts.ts';
import { BUILT_IN_COUNTERS, builtInIds, type Kind } from '../../../shared/format/kinds.ts';
import { type ListShape, type MappingShape, valueAt } from '../../../shared/shapes/shape.ts';
import { IconButton } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { bestMatches, type Pick, Picker } from '../../ui/picker.tsx';
import { Control } from '../inspector/controls/control.tsx';
import styles from '../inspector/form/controls.module.css';
import { addressIn, type ControlProps, focusSoon, pathMark, setting, useForm, write } from '../inspector/form/form.ts';
import { ProblemNotes } from '../inspector/form/problem-notes.tsx';
import { session } from '../session/session.ts';

type Term = Amount[number];

const inWords = ({ times, card, ...source }: Term): string =>
  source.number === undefined ? amountInWords([source], session.world.nameOf) : 'a number';

/** Each whole value that this world offers. A typed number is offered as it is. */
function sourcePicks(search: string, choose: (term: Term) => void): Pick[] {
  const entries = [...session.world.state.entries.values()];
  const each = (kind: Kind, key: keyof Term, builtIn: readonly string[] = []): { term: Term; kind?: Kind }[] =>
    [...new Set([...entries.flatMap((entry) => (entry.kind === kind ? entry.id : [])), ...builtIn])].map((id) => ({
      term: { [key]: id },
      kind,
    }));
  const offers: { term: Term; kind?: Kind }[] = [
    { term: { number: 1 } },
    ...(['roll', 'round', 'minutes', 'movesLeft'] as const).map((the) => ({ term: { the } })),
    ...each('counter', 'counter', BUILT_IN_COUNTERS),
    ...each('zone', 'cardsIn', builtInIds('zone')),
    ...each('zone', 'valueIn', builtInIds('zone')),
    ...each('card', 'printedOn'),
  ];
  if (/^-?\d{1,9}$/.test(search)) return [{ label: search, icon: Hash, run: () => choose({ number: Number(search) }) }];
  return bestMatches(offers, search, ({ term }) => [inWords(term)]).map(({ term, kind }) => ({
    label: inWords(term),
    icon: kind ? <KindIcon kind={kind} /> : Hash,
    run: () => choose(term),
  }));
}

/** A value in a sentence: usually one number, and else a sum of rolls, counters and cards. */
export function AmountControl(props: ControlProps): ReactElement {
  const form = useForm();
  const { path, label, fresh } = props;
  const { byKey } = (props.shape as ListShape).of as MappingShape;
  const terms = (valueAt(form.data, path) ?? []) as Amount;
  const box = useRef<HTMLSpanElement>(null);
  const change = (at: (string | number)[], value: unknown): void =>
    void form.change(`Change ${label.toLowerCase()}`, [setting(form, [...path, ...at], value)]);
  const add = (value: Term): void => {
    if (terms.length === 0) write(form, props, [value]);
    else form.change(`Add to ${label.toLowerCase()}`, [{ do: 'insert', at: addressIn(form, path), value }]);
  };
  const part = (index: number, key: string, name: string, absent?: string): ReactElement => {
    const field = { ...byKey.get(key)!, absent, required: key === 'number' };
    return <Control path={[...path, index, key]} shape={field.shape} field={field} label={name} inline />;
  };
  const picksFor = (term: Term, index: number, search: string): Pick[] => {
    const { times, ...plain } = term;
    const remove = (): void => {
      focusSoon(box.current, 'button');
      change([index], undefined);
    };
    const tools: Pick[] = [
      times === undefined
        ? { label: 'Multiply it, or take it away', icon: X, run: () => change([index], { ...plain, times: -1 }) }
        : { label: 'Count it once', icon: X, run: () => change([index], plain) },
      ...(terms.length > 1 ? [{ label: 'Remove it from the sum', icon: X, run: remove }] : []),
    ];
    return [
      ...bestMatches(tools, search, (tool) => [tool.label]),
      ...sourcePicks(search, (source) => change([index], { ...source, ...(times !== undefined && { times }) })),
    ];
  };
  return (
    <span ref={box} className={styles.amount} {...pathMark(path)}>
      {terms.map((term, index) => {
        const name = terms.length > 1 ? `${label} ${index + 1}` : label;
        const isNumber = term.number !== undefined;
        return (
          <span key={String(index)} {...pathMark([...path, index])}>
            {index > 0 && '+ '}
            {term.times !== undefined && <>{part(index, 'times', `${name}, times`)} × </>}
            <span className={styles.ref}>
              {isNumber && part(index, 'number', name)}
              <Picker label="Find a value, or type a number" picksFor={(search) => picksFor(term, index, search)}>
                {isNumber ? (
                  <IconButton label={`Another value for ${name.toLowerCase()}`} size="small" icon={ChevronDown} />
                ) : (
                  <button type="button" className={styles.token} aria-label={`${name}: ${inWords(term)}`}>
                    <span>{inWords(term)}</span>
                    <ChevronDown size={12} />
                  </button>
                )}
              </Picker>
            </span>{' '}
            {(term.cardsIn ?? term.valueIn ?? term.card) !== undefined && (
              <>{part(index, 'card', `${name}, card`, 'of any kind')} </>
            )}
            <ProblemNotes path={[...path, index]} takes={() => true} />
          </span>
        );
      })}
      <Picker label="Find a value, or type a number" picksFor={(search) => sourcePicks(search, add)} startsOpen={fresh}>
        {terms.length > 0 ? (
          <IconButton label={`Add a value to ${label.toLowerCase()}`} size="small" icon={Plus} />
        ) : (
          <button type="button" className={styles.token} aria-label={`${label}: choose a value`} data-empty>
            <span>choose a value…</span>
            <ChevronDown size={12} />
          </button>
        )}
      </Picker>
    </span>
  );
}
