import { verbs } from '../../shared/rules/verbs/table.ts';

/** Every line that the table of verbs makes of some words, whether or not it makes sense. */
export function linesOfEveryVerb({ things, exits, seconds }) {
  return verbs.flatMap(({ name, synonyms = [], noun, second }) => {
    const nouns = noun === 'exit' ? exits : noun ? things : [''];
    const joiners = second?.needsNoJoiner ? [...second.joiners, ''] : second?.joiners;
    const tails = joiners?.flatMap((joiner) => seconds.map((other) => `${joiner} ${other}`)) ?? [''];
    return [name, ...synonyms.slice(0, 1)].flatMap((verb) =>
      nouns.flatMap((first) => tails.map((tail) => `${verb} ${first} ${tail}`.replace(/ +/g, ' ').trim())),
    );
  });
}
