import type { Story } from '../../format/fields.ts';
import { asId } from '../../format/tokens.ts';
import { nounKey, wordings } from '../../format/words.ts';
import { articlesOf } from '../../messages/articles.ts';
import type { Machine } from './machine.ts';

export function nameOf(machine: Machine, seat: number, thing: number): string {
  const { name, id } = machine.world.things[thing]!;
  return machine.textFor(name, seat) || id;
}

/** A thing's name as the game's own replies have it: "the lamp", or in a list "a lamp". */
export function nameWithArticle(machine: Machine, seat: number, thing: number, isDefinite = true): string {
  const name = nameOf(machine, seat, thing);
  const { options, language } = machine.layout;
  if (!options.addsArticles) return name;
  return articlesOf(language).before(name, machine.world.program.things[thing]!, isDefinite);
}

/** Whether a noun is a label as a kept line has it, once its `#` is gone. */
export function isIdOf({ layout }: Machine, noun: string, label: string): boolean {
  return layout.options.writesIds && `#${noun}` === asId(label);
}

/** How well a noun names a thing; lower is better. */
export const Match = { id: 0, name: 1, alias: 2, word: 3, loose: 4, none: 5 } as const;

const MOST_PARTS_COMBINED = 4;

function wordParts(text: string): string[] {
  return text.split(/[\s_.-]+/).filter(Boolean);
}

/** Some of a name's words, in their order: "bronze gong" of the Big Bronze Gong. Of a long name, only runs of them. */
function partsOfName(parts: string[]): string[] {
  if (parts.length > MOST_PARTS_COMBINED)
    return parts.flatMap((_, i) => [1, 2, 3, parts.length].map((length) => parts.slice(i, i + length).join(' ')));
  return Array.from({ length: 2 ** parts.length - 1 }, (_, chosen) =>
    parts.filter((_, i) => ((chosen + 1) >> i) & 1).join(' '),
  );
}

/** All that a thing may be called. Worked out on first use, since most things of a large world are never near. */
export class Names {
  private known: Map<string, number> | undefined;

  constructor(private readonly thing: { id: string; name?: Story; aliases?: string[] }) {}

  match(noun: string): number {
    return this.nouns.get(noun) ?? Match.none;
  }

  /** Every noun that names it, best first, with how well it does. */
  get nouns(): ReadonlyMap<string, number> {
    if (this.known) return this.known;
    const { id, name = id, aliases = [] } = this.thing;
    const names = wordings(name).map(nounKey);
    const loose = names.flatMap((key) => [...partsOfName(key.split(' ')), ...partsOfName(wordParts(key))]);
    const tiers = [[nounKey(id)], names, aliases.map(nounKey), names.flatMap((key) => key.split(' ')), loose];
    this.known = new Map();
    for (const [match, nouns] of tiers.entries())
      for (const noun of nouns) if (!this.known.has(noun)) this.known.set(noun, match);
    return this.known;
  }
}

/** A world's things, by their ids as the parser reads them. */
export class Ids {
  private known: Map<string, number> | undefined;

  constructor(private readonly things: readonly { id: string }[]) {}

  /** -1 where none has that id, or several have, as copies do. */
  onlyThingCalled(noun: string): number {
    if (!this.known) {
      this.known = new Map();
      for (const [thing, { id }] of this.things.entries()) {
        const key = nounKey(id);
        this.known.set(key, this.known.has(key) ? -1 : thing);
      }
    }
    return this.known.get(noun) ?? -1;
  }
}
