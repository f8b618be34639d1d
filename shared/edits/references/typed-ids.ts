import type { Rule } from '../../format/fields.ts';
import { asId, keyOf, tokenizerOf } from '../../format/tokens.ts';
import type { Entry } from '../../load/entries/entry.ts';
import { ENGLISH } from '../../messages/language.ts';

/**
 * A line of format 2 after an item, an NPC or an action has got a new id. Besides `#id`, a thing that has no name of its own
 * is called by its id's words.
 */
export function respelledById(line: string, { kind, id, data }: Entry, to: string): string {
  const speaker = /^[^:#]*:/.exec(line)?.[0] ?? '';
  const command = line.slice(speaker.length);
  const tokens = tokenizerOf(ENGLISH).tokensOf(command, (each) => each === id || each === `${kind}/${id}`);
  const own = kind !== 'action' && (data as Rule).name === undefined ? tokenizerOf(ENGLISH).written(id) : [];
  let respelled = command;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const [token, before] = [tokens[at]!, tokens[at - 1]];
    const isFirst = !before || before.stop === '.' || before.word === 'then';
    const isThing = !isFirst && before.word !== 'go' && before.word !== 'about';
    const span = tokens.slice(at, at + own.length);
    if ([id, `${kind}/${id}`].map(asId).includes(token.word) && (kind === 'action' ? isFirst : isThing))
      respelled = respelled.slice(0, token.start) + asId(to) + respelled.slice(token.end);
    else if (isThing && own.length > 0 && keyOf(span) === keyOf(own))
      respelled = respelled.slice(0, token.start) + to.replaceAll('_', ' ') + respelled.slice(span.at(-1)!.end);
  }
  return speaker + respelled;
}
