import { Ellipsis, Plus, X } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { capitalised } from '../../../../shared/common/wording.ts';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { entryKey, type Path } from '../../../../shared/format/kinds.ts';
import { isOffered } from '../../../../shared/format/parts.ts';
import { offeredRules, type RuleFamily, type RuleKind, ruleKinds } from '../../../../shared/rules/kinds/catalogue.ts';
import { BOUNDS_SENTENCE, hasBounds } from '../../../../shared/rules/kinds/conditions/bounds.ts';
import { describeRule } from '../../../../shared/shapes/describe-rule.ts';
import { type Field, type ListShape, ruleShape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { Menu, type MenuItem } from '../../../ui/menu.tsx';
import { usePages } from '../../../ui/pages.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { session } from '../../session/session.ts';
import { isAmount } from '../form/field-layout.ts';
import fieldStyles from '../form/fields.module.css';
import { addressIn, type ControlProps, focusSoon, pathMark, setting, useForm } from '../form/form.ts';
import { Grip } from '../form/grip.tsx';
import { ProblemNotes } from '../form/problem-notes.tsx';
import {
  canDoWithout,
  isComplete,
  type Phrase,
  phrasesOf,
  recast,
  rivalOf,
  startingMapping,
  valueToSet,
} from '../form/rule-making.ts';
import styles from '../form/rules.module.css';
import { Unfinished } from '../form/unfinished.tsx';
import { labelOf } from '../form/wording.ts';
import { Control } from './control.tsx';

interface RowProps {
  family: RuleFamily;
  path: Path;
  grip?: ReactNode;
  fresh?: boolean;
  unfinished?: boolean;
  onRemove(): void;
}

/** These can't ask what is in reach, because reach depends on them. */
const DECIDE_REACH: unknown[] = ['dark', 'openWhen'];

function kindsAt(family: RuleFamily, path: Path): readonly RuleKind[] {
  return offeredRules(family, session.world.state.features).filter(
    ({ key }) => key !== 'inReach' || !DECIDE_REACH.includes(path[0]),
  );
}

function isBlock({ shape }: Field): boolean {
  return (shape.type === 'list' && !isAmount(shape)) || shape.type === 'story';
}

function RuleRow({ family, path, grip, fresh, unfinished, onRemove }: RowProps): ReactElement {
  const form = useForm();
  const rule = valueAt(form.data, path) as Rule;
  const kind = ruleKinds[family].of(rule);
  const [opened, setOpened] = useState<string>();
  const shape = kind && ruleShape(kind);
  const features = session.world.use((world) => world.features);
  const phrases = (kind ? phrasesOf(kind) : []).filter(
    ({ optional }) => !optional || optional.key in rule || isOffered(optional, features),
  );
  const lacking = shape?.fields.find(
    ({ key, required, shape }) =>
      required && (isAmount(shape) ? !(rule[key] as unknown[] | undefined)?.length : rule[key] === undefined),
  );
  // A count with no bounds means "at least 1", and its sentence would else stop at "is".
  const isBareCount =
    !!kind?.sentence.includes(`is${BOUNDS_SENTENCE}`) && !hasBounds(rule) && !shape!.check?.(rule).length;
  const isShown = ({ optional }: Phrase): boolean => {
    if (!optional || rule[optional.key] !== undefined || opened === optional.key) return true;
    if (isBareCount && optional.key === 'atLeast') return true;
    // A comparison offers all its bounds until it has one.
    if (isAmount(optional.shape)) return !!shape!.check?.(rule).length;
    if (optional.shape.type === 'list') return optional === shape!.fields.find((field) => !field.required);
    const namesNothingElse = !shape!.fields.some((field) => field.required && field.shape.type === 'ref');
    return (optional.shape.type === 'ref' && namesNothingElse) || !!shape!.check?.(rule).length;
  };
  const next = unfinished
    ? (lacking ?? shape?.fields.find(isBlock))
    : fresh
      ? shape?.fields.find(({ shape }) => shape.type === 'story')
      : undefined;

  const control = (field: Field): ReactElement => {
    const { key } = field;
    const editsFor = (value: unknown): Edit[] => {
      if (value === undefined && !canDoWithout(shape!, rule, key)) return [];
      const rival = rivalOf(shape!, rule, key, value);
      const counter = (id: unknown): Rule | undefined => session.world.state.entries.get(`counter:${id}`)?.data;
      const to = key === 'setCounter' ? valueToSet(rule, counter(value), counter(rule[key])) : undefined;
      return [
        setting(form, [...path, key], value),
        ...(rival ? [setting(form, [...path, rival], undefined)] : []),
        ...(to === undefined ? [] : [setting(form, [...path, 'to'], to)]),
      ];
    };
    const isFresh = field === next || opened === key;
    const props = {
      path: [...path, key],
      shape: field.shape,
      field: isBareCount && key === 'atLeast' ? { ...field, absent: '1' } : field,
      label: labelOf(key),
      editsFor,
      fresh: isFresh,
    };
    // The next empty field opens by itself once the one before it is filled.
    const drawn = <Control key={`${key} ${unfinished && isFresh}`} {...props} inline />;
    return isBlock(field) ? <div className={styles.nested}>{drawn}</div> : drawn;
  };

  const menu = (): MenuItem[] => {
    if (!kind || !shape) return [];
    const replace = (label: string, value: Rule): void => void form.change(label, [setting(form, path, value)]);
    const { entries } = session.world.state;
    const optional = phrases.flatMap((phrase): MenuItem[] => {
      const key = phrase.optional?.key;
      if (key === undefined) return [];
      const words = `"${phrase.pieces.map((piece) => (typeof piece === 'string' ? piece : '…')).join(' ')}"`;
      if (!isShown(phrase)) return [{ label: `Add ${words}`, run: () => setOpened(key) }];
      if (rule[key] === undefined || !canDoWithout(shape, rule, key)) return [];
      const run = (): void => {
        setOpened(undefined);
        form.change(`Change ${family}`, [setting(form, [...path, key], undefined)]);
      };
      return [{ label: `Remove ${words}`, run }];
    });
    const others = kindsAt(family, path).flatMap((other): MenuItem[] => {
      const value = recast(rule, kind, other);
      const { shape: head } = ruleShape(other).fields.find(({ key }) => key === other.key)!;
      const target = head.type === 'ref' ? entries.get(entryKey(head.kind, String(rule[kind.key]))) : undefined;
      if (!value || (head.type === 'ref' && target && head.misfit?.(target.data, value, session.world.facts)))
        return [];
      return [{ label: other.title, run: () => replace(`Change ${family}`, value) }];
    });
    const targets = shape.fields.flatMap((field): MenuItem[] => {
      const target = field.shape.type === 'ref' && entries.get(entryKey(field.shape.kind, String(rule[field.key])));
      return target
        ? [
            {
              label: `Go to ${target.name}`,
              icon: <KindIcon kind={target.kind} />,
              run: () => session.selection.select([target.key], 'link'),
            },
          ]
        : [];
    });
    const index = path.at(-1) as number;
    const copy: Edit = { do: 'insert', at: addressIn(form, path.slice(0, -1)), value: rule, index: index + 1 };
    return [
      ...optional,
      ...(others.length ? [{ label: 'Change to', items: others }] : []),
      ...(family === 'condition' && kind.key !== 'not'
        ? [{ label: 'Negate', run: () => replace('Negate condition', { not: [rule] }) }]
        : []),
      { label: 'Duplicate', run: () => form.change(`Duplicate ${family}`, [copy]) },
      ...(targets.length ? ['separator' as const, ...targets] : []),
    ];
  };

  const name = unfinished ? `New ${family}` : capitalised(describeRule(family, rule, { headOnly: true }));
  return (
    <li className={styles.rule} aria-label={name} data-unfinished={unfinished} {...pathMark(path)}>
      {grip ?? <span className={styles.grip} />}
      <div className={styles.sentence} data-sentence>
        <span className={styles.tools}>
          {kind && !unfinished && (
            <Menu items={menu} align="end">
              <IconButton label={`More for this ${family}`} size="small" icon={Ellipsis} />
            </Menu>
          )}
          <IconButton label={`Remove this ${family}`} size="small" icon={X} onClick={onRemove} />
        </span>
        {!kind && <em>This {family} can't be read.</em>}
        {phrases.map(
          (phrase, i) =>
            isShown(phrase) && (
              <Fragment key={`${kind!.key} ${String(i)}`}>
                {unfinished && phrase.optional && isAmount(phrase.optional.shape) && <br />}
                {phrase.pieces.map((piece, n) => (
                  <Fragment key={String(n)}>{typeof piece === 'string' ? piece : control(piece)} </Fragment>
                ))}
              </Fragment>
            ),
        )}
        {unfinished && <p className={fieldStyles.hint}>It is added once it is complete.</p>}
        <ProblemNotes path={path} takes={([key, ...rest]) => rest.length === 0 || !Array.isArray(rule[key!])} />
      </div>
    </li>
  );
}

function iconOf(kind: RuleKind): ReactElement {
  const named = ruleShape(kind).fields.find(({ shape }) => shape.type === 'ref')?.shape;
  return named?.type === 'ref' ? <KindIcon kind={named.kind} /> : <span className={styles.noIcon} />;
}

/** Conditions or effects, each a sentence. */
export function RuleList({ path, shape, label, field, fresh, inline }: ControlProps<ListShape>): ReactElement {
  const form = useForm();
  const family = shape.of.type as RuleFamily;
  const stored = valueAt(form.data, path);
  const rules = (Array.isArray(stored) ? stored : []) as Rule[];
  const [started, setStarted] = useState<{ kind: RuleKind; nonce: number }>();
  const [freshIndex, setFreshIndex] = useState(-1);
  const box = useRef<HTMLDivElement>(null);
  const at = addressIn(form, path);
  const { indexes, pager } = usePages(rules.length, freshIndex);
  const focusAdd = (): void => focusSoon(box.current, ':scope > div > button');
  const add = (value: Rule, also: Edit[] = []): void => {
    setStarted(undefined);
    form.change(`Add ${family}`, [...also, { do: 'insert', at, value }]);
  };
  const picksFor = (search: string): Pick[] =>
    bestMatches(kindsAt(family, path), search, ({ title, key }) => [key, title]).map((kind) => ({
      label: kind.title,
      hint: kind.key,
      icon: iconOf(kind),
      run() {
        const start = startingMapping(ruleShape(kind));
        if (!isComplete(ruleShape(kind), start)) return setStarted({ kind, nonce: (started?.nonce ?? 0) + 1 });
        setFreshIndex(rules.length);
        add(start);
      },
    }));
  return (
    <div ref={box} onBlurCapture={() => setFreshIndex(-1)} {...(inline && { role: 'group', 'aria-label': label })}>
      {pager}
      <ol className={styles.rules}>
        {indexes.map((index) => (
          <RuleRow
            key={String(index)}
            family={family}
            path={[...path, index]}
            fresh={index === freshIndex}
            grip={
              <Grip
                what={`${family} ${index + 1}`}
                index={index}
                count={rules.length}
                onMove={(to) => form.change(`Move ${family}`, [{ do: 'move', at, from: index, to }])}
              />
            }
            onRemove={() => {
              focusAdd();
              form.change(`Remove ${family}`, [setting(form, [...path, index], undefined)]);
            }}
          />
        ))}
        {started && (
          <Unfinished
            key={started.nonce}
            path={[...path, rules.length]}
            shape={ruleShape(started.kind)}
            start={startingMapping(ruleShape(started.kind))}
            onComplete={(value, also) => {
              focusAdd();
              add(value, also);
            }}
          >
            <RuleRow
              family={family}
              path={[...path, rules.length]}
              unfinished
              onRemove={() => {
                focusAdd();
                setStarted(undefined);
              }}
            />
          </Unfinished>
        )}
      </ol>
      <div className={fieldStyles.addRow}>
        <Picker label={`Find a kind of ${family}`} picksFor={picksFor} startsOpen={fresh}>
          <Button size="small" variant="ghost" icon={Plus}>
            Add {family}
          </Button>
        </Picker>
        {stored === undefined && !started && field?.absent && (
          <span className={fieldStyles.hint}>With none: {field.absent}</span>
        )}
      </div>
    </div>
  );
}
