// Format 2's buttons give no puzzle away. A verb that the world has any use for is offered on everything, not only where it works.

import { groupedBy } from '../common/plain-data.ts';
import { openSlotsIn } from '../format/nouns.ts';
import { tokenizerOf } from '../format/tokens.ts';
import type { Phrase, Program, Thing, VerbAnswer } from '../program/program.ts';
import type { FormPart, LineForm, Slot } from '../rules/grammar/forms.ts';
import { formsOf, phraseAsLine } from '../rules/grammar/forms.ts';
import { grammarOf } from '../rules/grammar/grammar.ts';
import { take } from '../rules/verbs/handling.ts';
import { builtInVerbs, verbOf } from '../rules/verbs/table.ts';
import type { Verb } from '../rules/verbs/verb.ts';
import { roleOf } from '../rules/verbs/verb.ts';

/** A line to offer. Its `NOUN` is the thing that it is on, and any other slot is asked for. */
export interface Button {
  parts: FormPart[];
  /** What it is on: the things of a kind, one thing, or none. */
  on: Thing['kind'] | 'both' | number | undefined;
  /** It is offered while one of these actions is not hidden. Undefined: always. */
  actions: number[] | undefined;
}

export interface WorldButtons {
  buttons: Button[];
  /** The actions that no verb can stand for. Each is offered while it would run. */
  phrases: number[];
}

/** Every item has these, with a second thing to choose. */
export const PAIR_VERBS = ['use', 'put', 'give', 'show'];

/** Whether a thing has a verb's button for what anyone can see that it is. */
export function isPlainlyOffered(verb: Verb, thing: Thing): boolean {
  if (!verb.help || !roleOf(verb)?.fits(thing) || (verb.second && !verb.second.optional)) return false;
  if (thing.kind === 'npc') return true;
  if (verb.name === 'take' || verb.setsDown) return thing.portable;
  return (verb.isOffered?.(thing) ?? true) && !(verb.name === 'use' && thing.type === 'switchable');
}

function isPlainPair({ name }: Verb, thing: Thing, other: Thing): boolean {
  if (thing.kind !== 'item') return false;
  if (name === 'put') return thing.portable && other.kind === 'item' && other.type === 'container';
  return name === 'give' ? other.kind === 'npc' : PAIR_VERBS.includes(name);
}

export function formFor(verb: Verb, ...slots: Slot[]): FormPart[] | undefined {
  const slotsOf = ({ parts }: LineForm): Slot[] => parts.flatMap((part) => ('slot' in part ? part.slot : []));
  return formsOf(verb).find((form) => !form.isLoose && String(slotsOf(form)) === String(slots))?.parts;
}

/** A command that some rule of the author's is for. */
interface Need {
  verb: Verb;
  thing?: Thing;
  other?: Thing;
}

class Gathering {
  readonly buttons = new Map<string, Button>();

  add(parts: FormPart[], on: Button['on'], action?: number): void {
    const key = JSON.stringify([parts, on]);
    const known = this.buttons.get(key);
    const actions = action === undefined || (known && !known.actions) ? undefined : [...(known?.actions ?? []), action];
    this.buttons.set(key, { parts, on, actions });
  }

  /** Sees to it that one of some commands has a button. False if none can. */
  meet(needs: Need[], action?: number): boolean {
    const partsFor = ({ verb, thing, other }: Need): FormPart[] | undefined =>
      formFor(verb, ...(other ? (['NOUN', 'SECOND'] as const) : thing ? (['NOUN'] as const) : []));
    const isPlain = ({ verb, thing, other }: Need): boolean =>
      thing ? (other ? isPlainPair(verb, thing, other) : isPlainlyOffered(verb, thing)) : !verb.noun && !verb.isIdle;
    if (needs.some(isPlain)) return true;
    const possible = needs.filter(partsFor);
    const need =
      possible.find((each) => this.buttons.has(JSON.stringify([partsFor(each), each.thing?.kind]))) ?? possible[0];
    if (need) this.add(partsFor(need)!, need.thing?.kind, action);
    return need !== undefined;
  }
}

