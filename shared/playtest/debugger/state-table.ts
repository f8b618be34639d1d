import type { Change } from '../../engine/change.ts';
import { listOf } from '../../engine/machine/choices.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { placeName } from '../../engine/text/report.ts';
import { doorsOf } from '../../format/doors.ts';
import type { Rule } from '../../format/fields.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { needsLooseItem } from '../../format/schemas/item-requirements.ts';
import type { Variable } from '../../program/variable.ts';
import { QUEST_STATES } from '../../program/variable.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { isAuthorsOwn, ownerOf, ValueWords } from '../recording/value-words.ts';
import type { Cause, Explainer } from './explain.ts';
import { partDebuggersOf } from './part-debugger.ts';
import type { ValueChange } from './steps.ts';

const ROW_KINDS = [
  'room',
  'scene',
  'flag',
  'counter',
  'quest',
  'item',
  'switch',
  'property',
  'npc',
  'starts',
  'chose',
] as const;

/** An effect that lacks only its amount, which goes under `key`. */
export interface Nudge {
  effect: Rule;
  key: string;
  /** -1 where a fall is written as a negative amount. */
  sign: 1 | -1;
}

/** How a part's value is changed by hand. */
export type Edit = { up: Nudge; down: Nudge } | { choices: { label: string; change: Change }[] };

export interface StateRow {
  kind: (typeof ROW_KINDS)[number] | 'part';
  id: string;
  entry: EntryKey | null;
  subject: string;
  /** For a control: a boolean, a number, a quest's state, a room's id, or a place as `play --json` names it. */
  value: boolean | number | string | null;
  /** An item that can be held, or put in another. */
  isLoose?: boolean;
  /** For a counter. */
  bounds?: { min: number; max: number };
  words: string;
  since: Cause | null;
  /** Absent for a part's value that no effect sets. */
  edit?: Edit;
}

export interface StateTable {
  rows: StateRow[];
  /** How many more rows match the filter. */
  leftOut: number;
}

const MOST_ROWS_OF_A_KIND = 150;

function controlValue({ machine }: Explainer, variable: Variable, seat: number): StateRow['value'] {
  const value = machine.get(variable, seat);
  if (['flag', 'switch', 'property', 'starts', 'chose'].includes(variable.kind)) return value >= 1;
  if (variable.kind === 'scene') return listOf(machine, seat)?.scene ?? null;
  if (variable.kind === 'quest') return QUEST_STATES[value]!;
  if (variable.kind === 'room') return machine.world.rooms[value]!.id;
  return variable.kind === 'counter' ? value : placeName(machine, value);
}

function isLoose({ playable }: Explainer, id: string): boolean {
  const { index, declared } = playable.loaded;
  return !needsLooseItem(index.find('item', id)!.data, {}, { format: declared.format, isDoor: () => false });
}

/** The state as one player has it. */
export function stateTable(explainer: Explainer, seat: number, filter: string): StateTable {
  const { machine, words } = explainer;
  const wanted = filter.trim().toLowerCase();
  const table: StateTable = { rows: [], leftOut: 0 };
  // A door stays on its exits.
  const doors = doorsOf(machine.world.source.rooms);
  for (const kind of ROW_KINDS) {
    const variables = machine.layout
      .ofKind(kind)
      .filter((variable) => isAuthorsOwn(variable) && (kind !== 'switch' || variable.max > 0))
      .filter(({ id }) => (kind !== 'item' || !doors.has(id)) && (kind !== 'room' || machine.layout.hasRooms))
      .filter(
        (variable) => !wanted || `${variable.id} ${words.subject(variable, seat)}`.toLowerCase().includes(wanted),
      );
    // A story has far more choices than any game makes, so those that it has made come first.
    if (kind === 'starts' || kind === 'chose')
      variables.sort((a, b) => Math.sign(machine.get(b, seat)) - Math.sign(machine.get(a, seat)));
    table.leftOut += Math.max(0, variables.length - MOST_ROWS_OF_A_KIND);
    for (const variable of variables.slice(0, MOST_ROWS_OF_A_KIND)) {
      const names = machine.layout.valueNames(variable);
      table.rows.push({
        kind,
        id: variable.id,
        entry: ownerOf(variable),
        subject: kind === 'quest' ? explainer.playable.nameOf(kind, variable.id) : words.subject(variable, seat),
        value: controlValue(explainer, variable, seat),
        ...(kind === 'item' && { isLoose: isLoose(explainer, variable.id) }),
        ...(kind === 'counter' && { bounds: { min: variable.min, max: variable.max } }),
        ...(names && {
          edit: { choices: names.map((label) => ({ label, change: { setCounter: variable.id, to: label } })) },
        }),
        words: words.copies(variable) ?? words.value(variable, machine.get(variable, seat)),
        since: explainer.causeOfValue(variable, seat),
      });
    }
    if (kind !== 'room') continue;
    for (const part of partDebuggersOf(machine)) {
      const rows = part
        .rows(explainer, seat)
        .filter(({ id, subject }) => `${id} ${subject}`.toLowerCase().includes(wanted));
      table.leftOut += Math.max(0, rows.length - MOST_ROWS_OF_A_KIND);
      table.rows.push(...rows.slice(0, MOST_ROWS_OF_A_KIND));
    }
  }
  return table;
}

/** What differs between two states of one world. */
export function compareStates(playable: PlayableWorld, before: Machine, after: Machine): ValueChange[] {
  const valuesOf = (machine: Machine): Map<string, Omit<ValueChange, 'from'>> => {
    const words = new ValueWords(machine, playable.nameOf);
    const shown = machine.layout.variableAt.map((variable, slot) => ({ variable, seat: slot - variable.slot }));
    return new Map(
      shown
        .filter(({ variable }) => isAuthorsOwn(variable) || variable === machine.layout.turns)
        .map(({ variable, seat }) => [
          `${variable.kind} ${variable.id} ${seat}`,
          {
            subject: words.subject(variable, seat),
            to: words.value(variable, machine.get(variable, seat)),
            entry: variable === machine.layout.turns ? null : ownerOf(variable),
          },
        ]),
    );
  };
  const [old, now] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
    const [from = 'absent', to = 'absent'] = [old.get(key)?.to, now.get(key)?.to];
    return from === to ? [] : { ...(now.get(key) ?? old.get(key)!), from, to };
  });
}
