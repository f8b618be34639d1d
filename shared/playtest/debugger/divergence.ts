import type { Machine } from '../../engine/machine/machine.ts';
import { wordingOf } from '../../engine/machine/part-variables.ts';
import { isDark } from '../../engine/machine/reach.ts';
import { renderEvents } from '../../engine/text/transcript.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { quotedProse } from '../../format/problems.ts';
import { dataAt, inputInWords } from '../leads/source-words.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { RecordedLine, Recording, Step } from '../recording/recording.ts';
import { isAuthorsOwn } from '../recording/value-words.ts';
import { Explainer, leavesOf } from './explain.ts';
import { changesBetween, stepInWords } from './steps.ts';

/** The first line of a playthrough that goes differently after an edit. */
export interface Divergence {
  line: number;
  turn: number;
  input: string;
  /** Only what players read differs, nowhere the state. */
  textOnly: boolean;
  reasons: { words: string; address: Address | null }[];
}

export interface Take {
  playable: PlayableWorld;
  recording: Recording;
}

const MOST_REASONS = 3;

/** A line's changes by id, since an edit moves slots and positions. */
function stateKey({ lines, changes, world }: Recording, index: number): string {
  const { layout, rooms, items, endings } = world;
  let key = String(lines[index]!.turns);
  for (let i = lines[index - 1]?.end ?? 0; i < lines[index]!.end; i++) {
    const { slot, to } = changes[i]!;
    const variable = layout.variableAt[slot]!;
    if (!isAuthorsOwn(variable)) continue;
    const wording = wordingOf(variable);
    if (wording?.key) {
      key += `|${variable.id} ${wording.key(slot - variable.slot, to)}`;
      continue;
    }
    const place = ['item', 'copy', 'npc'].includes(variable.kind) ? layout.describePlace(to) : null;
    const named =
      variable.kind === 'room'
        ? rooms[to]
        : variable.kind === 'ending'
          ? endings[to]
          : place && place.in !== 'player'
            ? (place.in === 'room' ? rooms : items)[place.index]
            : undefined;
    key += `|${variable.kind} ${variable.id} ${slot - variable.slot} ${named?.id ?? to}`;
  }
  return key;
}

function textOf({ lines, game }: Recording, index: number): string {
  return renderEvents(lines[index]!.events, game);
}

/** The steps in which a rule was chosen or fired, by what they are. */
function decisions({ steps }: RecordedLine): Map<string, Step> {
  const decisive = steps.filter(
    ({ kind, seat, address }) =>
      seat >= 0 &&
      (kind !== 'part' || !!address?.path.length) &&
      kind !== 'line' &&
      kind !== 'refusal' &&
      kind !== 'effect' &&
      kind !== 'arrival' &&
      kind !== 'ending',
  );
  return new Map(decisive.map((step) => [JSON.stringify([step.kind, step.address, step.seat]), step]));
}

/** Why the new world doesn't take a step that the old one took. */
function whyNot({ playable, recording }: Take, { address, seat, kind }: Step, line: number): string {
  const own = address!.path.at(-1) === 'startWhen' || address!.path.at(-1) === 'failWhen';
  const data = dataAt(playable, address!);
  if (data === undefined) return ', since it is gone';
  const rules = (own ? data : (data as Rule).when) as Rule[] | undefined;
  const { steps } = recording.thoroughLine(line);
  const test = steps.findLast((step) => step.seat < 0 && JSON.stringify(step.address) === JSON.stringify(address));
  recording.seek(test?.at ?? (kind === 'response' ? recording.endOf(line, 0) : recording.endOf(line, null)));
  if (test?.words && address!.kind === 'monster') return `, since ${test.words}`;
  return unmetIn({ playable, recording }, rules, seat);
}

/** The first condition that fails in the recording's view, with its values. */
function unmetIn({ playable, recording }: Take, rules: Rule[] | undefined, seat: number): string {
  const failing = new Explainer(playable, recording, true)
    .list(rules ?? [], null, seat, true)
    .find(({ holds }) => !holds);
  const values = failing ? leavesOf([failing]).flatMap((leaf) => leaf.values.map(({ words }) => words)) : [];
  return failing ? `: it needs "${failing.words}", but ${values.join(' and ') || 'that does not hold'}` : '';
}