function needsOf(program: Program, owner: Thing, { verbs, other }: VerbAnswer): Need[] {
  const second =
    other === 'any'
      ? program.things.find((thing) => thing !== owner && thing.kind === 'item')
      : program.things[other ?? -1];
  return verbs.flatMap((name) => {
    const verb = builtInVerbs(2).named(name);
    if (!verb) return [];
    // A tool that the player has needn't be named.
    const alone =
      !second || (other !== 'any' && second.kind === 'item' && second.portable) ? [{ verb, thing: owner }] : [];
    return [
      ...alone,
      ...(second
        ? [
            { verb, thing: second, other: owner },
            { verb, thing: owner, other: second },
          ]
        : []),
    ];
  });
}

/** A fixed phrase with its things as slots, or with its number as one. Undefined for one that has neither. */
function generalised({ things, layout }: Program, phrase: Phrase): Pick<Button, 'parts' | 'on'> | undefined {
  const { parts } = phraseAsLine(tokenizerOf(layout.language), phrase, true);
  const number = parts.findIndex((part) => 'words' in part && /^-?\d+$/.test(part.words[0]!));
  if (number >= 0) return { parts: parts.with(number, { slot: 'NUMBER' }), on: phrase.things[0] };
  if (phrase.things.length === 0 || phrase.things.length > 2) return undefined;
  let nouns = 0;
  const slotted = parts.map(
    (part): FormPart =>
      'thing' in part ? { slot: nouns++ ? 'SECOND' : 'NOUN', isPerson: things[part.thing]!.kind === 'npc' } : part,
  );
  return { parts: slotted, on: things[phrase.things[0]!]!.kind };
}

function gather(program: Program): WorldButtons {
  const { things, rooms, actions } = program;
  const { rows } = builtInVerbs(2);
  const gathering = new Gathering();
  const hasOwnVerb = ({ verbs }: VerbAnswer): boolean => verbs.some((verb) => verbOf(program, { verb })?.own);
  for (const thing of things) {
    for (const entry of thing.on) if (!hasOwnVerb(entry)) gathering.meet(needsOf(program, thing, entry));
    if (thing.kind === 'item' && thing.onTake.length > 0) gathering.meet([{ verb: take, thing }]);
  }
  const [anything] = things;
  for (const entry of rooms.flatMap(({ on }) => on)) {
    const verbs = rows.filter(({ name, noun }) => entry.verbs.includes(name) && noun !== 'exit');
    if (!hasOwnVerb(entry))
      gathering.meet([...verbs.map((verb) => ({ verb })), ...verbs.map((verb) => ({ verb, thing: anything }))]);
  }
  const claims = rows.flatMap((verb) =>
    grammarOf(program)
      .claimsOn(verb.name)
      .map((claim) => ({ verb, ...claim })),
  );
  const byAction = groupedBy(claims, ({ by }) => ('phrase' in by ? by.phrase.action : -1));
  const phrases: number[] = [];
  for (const [action, { isOpen, typed: own }] of actions.entries()) {
    if (isOpen) {
      const slotsOf = ({ written }: Phrase): string => String(openSlotsIn(written));
      // Of the phrases that ask for the same, one that names its thing, since that says where it belongs.
      for (const [phrase] of groupedBy(
        own.toSorted((a, b) => b.things.length - a.things.length),
        slotsOf,
      ).values()) {
        const { parts } = phraseAsLine(tokenizerOf(program.layout.language), phrase!, true);
        const noun = parts.find((part) => 'slot' in part && part.slot === 'NOUN');
        gathering.add(parts, noun ? ('isPerson' in noun && noun.isPerson ? 'npc' : 'both') : phrase!.things[0], action);
      }
      continue;
    }
    const needs = (byAction.get(action) ?? []).flatMap(({ verb, nouns, words }): Need[] => {
      const [thing, other] = nouns.map((noun) => things[(noun as number[] | undefined)?.[0] ?? -1]);
      return words === '' ? [{ verb, thing, other }] : [];
    });
    if (gathering.meet(needs, action)) continue;
    const [general] = own.flatMap((phrase) => generalised(program, phrase) ?? []);
    if (general) gathering.add(general.parts, general.on, action);
    else phrases.push(action);
  }
  return { buttons: [...gathering.buttons.values()], phrases };
}

const known = new WeakMap<Program, WorldButtons>();

/** Those that a world has besides the plain ones. */
export function buttonsOf(program: Program): WorldButtons {
  if (!known.has(program)) known.set(program, gather(program));
  return known.get(program)!;
}
