import { FORMAT_1_VERBS } from '../../shared/rules/verbs/main-verbs.ts';
import { builtInVerbs } from '../../shared/rules/verbs/table.ts';

/** Every line that the table of verbs makes of some words, whether or not it makes sense. */
export function linesOfEveryVerb({ format, things, exits, seconds }) {
  return (format === 1 ? FORMAT_1_VERBS : builtInVerbs(2).rows).flatMap(({ name, synonyms = [], noun, second }) => {
    const nouns = noun === 'exit' ? exits : noun ? things : [''];
    const joiners = second?.needsNoJoiner ? [...second.joiners, ''] : second?.joiners;
    const tails = joiners?.flatMap((joiner) => seconds.map((other) => `${joiner} ${other}`)) ?? [''];
    if (second?.optional) tails.push('');
    return [name, ...synonyms.slice(0, 1)].flatMap((verb) =>
      nouns.flatMap((first) => tails.map((tail) => `${verb} ${first} ${tail}`.replace(/ +/g, ' ').trim())),
    );
  });
}
