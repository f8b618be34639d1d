import { Ellipsis, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { Path } from '../../../../shared/format/kinds.ts';
import { isOffered } from '../../../../shared/format/parts.ts';
import { type Field, type MappingShape, type Shape, valueAt } from '../../../../shared/shapes/shape.ts';
import { Tooltip } from '../../../ui/tooltip.tsx';
import { session } from '../../session/session.ts';
import { gridsOf, isOffByDefault, isRuledOut } from '../form/field-layout.ts';
import styles from '../form/fields.module.css';
import { type ControlProps, isWithin, pathMark, setting, useForm } from '../form/form.ts';
import { ProblemNotes } from '../form/problem-notes.tsx';
import { isCommon, labelOf, RARE_SETTINGS } from '../form/wording.ts';
import { Control } from './control.tsx';
import { specialControl } from './special-controls.tsx';

/** Whether the control needs the whole width, under its label. */
function isWide(shape: Shape, value: unknown): boolean {
  if ('list' in shape) return Array.isArray(value) || isWide(shape.scalar, value);
  if (shape.type === 'list') return !['ref', 'command', 'verb', 'text'].includes(shape.of.type);
  return shape.type === 'text' ? shape.prose : ['mapping', 'record', 'messages', 'notes'].includes(shape.type);
}

/** Whether the parts of a value show their own problems. */
function hasParts(shape: Shape, value: unknown): boolean {
  if ('list' in shape) return Array.isArray(value);
  return shape.type === 'list'
    ? ['mapping', 'condition', 'effect'].includes(shape.of.type)
    : shape.type === 'mapping' || shape.type === 'record';
}

function Labelled({
  label,
  help,
  wide,
  path,
  children,
}: {
  label: string;
  help: string;
  wide?: boolean;
  path?: Path;
  children: ReactNode;
}): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: A fieldset's legend can't stand beside its control.
    <div className={styles.field} role="group" aria-label={label} data-wide={!!wide} {...(path && pathMark(path))}>
      <Tooltip tip={help}>
        <span className={styles.label}>{label}</span>
      </Tooltip>
      <div className={styles.control}>{children}</div>
    </div>
  );
}

function FieldRow({ field, path, fresh }: { field: Field; path: Path; fresh: boolean }): ReactElement {
  const form = useForm();
  const value = valueAt(form.data, path);
  const special = specialControl(form.kind, path);
  const props: ControlProps = { path, shape: field.shape, field, fresh, label: special?.label ?? labelOf(field.key) };
  const Drawn = special?.Control ?? Control;
  const isWhole = special?.isWhole || !hasParts(field.shape, value);
  return (
    <Labelled
      label={props.label}
      help={field.description}
      wide={!special?.isWhole && isWide(field.shape, value)}
      path={path}
    >
      <Drawn {...props} />
      {(isWhole || field.shape.type !== 'mapping') && <ProblemNotes path={path} takes={() => isWhole} />}
    </Labelled>
  );
}

/** Numbers side by side, each under its label. */
function Grid({ fields, path, fresh }: { fields: Field[]; path: Path; fresh?: Field }): ReactElement {
  return (
    <div>
      <div className={styles.numbers}>
        {fields.map((field) => {
          const [label, own] = [labelOf(field.key), [...path, field.key]];
          // What may be below 0 is a change to a value, and must not be read as the value.
          const shown =
            'min' in field.shape && field.shape.min < 0 ? { ...field, absent: field.absent ?? '±0' } : field;
          return (
            <Labelled key={field.key} label={label} help={field.description} wide path={own}>
              <Control path={own} shape={field.shape} field={shown} label={label} fresh={field === fresh} />
            </Labelled>
          );
        })}
      </div>
      {fields.map(({ key }) => (
        <ProblemNotes key={key} path={[...path, key]} />
      ))}
    </div>
  );
}

/** A mapping with no more keys than this shows them all. */
const MOST_IN_A_SMALL_MAPPING = 5;

/** What a door is anyway, or can never be. */
const NOT_FOR_DOORS = new Set(['openable', 'scenery', 'portable', 'wearable', 'foundIn']);

interface Props {
  path: Path;
  shape: MappingShape;
  only?(field: Field): boolean;
  /** Its first field takes the focus. */
  fresh?: boolean;
  /** It stands under a line of a table, which shows the problems. Only what is set is shown at first. */
  isInRow?: boolean;
  /** More buttons, beside those of the hidden fields. */
  children?: ReactNode;
}

