import { listOf } from '../../engine/machine/choices.ts';
import { seatsOf } from '../../engine/machine/machine.ts';
import type { Outcome, Rule } from '../../format/fields.ts';
import { type Address, addressKey, type EntryKey, entryKey, splitKey } from '../../format/kinds.ts';
import { OUTCOMES, QUEST_STATES } from '../../program/variable.ts';
import { type Surroundings, surroundingsOf } from '../../seats/surroundings.ts';
import { Exercised } from '../recording/coverage.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Cursor, Interest } from '../recording/protocol.ts';
import type { Recording, Step } from '../recording/recording.ts';
import { readTypedRules } from '../recording/typed-rules.ts';
import { finishOf, type Standing, standingsOf } from './ending-standings.ts';
import { Explainer, type Verdict } from './explain.ts';
import { conditionListsOf, type Gate, gatesOf } from './gates.ts';
import type { SceneWay, Withheld } from './scene-way.ts';
import { offeredChoices, sceneWayOf, withheldChoices } from './scene-way.ts';
import { type StateTable, stateTable } from './state-table.ts';
import { type StepView, stepsOf } from './steps.ts';
import type { Whereabouts } from './timetable.ts';
import { timetableOf } from './timetable.ts';

export interface SeatView {
  name: string;
  room: string;
  scene: string | null;
  outcome: Outcome | null;
}

export type Watch = { text: string; verdicts: Verdict[] } | { text: string; fault: string };

/** All that the editor shows of one moment of a playthrough. */
export interface Moment {
  cursor: Cursor;
  turns: number;
  over: boolean;
  seats: SeatView[];
  /** The seat that it is seen from. */
  seat: number;
  /** Where turns rotate, whose it is. */
  nextSeat: number | null;
  /** How many of the cursor's line's events have been shown by now. */
  shown: number;
  /** By seat. */
  scenes: Surroundings[];
  /** By seat: where each of its choices is written. */
  offered: Address[][];
  /** The choices of the seat's list that are not on offer. */
  withheld: Withheld[];
  sceneWay: SceneWay | null;
  /** For a finished player, conditions are explained as they stood in this turn, in which they finished. */
  explainedAt: number | null;
  endings: Standing[];
  endingCount: number;
  gates: Gate[] | null;
  /** How many the entry has written, where `gates` has only some. */
  gateCount: number;
  watches: Watch[];
  marks: { address: Address; holds: boolean; text: string }[];
  steps: StepView[] | null;
  state: StateTable | null;
  /** For the whole playthrough, wherever the cursor is. */
  timetable: Whereabouts[] | null;
  quests: { id: string; done: number; total: number; state: (typeof QUEST_STATES)[number] }[];
  trail: { rooms: EntryKey[]; exits: string[] };
  /** The entries whose rules ran in the cursor's line, or in its step. */
  fired: EntryKey[];
}

const MOST_MARKED_ENTRIES = 100;

function marksOf(explainer: Explainer, key: string, seat: number): Moment['marks'] {
  const flatten = (verdicts: Verdict[], eachPlayer = false): Moment['marks'] =>
    verdicts.flatMap(({ address, holds, words, values, parts }) => {
      const perPlayer = !eachPlayer && parts.length > 0 && parts.every((part) => part.address === address);
      const own = { address: address!, holds, text: [words, ...values.map((value) => value.words)].join(' · ') };
      if (!perPlayer) return [own, ...flatten(parts)];
      const mine = parts.find((part) => part.words === explainer.machine.players[seat]) ?? parts[0]!;
      return [own, ...flatten(mine.parts)];
    });
  const { kind, id } = splitKey(key as EntryKey);
  const entry = explainer.playable.loaded.index.find(kind, id);
  return (entry ? conditionListsOf(entry) : []).flatMap((list) =>
    flatten(
      explainer.list(
        (list.owner[list.key] ?? []) as Rule[],
        { kind, id, path: [...list.path, list.key] },
        seat,
        undefined,
      ),
    ),
  );
}

function watchOf(explainer: Explainer, text: string, seat: number): Watch {
  const read = readTypedRules(explainer.playable, 'condition', text);
  return 'fault' in read
    ? { text, fault: read.fault }
    : { text, verdicts: explainer.list(read.rules, null, seat, true) };
}

function stepsUpTo({ lines }: Recording, { line, step }: Cursor): Step[][] {
  return [
    ...lines.slice(0, line).map(({ steps }) => steps),
    lines[line]!.steps.slice(0, step === null ? undefined : step + 1),
  ];
}

function wayTaken(recording: Recording, cursor: Cursor): Pick<Moment, 'trail' | 'fired'> {
  const taken = new Exercised();
  const [{ step }, lines] = [cursor, stepsUpTo(recording, cursor)];
  for (const line of lines) for (const each of line) taken.addStep(each);
  const steps = lines.at(-1)!;
  const ran = (step === null ? steps : steps.slice(-1)).filter(
    ({ address, seat, kind }) =>
      address &&
      seat >= 0 &&
      kind !== 'arrival' &&
      kind !== 'refusal' &&
      !(kind === 'response' && address.path[0] === 'exits'),
  );
  return {
    trail: { rooms: [...taken.entries].filter((key) => /^(room|scene):/.test(key)), exits: [...taken.exits] },
    fired: [...new Set(ran.map(({ address }) => entryKey(address!.kind, address!.id)))],
  };
}