/** Containers and darkness decide what is in reach without being a step, so the two worlds are asked directly. */
function reachReasons(before: Take, after: Take, line: number): Divergence['reasons'] {
  const input = after.recording.lines[line]!.input;
  if (!input || !('command' in input) || input.seat >= after.recording.players.length) return [];
  const { seat } = input;
  const [old, now] = [before, after].map(({ recording }) => recording.seek(recording.endOf(line - 1, null))) as [
    Machine,
    Machine,
  ];
  const { playable, recording } = after;
  const room = now.world.rooms[now.roomOf(seat)]!.id;
  const reasons: Divergence['reasons'] = [];
  if (isDark(old, seat) !== isDark(now, seat))
    reasons.push({
      words: `${playable.nameOf('room', room)} is ${isDark(now, seat) ? 'now' : 'no longer'} dark.`,
      address: { kind: 'room', id: room, path: [] },
    });
  for (const thing of now.contents.of(now.layout.inRoom(now.roomOf(seat)))) {
    const item = now.world.items[thing];
    const was = item?.type === 'container' && old.world.items[old.layout.indexOf('item', item.id)];
    if (!was || was.isOpen(old, seat) === item.isOpen(now, seat)) continue;
    const address: Address = { kind: 'item', id: item.id, path: ['openWhen'] };
    const why = unmetIn({ playable, recording }, dataAt(playable, address) as Rule[] | undefined, seat);
    reasons.push({ words: `${playable.nameOf('item', item.id)} is now ${why ? `closed${why}` : 'open'}.`, address });
  }
  return reasons;
}

function stateReasons(before: Take, after: Take, line: number): Divergence['reasons'] {
  const [old, now] = [decisions(before.recording.lines[line]!), decisions(after.recording.lines[line]!)];
  const reasons: Divergence['reasons'] = [];
  const lost = [...old].find(([key]) => !now.has(key))?.[1];
  const gained = [...now].find(([key]) => !old.has(key))?.[1];
  if (lost)
    reasons.push({
      words: `No longer: ${stepInWords(before.playable, before.recording, lost)}${whyNot(after, lost, line)}.`,
      address: lost.address,
    });
  if (gained)
    reasons.push({ words: `Now: ${stepInWords(after.playable, after.recording, gained)}.`, address: gained.address });
  reasons.unshift(...reachReasons(before, after, line));
  if (lost || gained) return reasons.slice(0, MOST_REASONS);

  const changesOf = ({ playable, recording }: Take): Map<string, Address | null> =>
    new Map(
      recording.lines[line]!.steps.flatMap((step, i) =>
        changesBetween(playable, recording, step.at, recording.endOf(line, i)).map(
          ({ subject, to }) => [`${subject} becomes ${to}`, step.address] as const,
        ),
      ),
    );
  const [was, is] = [changesOf(before), changesOf(after)];
  for (const [words, address] of was) if (!is.has(words)) reasons.push({ words: `No longer: ${words}.`, address });
  for (const [words, address] of is) if (!was.has(words)) reasons.push({ words: `Now: ${words}.`, address });
  const answer = after.recording.lines[line]!.events.find((event) => event.type === 'reply' || event.type === 'error');
  if (answer && 'text' in answer && textOf(before.recording, line) !== textOf(after.recording, line)) {
    reasons.unshift({ words: `The game now answers ${quotedProse(answer.text)}`, address: null });
  }
  return reasons.slice(0, MOST_REASONS);
}

function textReason(before: Recording, after: Recording, line: number): Divergence['reasons'] {
  const [old, now] = [textOf(before, line).split('\n'), textOf(after, line).split('\n')];
  const added = now.find((text) => !old.includes(text));
  const words =
    added === undefined
      ? `It no longer reads ${quotedProse(old.find((text) => !now.includes(text)) ?? '')}`
      : `It now reads ${quotedProse(added)}`;
  return [{ words, address: null }];
}

/** Compares two takes of the same inputs. A change of state counts before a change of text. */
export function findDivergence(before: Take, after: Take): Divergence | null {
  const count = Math.min(before.recording.lines.length, after.recording.lines.length);
  const first = (keyOf: (recording: Recording, line: number) => string): number => {
    for (let line = 0; line < count; line++)
      if (keyOf(before.recording, line) !== keyOf(after.recording, line)) return line;
    return -1;
  };
  const stateLine = first(stateKey);
  const line = stateLine >= 0 ? stateLine : first(textOf);
  if (line < 0) return null;
  const { input, turns } = after.recording.lines[line]!;
  return {
    line,
    turn: Math.max(turns, before.recording.lines[line]!.turns),
    input: inputInWords(after.playable, input),
    textOnly: stateLine < 0,
    reasons: stateLine < 0 ? textReason(before.recording, after.recording, line) : stateReasons(before, after, line),
  };
}
