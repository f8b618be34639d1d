import { ArrowUpRight, ChevronDown, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import type { RefInfo, Rule } from '../../../../shared/format/fields.ts';
import { entryKey, type Kind, kindWord } from '../../../../shared/format/kinds.ts';
import { canName, STAND_INS } from '../../../../shared/format/nouns.ts';
import { type ListShape, type Shape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import { addressIn, type ControlProps, focusSoon, isWithin, pathMark, setting, useForm, write } from '../form/form.ts';
import { idPicks, nounPicks } from '../form/id-picks.tsx';
import { commandPicks, verbPicks } from '../form/verb-picks.ts';
import { elementWord } from '../form/wording.ts';

function useName(kind: Kind, id: string | undefined): string | undefined {
  return session.world.use(({ entries }) => (id === undefined ? undefined : entries.get(entryKey(kind, id))?.name));
}

/** One id, picked from those that fit. Ctrl or Cmd and a click goes to its entry. */
export function RefControl(props: ControlProps<Extract<Shape, { type: 'ref' }>>): ReactElement {
  const form = useForm();
  const { path, shape, field, label, inline } = props;
  const id = valueAt(form.data, path) as string | undefined;
  const isNpc = session.world.use(
    ({ entries }) => !!shape.orNpc && !entries.has(`item:${id}`) && entries.has(`npc:${id}`),
  );
  const kind = isNpc ? 'npc' : shape.kind;
  const name = useName(kind, id);
  const word = kindWord(shape.kind);
  const rule = (valueAt(form.data, path.slice(0, -1)) ?? {}) as Rule;
  // A counter's new value follows the choice of the counter.
  const owner = kind === 'counter' ? { ...rule, to: undefined } : rule;
  const clears = id !== undefined && !field?.required && props.editsFor?.(undefined).length !== 0;
  const absent = field?.absent ?? field?.default?.toString();
  const picksFor = (search: string): Pick[] => [
    ...bestMatches(
      nounPicks(form, path, shape, (word) => write(form, props, word)),
      search,
      ({ label, hint = '' }) => [label, hint],
    ),
    ...idPicks(shape, owner, search, (chosen, also) => write(form, props, chosen, also)),
    ...(clears && !search
      ? [{ label: absent ?? `No ${word}`, icon: X, run: () => write(form, props, undefined) }]
      : []),
  ];
  const shown = name ?? STAND_INS.get(id) ?? id ?? absent ?? (field?.required ? `choose ${word}…` : `no ${word}`);
  const goTo = (): void => session.selection.select([entryKey(kind, id!)], 'link');
  return (
    <span className={styles.ref}>
      <Picker label={`Find or create ${word}`} picksFor={picksFor} startsOpen={props.fresh}>
        <button
          type="button"
          className={styles.token}
          aria-label={`${label}: ${shown}`}
          aria-description={field?.description}
          title={id}
          data-empty={id === undefined}
          data-faulty={form.problems.some((problem) => problem.severity === 'error' && isWithin(problem.path, path))}
          onClick={(event) => {
            if (!(event.ctrlKey || event.metaKey) || name === undefined) return;
            event.preventDefault();
            goTo();
          }}
        >
          <KindIcon kind={kind} size={13} />
          <span>{shown}</span>
          <ChevronDown size={12} />
        </button>
      </Picker>
      {!inline && name !== undefined && (
        <IconButton label={`Go to ${name}`} size="small" icon={ArrowUpRight} onClick={goTo} />
      )}
    </span>
  );
}

interface ChipProps {
  /** What the list holds: references, verbs or commands. */
  of: Shape;
  id: string;
  onRemove(button: HTMLElement): void;
}

function Chip({ of, id, onRemove }: ChipProps): ReactElement {
  const kind = of.type === 'ref' ? of.kind : 'action';
  const name = session.world.use(({ entries }) => {
    const entry = entries.get(entryKey(kind, id));
    return canName({ form: of.type }, entry?.data) ? entry?.name : undefined;
  });
  return (
    <>
      {name === undefined ? (
        <span>{id}</span>
      ) : (
        <button type="button" title={id} onClick={() => session.selection.select([entryKey(kind, id)], 'link')}>
          <KindIcon kind={kind} size={13} />
          <span>{name}</span>
        </button>
      )}
      <button type="button" aria-label={`Remove ${name ?? id}`} onClick={(event) => onRemove(event.currentTarget)}>
        <X size={12} />
      </button>
    </>
  );
}

/** A list of ids, of verbs, or of the commands of an `instead` rule. */
export function ChipsControl({ path, shape, label, field, fresh, inline }: ControlProps<ListShape>): ReactElement {
  const form = useForm();
  const ids = (valueAt(form.data, path) ?? []) as string[];
  const info: RefInfo | undefined = shape.of.type === 'ref' ? shape.of : undefined;
  const word = info ? kindWord(info.kind) : elementWord(field?.key ?? '');
  const add = (value: string, also: Edit[] = []): void =>
    void form.change(`Add to ${label.toLowerCase()}`, [...also, { do: 'insert', at: addressIn(form, path), value }]);
  const picksFor = (search: string): Pick[] =>
    info
      ? idPicks(info, owner, search, add, ids)
      : (shape.of.type === 'verb' ? verbPicks : commandPicks)(form, search, add, ids);
  const owner = (valueAt(form.data, path.slice(0, -1)) ?? {}) as Rule;
  return (
    <div className={classes(styles.chips, inline && styles.inlineChips)}>
      {ids.map((id, i) => (
        <span key={`${String(i)} ${id}`} className={styles.chip} {...pathMark([...path, i])}>
          <Chip
            of={shape.of}
            id={id}
            onRemove={(button) => {
              focusSoon(button.parentElement!.parentElement, ':scope > button');
              form.change(`Remove from ${label.toLowerCase()}`, [setting(form, [...path, i], undefined)]);
            }}
          />
        </span>
      ))}
      <Picker
        label={shape.of.type === 'command' ? `Find ${word}` : `Find or create ${word}`}
        startsOpen={fresh}
        picksFor={picksFor}
      >
        <Button size="small" variant="ghost" icon={Plus}>
          Add {word}
        </Button>
      </Picker>
    </div>
  );
}
