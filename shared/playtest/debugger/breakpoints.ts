import { seatsOf } from '../../engine/machine/machine.ts';
import { type EntryKey, type EntryKind, kindWord, splitKey } from '../../format/kinds.ts';
import { lowered } from '../leads/rivals.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Breakpoint, Cursor } from '../recording/protocol.ts';
import type { Recording, Step } from '../recording/recording.ts';
import { readTypedRules } from '../recording/typed-rules.ts';
import { ownerOf } from '../recording/value-words.ts';
import { partDebuggersOf } from './part-debugger.ts';

export interface Hit {
  cursor: Cursor;
  words: string;
}

/** Says why to stop after a step, if there is a reason. `end` is the recording's position after the step. */
export type Trap = (step: Step, end: number) => string | undefined;

const CHANGES: Partial<Record<EntryKind, string>> = { monster: 'falls', ability: 'is learnt', encounter: 'is won' };

function entryTrap(playable: PlayableWorld, recording: Recording, key: EntryKey): Trap {
  const [own] = partDebuggersOf(recording.view).flatMap((part) => part.trap?.(playable, recording, key) ?? []);
  if (own) return own;
  const { kind, id } = splitKey(key);
  const name = kind === 'game' ? id : `${kindWord(kind)} ${playable.nameOf(kind, id)}`;
  const { variableAt } = recording.world.layout;
  return (step, end) => {
    const here = step.seat >= 0 && step.address?.kind === kind && step.address.id === id;
    if (here && step.kind === 'arrival') return `${name} is entered`;
    // A monster has a go in every round, and a status works in each.
    if (here && step.kind === 'part' && !['monster', 'status', 'room'].includes(kind)) return step.words;
    if (here && kind !== 'room' && !['effect', 'refusal', 'finish', 'part'].includes(step.kind))
      return `${name} ${kind === 'ending' ? 'holds' : kind === 'trigger' ? 'fires' : 'runs'}`;
    for (let i = step.at; i < end; i++) {
      const { slot, to } = recording.changes[i]!;
      const variable = variableAt[slot]!;
      if (ownerOf(variable) === key) return `${name} ${CHANGES[kind] ?? 'changes'}`;
      // An ending that an effect names is never tested.
      if (kind === 'ending' && !here && variable.kind === 'ending' && recording.world.endings[to]?.id === id)
        return `${name} is reached`;
    }
    return undefined;
  };
}

function conditionTrap(playable: PlayableWorld, recording: Recording, text: string): Trap {
  const read = readTypedRules(playable, 'condition', text);
  if ('fault' in read) return () => undefined;
  const test = recording.world.closures.test(lowered(recording.view, read.rules));
  const holdsFor = (position: number): number => {
    const machine = recording.seek(position);
    return machine.seatsWhere(test, machine.everySeat);
  };
  return (step, end) => {
    if (end === step.at) return undefined;
    const before = holdsFor(step.at);
    const [seat] = seatsOf(holdsFor(end) & ~before);
    return seat === undefined
      ? undefined
      : `${text} turns true${recording.players.length > 1 ? ` for ${recording.players[seat]}` : ''}`;
  };
}

/** The first step after `from`, and within the first `lastLine` lines, that hits a breakpoint. */
export function firstHit(
  playable: PlayableWorld,
  recording: Recording,
  breakpoints: Breakpoint[],
  from: Cursor,
  lastLine: number,
): Hit | undefined {
  const traps = breakpoints.map((point) =>
    point.on === 'entry'
      ? entryTrap(playable, recording, point.key as EntryKey)
      : conditionTrap(playable, recording, point.text),
  );
  const hitIn = (line: number, firstStep: number): Hit | undefined => {
    const { steps } = recording.lines[line]!;
    for (let step = firstStep; step < steps.length; step++) {
      for (const trap of traps) {
        const words = trap(steps[step]!, recording.endOf(line, step));
        if (words) return { cursor: { line, step }, words };
      }
    }
    return undefined;
  };
  for (let line = from.step === null ? from.line + 1 : from.line; traps.length && line <= lastLine; line++) {
    // A cursor counts a line's failed tests among its steps, so only the thorough line gives the right number.
    if (line !== from.line && !hitIn(line, 0)) continue;
    recording.thoroughLine(line);
    const hit = hitIn(line, line === from.line ? from.step! + 1 : 0);
    if (hit) return hit;
  }
  return undefined;
}