/**
 * How far the turn in which a player finished went on for the others, up to the moment in view. Where it ended the
 * game, that is until just before, since nothing holds for "everyone" or of "playersLeft" afterwards as it did in play.
 */
function lastOpenPosition(recording: Recording, finish: Step): number {
  const machine = recording.seek(Math.min(recording.position, recording.endOf(finish.line, null)));
  return machine.isOver ? (recording.causeOf(machine.layout.gameOutcome.slot)?.at ?? finish.at) : recording.position;
}

export function momentOf(playable: PlayableWorld, recording: Recording, wanted: Cursor, interest: Interest): Moment {
  const line = Math.min(wanted.line, recording.lines.length - 1);
  const steps = interest.steps || wanted.step !== null ? stepsOf(playable, recording, line) : null;
  const cursor = { line, step: wanted.step === null ? null : Math.min(wanted.step, steps!.length - 1) };
  const seat = Math.min(interest.seat, recording.players.length - 1);
  const recorded = recording.lines[line]!;
  const machine = recording.seek(recording.endOf(line, cursor.step));
  const { layout, world } = machine;
  const explainer = new Explainer(playable, recording);
  const marker = new Explainer(playable, recording, true);
  for (const later of cursor.step === null ? [] : recorded.steps.slice(cursor.step + 1))
    if (later.address && later.seat >= 0) explainer.coming.add(addressKey(later.address));

  const now = {
    cursor,
    seat,
    steps,
    turns: machine.turns,
    over: machine.isOver,
    seats: recording.players.map((name, i) => ({
      name,
      room: world.rooms[machine.roomOf(i)]!.id,
      scene: listOf(machine, i)?.scene ?? null,
      outcome: OUTCOMES[machine.get(layout.outcome, i)] ?? null,
    })),
    nextSeat: world.rotates && seatsOf(machine.playing).length > 0 ? machine.get(layout.nextSeat) : null,
    shown: (cursor.step === null ? undefined : recorded.steps[cursor.step + 1]?.shown) ?? recorded.events.length,
    scenes: recording.players.map((_, each) => surroundingsOf(machine, each)),
    offered: recording.players.map((_, each) => offeredChoices(marker, each)),
    withheld: withheldChoices(marker, seat),
    sceneWay:
      interest.scene === undefined ? null : sceneWayOf(marker, interest.scene, seat, stepsUpTo(recording, cursor)),
    state: interest.stateFilter === null ? null : stateTable(explainer, seat, interest.stateFilter),
    timetable: interest.timetable ? timetableOf(playable, recording) : null,
    quests: world.quests.map(({ id, objectives: stages, stageSlot, stateSlot }) => {
      const state = QUEST_STATES[machine.values[stateSlot]!]!;
      return {
        id,
        state,
        total: stages.length,
        done: state === 'completed' ? stages.length : machine.values[stageSlot]!,
      };
    }),
    ...wayTaken(recording, cursor),
  };

  const step = finishOf(explainer, seat);
  const finish = step && { step, ending: machine.get(layout.ending, seat) };
  const later = step ? lastOpenPosition(recording, step) : recording.position;
  if (step) recording.seek(step.at);
  const decided = recording.position;
  let endings = standingsOf(explainer, seat, finish);
  if (later > decided) {
    recording.seek(later);
    const goneOn = standingsOf(explainer, seat, undefined);
    const note = `It came to hold after ${recording.players[seat]} had finished.`;
    endings = endings.map((standing, i) => {
      const { verdicts, status } = goneOn[i]!;
      if (standing.status !== 'open') return standing;
      return { ...standing, verdicts, notes: status === 'holds' ? [...standing.notes, note] : standing.notes };
    });
  }
  const deciding = new Set(endings.flatMap(({ id, status }) => (status === 'open' ? [] : entryKey('ending', id))));
  const explaining = <T>(key: string, explain: () => T): T => {
    recording.seek(deciding.has(key as EntryKey) ? decided : later);
    return explain();
  };
  const focus = interest.focus === null ? undefined : splitKey(interest.focus as EntryKey);
  const focused = focus && playable.loaded.index.find(focus.kind, focus.id);
  return {
    ...now,
    explainedAt: step?.turn ?? null,
    endings,
    endingCount: world.endings.length,
    gates: focused ? explaining(focused.key, () => gatesOf(explainer, focused, seat, interest.focusRows)) : null,
    gateCount: focused ? conditionListsOf(focused).length : 0,
    watches: interest.watches.map((text) => explaining('', () => watchOf(explainer, text, seat))),
    marks: interest.marked
      .slice(0, MOST_MARKED_ENTRIES)
      .flatMap((key) => explaining(key, () => marksOf(marker, key, seat))),
  };
}