/** The fields that are set or commonly needed, and a button for each of the rest. */
export function MappingFields({ path, shape, only, fresh, isInRow, children }: Props): ReactElement {
  const form = useForm();
  const stored = valueAt(form.data, path) as Rule | undefined;
  const value = stored ?? {};
  const features = session.world.use((world) => world.features);
  const isDoor = session.world.use(
    () => path.length === 0 && form.kind === 'item' && session.world.facts.isDoor(form.id),
  );
  const [asked, setAsked] = useState<string>();
  const [offersRare, setOffersRare] = useState(false);
  // A field that was shown stays, so that emptying it doesn't pull it from under the caret.
  const [seen] = useState(() => new Set<string>());
  const fields = shape.fields.filter(
    (field) => (only?.(field) ?? true) && !specialControl(form.kind, [...path, field.key])?.isCovered,
  );
  const isFaulty = (key: string): boolean => form.problems.some((problem) => isWithin(problem.path, [...path, key]));
  const isInUse = ({ key }: Field): boolean => value[key] !== undefined || isFaulty(key);
  const applies = (field: Field): boolean =>
    (stored !== undefined || field.required || !shape.fields.some(({ required }) => required)) &&
    !isRuledOut(shape, value, field, features.includes('format2') ? 2 : 1) &&
    isOffered(field, features) &&
    (!field.forLids || isDoor || value.type === 'container') &&
    !(isDoor && NOT_FOR_DOORS.has(field.key)) &&
    (!field.onlyFor || field.onlyFor.includes(String(value.type ?? shape.byKey.get('type')?.default)));
  const isQuiet = ({ key }: Field): boolean =>
    !!specialControl(form.kind, [...path, key])?.isQuiet && !seen.has(key) && !isFaulty(key);
  const isSmall =
    path.length > 0 &&
    typeof path.at(-1) === 'string' &&
    !shape.byKey.has('instructions') &&
    shape.fields.length <= MOST_IN_A_SMALL_MAPPING;
  const grids = gridsOf(shape);
  const gridOf = (field: Field): Field[] | undefined => grids.find((grid) => grid.includes(field));
  const isUsual = (field: Field): boolean =>
    isDoor
      ? !!field.forLids || ['id', 'name', 'description'].includes(field.key)
      : !isInRow &&
        !(field.key === 'startRoom' && value.startScene) &&
        (isSmall || !!gridOf(field) || isCommon(field, shape, value));
  const shown = fields.filter(
    (field) => !isQuiet(field) && (isInUse(field) || (applies(field) && (seen.has(field.key) || isUsual(field)))),
  );
  for (const { key } of shown) seen.add(key);
  const unused = fields.filter((field) => !shown.includes(field) && applies(field));
  const rare = unused.filter(({ key }) => form.kind === 'game' && path.length === 0 && RARE_SETTINGS.has(key));
  const hidden = [...unused.filter((field) => !rare.includes(field)), ...(offersRare ? rare : [])];
  const first = fresh
    ? shown.find(
        (field) =>
          (field.shape.type !== 'list' || field.key === 'words') &&
          (field.shape.type !== 'ref' || value[field.key] === undefined),
      )
    : undefined;
  const askFor = (field: Field): void => {
    seen.add(field.key);
    setAsked(field.key);
    if (isOffByDefault(value, field))
      form.change(`Change ${labelOf(field.key).toLowerCase()}`, [setting(form, [...path, field.key], true)]);
  };
  return (
    <div className={styles.fields}>
      {!isInRow && (
        <ProblemNotes path={path} takes={([key]) => path.length === 0 && !shown.some((field) => field.key === key)} />
      )}
      {shown.map((field) => {
        const grid = gridOf(field)?.filter((each) => shown.includes(each));
        if (grid)
          return field === grid[0] && <Grid key={gridOf(field)![0]!.key} fields={grid} path={path} fresh={first} />;
        return (
          <FieldRow
            key={field.key}
            field={field}
            path={[...path, field.key]}
            fresh={field.key === asked || field === first}
          />
        );
      })}
      {(unused.length > 0 || children) && (
        <div className={styles.more}>
          {hidden.map((field) => (
            <Tooltip key={field.key} tip={field.description}>
              <button
                type="button"
                aria-label={`${isOffByDefault(value, field) ? 'Switch on' : 'Show'} ${labelOf(field.key)}`}
                // biome-ignore lint/a11y/noAutofocus: It takes the place of the button that was just pressed.
                autoFocus={field === rare[0] && asked === undefined}
                onClick={() => askFor(field)}
              >
                <Plus size={11} />
                {labelOf(field.key)}
              </button>
            </Tooltip>
          ))}
          {rare.length > 0 && !offersRare && (
            <Tooltip tip={rare.map(({ key }) => labelOf(key)).join(', ')}>
              <button
                type="button"
                onClick={() => {
                  setOffersRare(true);
                  setAsked(undefined);
                }}
              >
                <Ellipsis size={11} />
                More settings
              </button>
            </Tooltip>
          )}
          {children}
        </div>
      )}
    </div>
  );
}
