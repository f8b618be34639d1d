import { ownValue } from '../common/plain-data.ts';
import { oneLine } from '../common/wording.ts';
import { copyInReach } from '../engine/machine/copies.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { nameOf, nameWithArticle } from '../engine/machine/names.ts';
import { exitNamesShown, exitsShown, inReach } from '../engine/machine/reach.ts';
import { offeredTopics } from '../engine/machine/topics.ts';
import type { Situation } from '../engine/moves.ts';
import { Holding, situationOf } from '../engine/moves.ts';
import { idOfThing, pastTheChoices } from '../engine/parser/format-2/id-line.ts';
import { lineForPhrase } from '../engine/parser/spelling.ts';
import { smallWordFor } from '../format/small-words.ts';
import { asId, joinedWords } from '../format/tokens.ts';
import { NOT_HERE } from '../program/command.ts';
import { firstCopyOf } from '../rules/answering.ts';
import { type FormPart, SLOT_MARK } from '../rules/grammar/forms.ts';
import { verbTranslationOf } from '../rules/grammar/translated-verbs.ts';
import { builtInVerbs } from '../rules/verbs/table.ts';
import type { Verb } from '../rules/verbs/verb.ts';
import { roleOf } from '../rules/verbs/verb.ts';
import { buttonsOf, formFor, isPlainlyOffered, PAIR_VERBS } from './buttons.ts';
import type { Asked, Offers, Prompt } from './offers.ts';
import { MOST_PHRASES } from './offers.ts';

const ASKED_BY: Record<string, Asked> = { put: 'container', give: 'person', show: 'viewer' };
const GAP = '\u0001';

/** What is offered to one player now. */
class Offering {
  readonly byIds: Offers['byIds'] = {};

  constructor(
    private readonly machine: Machine,
    private readonly seat: number,
  ) {}

  name = (thing: number): string => nameOf(this.machine, this.seat, thing);
  /** After a built-in verb. English lines are terse, which other languages don't bear. */
  noun = (thing: number): string =>
    this.machine.layout.language.isEnglish ? this.name(thing) : nameWithArticle(this.machine, this.seat, thing);
  id = (thing: number): string => idOfThing(this.machine.layout, thing);

  /** An English line by ids, as a player would type it. `names` has the words for its ids. */
  inWords(byIds: string, english: string, names: Record<string, string> = {}): string {
    const { language } = this.machine.layout;
    const said = (typed: string): string => ownValue(names, typed) ?? smallWordFor(language, typed) ?? typed;
    return verbTranslationOf(language)?.fromEnglish(byIds, said) ?? english;
  }

  /** Of two things with one name, the words can mean only the first. */
  line(words: string, plain: string): string {
    const byIds = pastTheChoices(this.machine, this.seat, plain);
    const isTaken = Object.hasOwn(this.byIds, words) && this.byIds[words] !== byIds;
    if (!isTaken && words !== byIds) this.byIds[words] = byIds;
    return isTaken ? this.line(`${words}\u00A0`, plain) : words;
  }

  /** A form as a line, or as a prompt where it has more to ask. */
  filled(parts: FormPart[], thing: number, second: Asked = 'thing'): string | Prompt {
    const asks = parts.flatMap((part): Asked[] =>
      'slot' in part && part.slot !== 'NOUN'
        ? [part.slot === 'NUMBER' ? 'number' : part.isPerson ? 'person' : second]
        : [],
    );
    const [plain, nouns, byIds] = [this.name, this.noun, this.id].map((call) =>
      parts.map((part) =>
        'words' in part
          ? part.words[0]!
          : 'thing' in part
            ? call(part.thing)
            : part.slot === 'NOUN'
              ? call(thing)
              : GAP,
      ),
    ) as [string[], string[], string[]];
    const names = { ...Object.fromEntries(byIds.map((id, i) => [id, nouns[i]!])), [SLOT_MARK]: GAP };
    const line = byIds.join(' ');
    const { language } = this.machine.layout;
    // An author's "au" has its article in it.
    const hasArticle = (i: number): boolean => language.pairs('words.shortened').has(plain[i - 1] ?? '');
    const withArticles = language.isEnglish ? plain : nouns.map((noun, i) => (hasArticle(i) ? plain[i]! : noun));
    const words = this.inWords(
      line.replaceAll(GAP, SLOT_MARK),
      language.isEnglish ? plain.join(' ') : joinedWords([language.joined(withArticles)]),
      names,
    );
    return asks.length
      ? { label: words.replaceAll(` ${GAP}`, '…').replaceAll(GAP, '…'), parts: line.split(GAP), asks }
      : this.line(words, line);
  }

