import { compiledFor } from '../../engine/compiled-worlds.ts';
import { seatLimits } from '../../engine/roster.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { quoted } from '../../format/problems.ts';
import { tokenizerOf } from '../../format/tokens.ts';
import type { World } from '../../format/world/world.ts';
import { ENGLISH } from '../../messages/language.ts';
import { grammarOf } from '../../rules/grammar/grammar.ts';
import { Lexicon, namedLike } from '../../rules/grammar/lexicon.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';

const MOST_NAMED = 8;

function some(ids: string[]): string {
  const more = ids.length - MOST_NAMED;
  return listInWords([...ids.slice(0, MOST_NAMED).map(quoted), ...(more > 0 ? [`${more} more`] : [])]);
}

/** What will play differently in a world that has just been upgraded, as sentences. */
export function differencesIn(world: World): string[] {
  const { items, npcs, rooms } = world;
  const hidden = [...items, ...npcs].filter(
    (thing) =>
      new Lexicon([namedLike(thing)], tokenizerOf(ENGLISH)).called(tokenizerOf(ENGLISH).written(thing.id), thing.id)
        .length === 0,
  );
  const bags = items.filter(({ type, portable, scenery }) => type === 'container' && portable && !scenery);
  const catching = rooms.filter(({ instead = [] }) => instead.some(({ only }) => !only));
  const { program } = compiledFor(world, seatLimits(world).min);
  const claims = builtInVerbs(2).names.flatMap((verb) =>
    builtInVerbs(1).named(verb) ? [] : grammarOf(program).claimsOn(verb),
  );
  const claiming = [
    ...new Set(claims.flatMap(({ by }) => ('phrase' in by ? world.actions[by.phrase.action]!.id : []))),
  ];
  const naming = (ids: string[], sentence: (named: string) => string): string[] =>
    ids.length ? [sentence(some(ids))] : [];
  const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  return [
    'A line that names something out of reach no longer takes a turn. Verbs such as "push" and "listen" are now understood, and take one.',
    'Stock replies put "a" or "the" before a name that starts with a small letter. Use "article" or "plural" where that reads badly.',
    ...naming(
      idsOf(hidden),
      (named) => `Players can no longer type the ids of ${named}, only their names and aliases.`,
    ),
    ...naming(
      idsOf(npcs.filter(({ topics = [] }) => topics.some(({ prompt, when }) => prompt && when?.length))),
      (named) => `A topic of ${named} is now told of as soon as it opens.`,
    ),
    ...naming(idsOf(bags), (named) => `These containers have "portable: true", and can now be carried: ${named}.`),
    ...naming(idsOf(catching), (named) => `An "instead" with no "only" now replaces the new verbs too, in ${named}.`),
    ...naming(claiming, (named) => `These actions now also answer the synonyms of their verbs: ${named}.`),
  ];
}
