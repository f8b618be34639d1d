// Which thing gets the answer for each of an action's commands, so that its rules are written as few times as may be.

import { needsOtherNoun } from '../../engine/parser/format-2/other-noun.ts';
import type { Rule } from '../../format/fields.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import type { ReadPhrase } from './phrase-reader.ts';

/** The commands that one entry of a thing's `on` is for. */
export interface Placing {
  owner: number;
  /** Its `with`, or NOT_HERE. */
  other: number;
  phrases: ReadPhrase[];
}

/** @param when The action's conditions. */
export function placingsOf(program: Program, phrases: readonly ReadPhrase[], when: readonly Rule[]): Placing[] {
  const { things } = program;
  const mustBeHad = (thing: number): boolean =>
    things[thing]!.kind === 'item' && when.some(({ hasItem }) => hasItem === things[thing]!.id);
  const isTool = (thing: number): number => {
    const each = things[thing]!;
    return 2 * Number(mustBeHad(thing)) + Number(each.kind === 'item' && each.portable && !each.scenery);
  };
  const placings: Placing[] = [];
  const placingOn = (owner: number, other: number): Placing => {
    const isIt = (each: Placing): boolean =>
      (each.owner === owner && each.other === other) || (each.owner === other && each.other === owner);
    return placings.find(isIt) ?? placings[placings.push({ owner, other, phrases: [] }) - 1]!;
  };
  for (const phrase of phrases.filter(({ given }) => given.target !== NOT_HERE)) {
    const { subject, target } = phrase.given;
    (isTool(subject) < isTool(target) ? placingOn(subject, target) : placingOn(target, subject)).phrases.push(phrase);
  }
  const pairs = [...placings];
  for (const phrase of phrases.filter(({ given }) => given.target === NOT_HERE)) {
    const { subject } = phrase.given;
    const withIt = pairs.filter(({ other }) => other === subject);
    // An answer `with` a tool also takes a line that leaves out the tool, or one that names only the tool.
    const pair =
      pairs.find(({ owner, other }) => owner === subject && mustBeHad(other)) ??
      (withIt.length === 1 && needsOtherNoun(program, phrase.verb, phrase.given, -1) ? withIt[0] : undefined);
    (pair ?? placingOn(subject, NOT_HERE)).phrases.push(phrase);
  }
  return placings;
}

/** As `on` names them. */
export function verbsIn({ actions }: Program, phrases: readonly ReadPhrase[]): string[] {
  return [...new Set(phrases.map(({ verb }) => (verb.own ? actions[verb.own.action]!.id : verb.name)))];
}

/** The placings of what an action says when it refuses. No tool is had then, so a line that leaves it out needs its own. */
export function refusingPlacingsOf(placings: readonly Placing[]): Placing[] {
  const owners = [...new Set(placings.map(({ owner }) => owner))];
  return owners.flatMap((owner) => {
    const own = placings.filter((each) => each.owner === owner);
    const bare = own
      .flatMap(({ phrases }) => phrases)
      .filter(({ given }) => given.subject === owner && given.target === NOT_HERE);
    return [
      ...own.filter(({ other }) => other !== NOT_HERE),
      ...(bare.length > 0 ? [{ owner, other: NOT_HERE, phrases: bare }] : []),
    ];
  });
}
