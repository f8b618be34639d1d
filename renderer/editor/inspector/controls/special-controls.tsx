import { Plus } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import { turnOn } from '../../../../shared/edits/operations/turn-on-parts.ts';
import type { Outcome, Rule } from '../../../../shared/format/fields.ts';
import {
  DECLARATION_KEYS,
  DECLARED_KINDS,
  type EntryKind,
  entryKey,
  type Path,
} from '../../../../shared/format/kinds.ts';
import { PART_KINDS, type PartName, partAt } from '../../../../shared/format/parts.ts';
import { statedOutcome } from '../../../../shared/format/schemas/ending.ts';
import { doorOnWayBack } from '../../../../shared/graph/wiring/things.ts';
import { TERMINAL_OUTCOMES } from '../../../../shared/rules/kinds/effects/endings.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/inputs.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { addressOf, referrersOf } from '../../entries/referrers.ts';
import { turnOnPart } from '../../entries/turn-on-part.ts';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import fieldStyles from '../form/fields.module.css';
import { type ControlProps, setting, useForm } from '../form/form.ts';
import noteStyles from '../form/notes.module.css';
import { FINALE_ADVICE } from '../form/wording.ts';
import { Control } from './control.tsx';
import { LanguageControl } from './language-control.tsx';

/** Where the plain control for a key's shape would serve the author badly. */
interface Special {
  label?: string;
  Control?: ComponentType<ControlProps>;
  /** It is one control, with no parts that show problems of their own. */
  isWhole?: boolean;
  /** Another key's control sets it. */
  isCovered?: boolean;
  /** It has only one right value, so it is not shown even when it is set. */
  isQuiet?: boolean;
}

/** `victory` and `outcome` as one choice. Effects that name the ending follow it, as they must agree. */
function OutcomeControl({ label }: ControlProps): ReactElement {
  const form = useForm();
  const choose = (outcome: Outcome): void => {
    const usesOutcome = outcome === 'ended' || form.data.outcome !== undefined;
    const type = Object.entries(TERMINAL_OUTCOMES).find(([, each]) => each === outcome)![0];
    const effects = referrersOf(session.world.state.entries, [entryKey(form.kind, form.id)])
      .filter(({ entry, ref }) => String(valueAt(entry.data, [...ref.path.slice(0, -1), 'type'])) in TERMINAL_OUTCOMES)
      .map(
        (referrer): Edit => ({
          do: 'set',
          at: { ...addressOf(referrer), path: [...referrer.ref.path.slice(0, -1), 'type'] },
          value: type,
        }),
      );
    form.change('Change outcome', [
      usesOutcome ? setting(form, ['outcome'], outcome) : setting(form, ['victory'], outcome === 'won'),
      setting(form, [usesOutcome ? 'victory' : 'outcome'], undefined),
      ...effects,
    ]);
  };
  const stated = statedOutcome(form.data);
  return (
    <Select
      aria-label={label}
      className={styles.choice}
      value={stated ?? ''}
      onChange={({ target }) => choose(target.value as Outcome)}
    >
      {!stated && <option value="">lost, unless an effect says otherwise</option>}
      <option value="won">won</option>
      <option value="lost">lost</option>
      <option value="ended">ended, with no verdict</option>
    </Select>
  );
}

/** A door stands on the way back too. */
function DoorControl(props: ControlProps): ReactElement {
  const form = useForm();
  const [, label, index] = props.path as [string, string, number];
  const editsFor = (door: unknown): Edit[] => [
    setting(form, props.path, door),
    ...doorOnWayBack(session.graph, entryKey('room', form.id), { label, index }, door as string | undefined),
  ];
  return <Control {...props} editsFor={editsFor} />;
}

/** Flags and counters have forms of their own, so the world's settings only lead to them. */
function Declarations({ path }: ControlProps): ReactElement {
  const declared = (valueAt(useForm().data, path) ?? []) as Rule[];
  const kind = DECLARED_KINDS.find((each) => DECLARATION_KEYS[each] === path[0])!;
  return (
    <div className={styles.chips}>
      {declared.map(({ id }, i) => (
        <span key={String(i)} className={styles.chip}>
          <button type="button" onClick={() => session.selection.select([entryKey(kind, String(id))], 'link')}>
            <KindIcon kind={kind} size={13} />
            <span>{String(id)}</span>
          </button>
        </span>
      ))}
      <Button size="small" variant="ghost" icon={Plus} onClick={() => session.entries.add(kind)}>
        Add {kind}
      </Button>
    </div>
  );
}

function FinaleNotes(props: ControlProps): ReactElement {
  return (
    <>
      <aside className={noteStyles.advice} aria-label="Advice on finale notes">
        These direct a narrator; players never see them as they are.
        <ul>
          {FINALE_ADVICE.map(([rule, reason]) => (
            <li key={rule}>
              <strong>{rule}</strong> {reason}
            </li>
          ))}
        </ul>
      </aside>
      <Control {...props} />
    </>
  );
}

/** A part's settings. While it is off, there is only the way to turn it on. */
function PartSettings(props: ControlProps): ReactElement {
  const form = useForm();
  const part = props.path[0] as PartName;
  const isOn = session.world.use(({ parts }) => parts.includes(part));
  const isBare = JSON.stringify(form.data[part]) === '{}';
  return (
    <>
      {isOn && <Control {...props} fresh={false} />}
      <div className={fieldStyles.addRow}>
        {!isOn && (
          <Button size="small" autoFocus={props.fresh} onClick={() => turnOnPart(part)}>
            {turnOn(part).title}
          </Button>
        )}
        {isOn && isBare && !PART_KINDS[part].some(hasEntries) && (
          <Button
            size="small"
            variant="ghost"
            onClick={() => form.change(`Turn off ${part}`, [setting(form, [part], undefined)])}
          >
            Turn off {part}
          </Button>
        )}
      </div>
    </>
  );
}

function hasEntries(kind: EntryKind): boolean {
  return [...session.world.state.entries.values()].some((entry) => entry.kind === kind);
}

const SPECIALS = new Map<string, Special>([
  ['ending victory', { label: 'Outcome', Control: OutcomeControl }],
  ['ending outcome', { isCovered: true }],
  ['room door', { Control: DoorControl }],
  ['game format', { isQuiet: true }],
  ['game language', { Control: LanguageControl }],
  ['game endGame', { Control: FinaleNotes }],
  ['game endCondition', { isQuiet: true }],
  ...Object.values(DECLARATION_KEYS).map((key): [string, Special] => [
    `game ${key}`,
    { Control: Declarations, isWhole: true },
  ]),
]);

export function specialControl(kind: EntryKind, path: Path): Special | undefined {
  if (partAt(kind, path)) return { Control: PartSettings };
  return SPECIALS.get(`${kind} ${path.at(-1)}`);
}
