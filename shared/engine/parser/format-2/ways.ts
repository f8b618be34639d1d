// The exits that words lead to.

import type { Token } from '../../../format/tokens.ts';
import { asId, isIdToken, keyOf } from '../../../format/tokens.ts';
import { COMPASS, wordsOf } from '../../../format/words.ts';
import type { Command } from '../../../program/command.ts';
import { command, NOT_HERE } from '../../../program/command.ts';
import type { Exit, Room } from '../../../program/program.ts';
import { Lexicon, namedLike } from '../../../rules/grammar/lexicon.ts';
import { go } from '../../../rules/verbs/going.ts';
import { exitKey } from '../../../rules/verbs/main-verbs.ts';
import type { Machine } from '../../machine/machine.ts';
import { exitsShown } from '../../machine/reach.ts';
import type { Sentence } from './sentence.ts';

const SAME_WAY = new Map(
  Object.entries({
    upstairs: 'up',
    downstairs: 'down',
    inside: 'in',
    outside: 'out',
    'north east': 'northeast',
    'north west': 'northwest',
    'south east': 'southeast',
    'south west': 'southwest',
  }),
);

const labelsOfRooms = new WeakMap<Room['exits'], Map<string, string[]>>();

function goes(key: string): Command {
  return command(go.name, NOT_HERE, NOT_HERE, key);
}

function withoutGo(key: string): string {
  return key.replace(/^go /, '');
}

/** The exit of this room that has some words for its label. A compass word is a way to go even where there is none. */
export function exitLabelled(
  machine: Machine,
  seat: number,
  { text, vocabulary: { tokenizer } }: Sentence,
  span: readonly Token[],
): Command | undefined {
  const key = keyOf(span);
  const { exits } = machine.world.rooms[machine.roomOf(seat)]!;
  let labels = labelsOfRooms.get(exits);
  if (!labels) {
    labels = new Map();
    const keyFor = (written: string): string => withoutGo(keyOf(tokenizer.written(written)));
    for (const [own, { label, name }] of exits)
      for (const each of new Set([keyFor(name), keyFor(label), asId(label.normalize('NFKC')), own]))
        labels.set(each, [...(labels.get(each) ?? []), own]);
    labelsOfRooms.set(exits, labels);
  }
  const same = SAME_WAY.get(key) ?? key;
  const found = labels.get(key) ?? labels.get(same);
  if (!found) return COMPASS.has(same) ? goes(same) : undefined;
  const near = (own: string): number => tokenizer.closeness(span, text, exits.get(own)!.name);
  return goes(found.length === 1 ? found[0]! : found.toSorted((a, b) => near(b) - near(a))[0]!);
}

/** The exit that some words after "go" name: by its label, its door, or the room that it leads to. */
export function exitNamed(machine: Machine, seat: number, sentence: Sentence, span: Token[]): Command | undefined {
  const labelled = exitLabelled(machine, seat, sentence, span);
  if (labelled) return labelled;
  const { world } = machine;
  const { exits, instead } = world.rooms[machine.roomOf(seat)]!;
  const key = exitKey(
    wordsOf(sentence.textOf(span).replace(/^#(.*)/s, (_, label: string) => label.replaceAll('_', ' '))),
  );
  const isAnswered = instead.some(({ rule }) => rule.only?.includes(`go ${key}`));
  const isById = isIdToken(span[0]!);
  if (
    sentence.tokens[0]!.word === go.name &&
    (isAnswered || (isById && (exits.has(key) || sentence.thingsCalled(span).length === 0)))
  )
    return goes(key);
  const shown = exitsShown(machine, seat);
  const doors = sentence.thingsCalled(span).map(({ index }) => index);
  const leadsThere = ({ to }: Exit['ways'][number]): boolean =>
    to >= 0 &&
    new Lexicon([namedLike(world.source.rooms[to]!)], sentence.vocabulary.tokenizer).called(span, sentence.text)
      .length > 0;
  for (const isMeant of isById ? [] : [({ door }: Exit['ways'][number]) => doors.includes(door), leadsThere]) {
    const keys = [...exits].flatMap(([own, { label, ways }]) =>
      shown.includes(label) && ways.some(isMeant) ? own : [],
    );
    if (keys.length === 1) return goes(keys[0]!);
  }
  return undefined;
}

/** The exit to the room that the player was in before this one. */
export function wayBack(machine: Machine, seat: number): Command | undefined {
  const { journal, layout, world } = machine;
  let at = journal.length - 2;
  while (at >= 0 && journal[at] !== layout.room.slot + seat) at -= 2;
  const [key] =
    [...world.rooms[machine.roomOf(seat)]!.exits].find(([, { ways }]) =>
      ways.some(({ to }) => to === journal[at + 1]),
    ) ?? [];
  return key === undefined ? undefined : goes(key);
}
