// What will play differently once an action is answers under `on`.

import { listInWords } from '../../engine/text/narration.ts';
import { quoted } from '../../format/problems.ts';
import type { Action } from '../../format/schemas/action.ts';
import { displayName } from '../../format/world/world.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { command, isAction, NOT_HERE } from '../../program/command.ts';
import { covers, takersOf } from '../../rules/operators.ts';
import { keyOfEntry } from '../../shapes/texts-in.ts';
import type { PhraseReader, ReadPhrase } from './phrase-reader.ts';
import type { Placing } from './placing.ts';

/** The positions of the other actions that get a phrase's command while their conditions hold. */
export function rivalsOf({ program, position }: PhraseReader, { given }: ReadPhrase): number[] {
  return takersOf(program, given).flatMap((taker) =>
    isAction(taker.command) && taker.command.subject !== position ? taker.command.subject : [],
  );
}

export function inQuotes(texts: readonly string[]): string {
  return listInWords([...new Set(texts)].map((text) => `"${text}"`));
}

function about(names: readonly string[], sentence: (named: string) => string): string[] {
  return names.length > 0 ? [sentence(inQuotes(names))] : [];
}

export function differencesOf(
  loaded: LoadedWorld,
  reader: PhraseReader,
  action: Action,
  placings: readonly Placing[],
): string[] {
  const { program, position } = reader;
  const read = placings.flatMap(({ phrases }) => phrases);
  const newlyInReach = ({ owner, phrases }: Placing): string[] => {
    const unnamed = ({ phrase, given }: ReadPhrase): number[] =>
      [owner, given.subject, given.target].filter((thing) => thing !== NOT_HERE && !phrase.things.includes(thing));
    const names = [...new Set(phrases.flatMap(unnamed))].map((thing) => {
      const { kind, id } = program.things[thing]!;
      return displayName(loaded.index.find(kind, id)!.data);
    });
    return about(
      phrases.filter((each) => unnamed(each).length > 0).map(({ phrase }) => phrase.written),
      (named) => `${named} will work only with ${listInWords(names)} in reach.`,
    );
  };
  const refusing = read
    .flatMap((phrase) => rivalsOf(reader, phrase))
    .flatMap((rival) => (program.actions[rival]!.blockedText === undefined ? [] : program.actions[rival]!.id));
  const replacing = program.rooms.filter(({ instead }) =>
    instead.some((rule) =>
      read.some(({ given }) => covers(rule, program, given) !== covers(rule, program, command('action', position))),
    ),
  );
  const translated = loaded.locales.filter(({ text }) => text.includes(`${keyOfEntry('action', action.id)}/`));
  return [
    ...placings.flatMap(newlyInReach),
    ...(action.free ? ['The action is free, but an answer takes a turn.'] : []),
    ...about(refusing, (named) => `The refusal of ${named} comes before any answer. Turn that into answers next.`),
    ...about(
      replacing.map(({ id }) => displayName(loaded.index.find('room', id)!.data)),
      (named) => `An "instead" of ${named} lists one of these verbs, and will now count these lines as that verb.`,
    ),
    ...translated.map(({ path }) => `Its texts will need translating again in ${quoted(path)}.`),
  ];
}