  /** What a thing offers for what anyone can see that it is. */
  plain(thing: number, { holdings, near, company }: Situation): (string | Prompt)[] {
    const { machine, seat } = this;
    const { program, closures, layout, items, parts } = machine.world;
    const own = program.things[thing]!;
    const holding = holdings[near.indexOf(thing)];
    const isNow = (verb: Verb): boolean => {
      const { held } = roleOf(verb)!;
      const suits = !verb.suits || closures.test(verb.suits(own, layout))(machine, seat);
      return suits && (held === undefined || holding === Holding.either || Number(held) === holding);
    };
    const { rows } = builtInVerbs(2);
    const single = rows
      .filter((verb) => isPlainlyOffered(verb, own) && isNow(verb))
      .filter(({ name }) => !parts.some((part) => part.standsInFor?.(machine, name, thing)))
      .sort((a, b) => (a.button ?? 9) - (b.button ?? 9));
    const others = near.filter((other) => other !== thing);
    const hasCompany = company.length > 0 || others.some((other) => !items[other]);
    const hasSecond = ({ name }: Verb): boolean =>
      name === 'put'
        ? !!items[thing]?.portable && others.some((other) => items[other]?.type === 'container')
        : name === 'give'
          ? hasCompany
          : others.length > 0 || hasCompany;
    const paired =
      own.kind === 'item'
        ? rows.filter((verb) => PAIR_VERBS.includes(verb.name) && isNow(verb) && hasSecond(verb))
        : [];
    return [
      ...parts.flatMap((part) => {
        const [lines, withIds] = [this.name, this.id].map(
          (call) => part.commandsFor?.(machine, seat, thing, call(thing)) ?? [],
        );
        return lines!.map((line, i) =>
          this.line(this.inWords(withIds![i]!, line, { [this.id(thing)]: this.noun(thing) }), withIds![i]!),
        );
      }),
      ...single.map((verb) => this.filled(formFor(verb, 'NOUN')!, thing)),
      ...offeredTopics(machine, seat, thing).map(([id, prompt]) => {
        const [name, topic, byIds] = [this.noun(thing), oneLine(prompt), `ask ${this.id(thing)} about ${asId(id)}`];
        const names = { [this.id(thing)]: name, [asId(id)]: topic };
        return this.line(this.inWords(byIds, `ask ${name} about ${topic}`, names), byIds);
      }),
      ...paired.map((verb) => this.filled(formFor(verb, 'NOUN', 'SECOND')!, thing, ASKED_BY[verb.name])),
    ];
  }
}

function linesOf(offered: readonly (string | Prompt)[]): string[] {
  return [...new Set(offered.filter((each) => typeof each === 'string'))];
}

function promptsOf(offered: readonly (string | Prompt)[]): Prompt[] {
  // Of two with the same words, the later has the more to choose from.
  return [
    ...new Map(offered.flatMap((each) => (typeof each === 'string' ? [] : [[each.label, each] as const]))).values(),
  ];
}

/** In the player's turn, once it has been opened. */
export function offersInFormat2(
  machine: Machine,
  seat: number,
  shown: number[],
  forPlayer: boolean,
): Offers | undefined {
  const { program, actions, items, turnKeeper } = machine.world;
  const near = shown.filter((thing) => inReach(machine, seat, thing));
  const situation = situationOf(machine, seat, near);
  if (!situation) return undefined;
  const offering = new Offering(machine, seat);
  const isNear = (thing: number): boolean => copyInReach(machine, seat, thing) >= 0;
  const isShown = (action: number): boolean => !actions[action]!.hidden(machine, seat);
  const world = buttonsOf(program);
  const buttons = world.buttons.filter(
    ({ parts, actions }) =>
      (actions?.some(isShown) ?? true) && parts.every((part) => !('thing' in part) || isNear(part.thing)),
  );
  const onThings = near.map((thing) => {
    const own = buttons.filter(
      ({ on }) => on === 'both' || on === program.things[thing]!.kind || on === firstCopyOf(program, thing),
    );
    return [
      thing,
      [...offering.plain(thing, situation), ...own.map(({ parts }) => offering.filled(parts, thing))],
    ] as const;
  });
  const general = buttons.flatMap(({ on, parts }) => (on === undefined ? offering.filled(parts, NOT_HERE) : []));
  const phrasesOf = (among: number[], onlyRunnable: boolean): string[] =>
    among
      .filter(
        (action) =>
          !program.actions[action]!.isOpen &&
          (!onlyRunnable || (isShown(action) && actions[action]!.when(machine, seat))),
      )
      .flatMap((action) =>
        program.actions[action]!.typed.filter(({ things }) => things.every(isNear)).slice(
          0,
          onlyRunnable ? 1 : undefined,
        ),
      )
      .slice(0, MOST_PHRASES)
      .map((phrase) => offering.line(lineForPhrase(phrase, offering.name), asId(actions[phrase.action]!.id)));
  const exitNames = exitNamesShown(machine, seat);
  for (const [i, label] of exitsShown(machine, seat).entries()) {
    const [name, byIds] = [exitNames[i]!, `go ${asId(label)}`];
    for (const line of [name, offering.inWords(byIds, `go ${name}`, { [asId(label)]: name })])
      offering.line(line, byIds);
  }
  const canTakeAll = near.some((thing, i) => items[thing]?.portable && situation.holdings[i] === Holding.no);
  const plainLines = machine.layout.hasRooms ? ['look', 'wait', ...(canTakeAll ? ['take all'] : [])] : [];
  return {
    onThing: new Map(onThings.map(([thing, offered]) => [thing, linesOf(offered)])),
    promptsOn: new Map(onThings.map(([thing, offered]) => [thing, promptsOf(offered)])),
    commands: [...plainLines.map((line) => offering.line(offering.inWords(line, line), line)), ...linesOf(general)],
    prompts: promptsOf(general),
    phrases: forPlayer ? phrasesOf(world.phrases, true) : phrasesOf([...actions.keys()], false),
    runnable: turnKeeper && !forPlayer ? phrasesOf(world.phrases, true) : undefined,
    byIds: offering.byIds,
  };
}
