// Lines that name no exit, and still mean to take one: "leave", "climb down the rungs", "follow the butler".

import type { Token } from '../../../format/tokens.ts';
import { isIdToken } from '../../../format/tokens.ts';
import { wordsOf } from '../../../format/words.ts';
import type { Command } from '../../../program/command.ts';
import { command, NOT_HERE } from '../../../program/command.ts';
import type { Exit } from '../../../program/program.ts';
import type { LineReading } from '../../../rules/grammar/forms.ts';
import { spanOfSlot } from '../../../rules/grammar/forms.ts';
import { go } from '../../../rules/verbs/going.ts';
import { exitsShown } from '../../machine/reach.ts';
import type { Asking } from './readings.ts';
import { tellsOf, textsAround } from './readings.ts';

const DOWN = new Set(['down', 'descend']);
const UP = new Set(['up', 'ascend']);

function only(keys: string[]): string | undefined {
  return new Set(keys).size === 1 ? keys[0] : undefined;
}

/** The exits that lead somewhere, and that the player has been told of. */
function shownExits({ machine, seat }: Asking): [string, Exit][] {
  const shown = exitsShown(machine, seat);
  return [...machine.world.rooms[machine.roomOf(seat)]!.exits].filter(([, { label }]) => shown.includes(label));
}

/** The one direction that the text gives with some words: "Stairs go up." */
function wayDescribed(asking: Asking, span: readonly Token[]): string | undefined {
  const exits = shownExits(asking).map(([key]) => key);
  const sentences = textsAround(asking).flatMap((text) => text.split(/[.;!?。]|, and /));
  const telling = sentences.filter((sentence) => tellsOf(asking, sentence, span));
  const { tokenizer } = asking.sentence.vocabulary;
  const wordsIn = (text: string): string[] =>
    tokenizer.language.isEnglish ? wordsOf(text) : tokenizer.written(text).map(({ word }) => word);
  return only(telling.flatMap((sentence) => wordsIn(sentence).filter((word) => exits.includes(word))));
}

function wayAfter(asking: Asking, span: readonly Token[]): string | undefined {
  const { machine, sentence } = asking;
  const npcs = sentence.thingsCalled(span).filter(({ index }) => index >= machine.world.items.length);
  const leadsToOne = ({ to }: Exit['ways'][number]): boolean =>
    to >= 0 && npcs.some(({ index }) => machine.placeOf(index) === machine.layout.inRoom(to));
  return shownExits(asking).find(([, { ways }]) => ways.some(leadsToOne))?.[0];
}

function wayOf(asking: Asking, reading: LineReading): string | undefined {
  const { name } = reading.form.verb!;
  const exits = shownExits(asking);
  const { machine, seat } = asking;
  const named = spanOfSlot(reading, 'NOUN') ?? spanOfSlot(reading, 'EXIT');
  const room = machine.textFor(machine.world.rooms[machine.roomOf(seat)]!.name, seat);
  // "leave the chapel"
  const span = named && name === 'exit' && tellsOf(asking, `${room} room`, named) ? undefined : named;
  const said = asking.sentence.tokens.filter((token) => !span?.includes(token)).map(({ word }) => word);
  const slope = said.some((word) => DOWN.has(word)) ? 'down' : said.some((word) => UP.has(word)) ? 'up' : undefined;
  const slopes = exits.flatMap(([key]): string | [] => (key === 'up' || key === 'down' ? key : []));
  if (span && (span.some(isIdToken) || name === 'exit')) return undefined;
  if (
    span &&
    name === 'go' &&
    wayAfter(asking, span) &&
    ['follow', 'chase', 'after'].some((word) => said.includes(word))
  )
    return wayAfter(asking, span);
  const isThere = !span || textsAround(asking).some((text) => tellsOf(asking, text, span));
  if (name === 'climb' && slope) return isThere && slopes.includes(slope) ? slope : undefined;
  if (span) return wayDescribed(asking, span);
  if (name === 'climb') return only(slopes);
  const doors = exits.flatMap(([key, { ways }]) =>
    !slopes.includes(key) && ways.some(({ door }) => door >= 0) ? key : [],
  );
  return only(doors) ?? (name === 'exit' ? only(exits.map(([key]) => key)) : undefined);
}

/** For a line that would else come to nothing. */
export function wayMeant(asking: Asking): Command | undefined {
  const { machine, seat, sentence } = asking;
  const { on } = machine.world.program.rooms[machine.roomOf(seat)]!;
  for (const reading of sentence.verbs) {
    const { name } = reading.form.verb!;
    const isOfWays = name === 'go' || reading.form.verb!.leadsOut;
    const key = isOfWays && !on.some(({ verbs }) => verbs.includes(name)) ? wayOf(asking, reading) : undefined;
    if (key !== undefined) return command(go.name, NOT_HERE, NOT_HERE, key);
  }
  return undefined;
}
