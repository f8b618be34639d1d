import { Backpack, Ban, ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import {
  countedTo,
  movedTo,
  questPutIn,
  switchLabel,
  toggled,
} from '../../../../shared/playtest/debugger/row-changes.ts';
import type { StateRow } from '../../../../shared/playtest/debugger/state-table.ts';
import { QUEST_STATES } from '../../../../shared/program/variable.ts';
import { Button } from '../../../ui/button.tsx';
import { Select, TextInput } from '../../../ui/inputs.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import type { EntryView } from '../../document/world.ts';
import { session } from '../../session/session.ts';
import styles from './debugger.module.css';
import stateStyles from './state.module.css';

/** Where a player, an item or an NPC can be put. */
function placesFor(row: StateRow, { seats, seat, scenes }: Moment, search: string): Pick[] {
  const { kind, id, isLoose: loose } = row;
  const { entries } = session.world.state;
  const isContainer = (entry: EntryView | undefined): boolean =>
    entry?.kind === 'item' && (entry.data as { type?: string }).type === 'container';

  const special: Pick[] = [
    ...(loose ? seats : []).map(({ name, outcome }, seat) => ({
      label: `Held by ${seats.length > 1 ? name : 'the player'}`,
      icon: Backpack,
      disabled: !!outcome,
      run: () => session.playtest.changeByHand(movedTo(row, 'held'), seat),
    })),
    ...(kind === 'room'
      ? []
      : [
          {
            label: 'Out of play',
            icon: Ban,
            run: () => session.playtest.changeByHand(movedTo(row, 'nowhere')),
          },
        ]),
  ];
  const places = [...entries.values()].filter(
    (entry) => entry.kind === 'room' || (loose && isContainer(entry) && entry.id !== id),
  );
  return [
    ...bestMatches(special, search, ({ label }) => [label]),
    ...bestMatches(places, search, (place) => [place.id, place.name]).map((place) => ({
      label: place.name,
      hint: place.key === `room:${scenes[seat]!.room.id}` ? 'here' : undefined,
      icon: <KindIcon kind={place.kind} />,
      run: () =>
        session.playtest.changeByHand(
          movedTo(row, place.kind === 'room' ? { room: place.id } : { container: place.id }),
        ),
    })),
  ];
}

function scenesFor(search: string): Pick[] {
  const scenes = [...session.world.state.entries.values()].filter(({ kind }) => kind === 'scene');
  return bestMatches(scenes, search, ({ id }) => [id]).map(({ id }) => ({
    label: id,
    icon: <KindIcon kind="scene" />,
    run: () => session.playtest.changeByHand({ playScene: id }),
  }));
}

function NumberControl({ row, disabled }: { row: StateRow; disabled: boolean }): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = (): void => {
    const rowIn = ({ state }: Moment): StateRow =>
      state?.rows.find(({ kind, id }) => kind === row.kind && id === row.id) ?? row;
    if (typed !== null) session.playtest.changeWhenDue((moment) => countedTo(rowIn(moment), typed));
    setTyped(null);
  };
  return (
    <TextInput
      type="number"
      aria-label={row.subject}
      disabled={disabled}
      value={typed ?? String(row.value)}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
    />
  );
}

/** Shows a value, and sets it by hand. */
export function StateControl({ row, moment }: { row: StateRow; moment: Moment }): ReactElement {
  const { kind, subject, value, words, edit } = row;
  const disabled = !!moment.seats[moment.seat]!.outcome;
  if (edit ? 'up' in edit : kind === 'counter') return <NumberControl row={row} disabled={disabled} />;
  if (kind === 'part' && !edit) return <span title={words}>{words}</span>;
  if (typeof value === 'boolean' && !edit) {
    return (
      <label className={styles.toggle}>
        <input
          type="checkbox"
          aria-label={switchLabel(row)}
          checked={value}
          disabled={disabled}
          onChange={() => session.playtest.changeByHand(toggled(row))}
        />
        {words}
      </label>
    );
  }
  if (kind === 'quest') {
    return (
      <Select
        aria-label={subject}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => session.playtest.changeByHand(questPutIn(row, event.target.value))}
      >
        {QUEST_STATES.map((state) => (
          <option key={state}>{state}</option>
        ))}
      </Select>
    );
  }
  const picksFor = (search: string): Pick[] =>
    edit && 'choices' in edit
      ? bestMatches(edit.choices, search, ({ label }) => [label]).map(({ label, change }) => ({
          label,
          run: () => session.playtest.changeByHand(change),
        }))
      : kind === 'scene'
        ? scenesFor(search)
        : placesFor(row, moment, search);
  return (
    <Picker label={edit ? `Change ${subject}` : `Move ${subject} to`} picksFor={picksFor}>
      <Button
        size="small"
        variant="ghost"
        className={stateStyles.place}
        aria-label={`${subject}: ${words}`}
        title={words}
        disabled={disabled}
      >
        <span>{words}</span>
        <ChevronDown size={12} />
      </Button>
    </Picker>
  );
}
