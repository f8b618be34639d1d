// Format 1's buttons: each move that a rule is for, and the author's phrases.

import { oneLine } from '../common/wording.ts';
import type { CompiledWorld } from '../engine/machine/compiled.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { nameOf } from '../engine/machine/names.ts';
import { NoTurn } from '../engine/machine/nouns.ts';
import { inReach } from '../engine/machine/reach.ts';
import { offeredTopics, topicNamed, topicsOf } from '../engine/machine/topics.ts';
import { MoveList, situationOf } from '../engine/moves.ts';
import { LineNouns } from '../engine/parser/format-1/line-nouns.ts';
import { lineForPhrase, lineOf, Spelling } from '../engine/parser/spelling.ts';
import { nounKey, wordsOf } from '../format/words.ts';
import type { Command } from '../program/command.ts';
import { FORMAT_1_VERBS, mainVerb, withMainVerb } from '../rules/verbs/main-verbs.ts';
import type { Verb } from '../rules/verbs/verb.ts';
import type { Offers } from './offers.ts';
import { MOST_PHRASES } from './offers.ts';
import type { Surroundings } from './surroundings.ts';

/** The thing's name where that names it alone, else its id. */
function nounFor(machine: Machine, seat: number, thing: number): string {
  const name = nameOf(machine, seat, thing).toLowerCase();
  const found = new LineNouns(machine, seat, '').find(wordsOf(name), 'anything');
  return found instanceof NoTurn || machine.world.things[found] !== machine.world.things[thing]
    ? machine.world.things[thing]!.id
    : name;
}

/** What a topic is called in a line. Undefined where it is not on offer. */
function topicFor(machine: Machine, seat: number, { subject, words }: Command, forPlayer: boolean): string | undefined {
  const topics = topicsOf(machine.world, subject);
  if (!forPlayer) return topics.find(({ keys, when }) => keys[0] === words && when(machine, seat))?.id;
  const [id, prompt] = offeredTopics(machine, seat, subject).find(([each]) => nounKey(each) === words) ?? [];
  return prompt && topicNamed(topics, nounKey(prompt)) === words ? oneLine(prompt) : id;
}

function buttonOf({ verb }: Command): number {
  return mainVerb(verb)!.button ?? Number.MAX_SAFE_INTEGER;
}

const moveLists = new WeakMap<CompiledWorld, MoveList<Command>>();

/** The moves that have a button. */
function moveListOf(world: CompiledWorld): MoveList<Command> {
  const isOffered = ({ verb, subject }: Command): boolean =>
    mainVerb(verb)!.isOffered?.(world.program.things[subject]!) ?? true;
  if (!moveLists.has(world)) moveLists.set(world, new MoveList(world, ({ commands }) => commands.filter(isOffered)));
  return moveLists.get(world)!;
}

/** In the player's turn, once it has been opened: that is where the parser will look, and a rule may read the turn. */
export function offersInFormat1(
  machine: Machine,
  seat: number,
  shown: number[],
  forPlayer: boolean,
): Offers | undefined {
  const { world, players } = machine;
  const near = shown.filter((thing) => inReach(machine, seat, thing));
  const [moveList, situation] = [moveListOf(world), situationOf(machine, seat, near)];
  if (!situation) return undefined;
  const nouns = new Map(near.map((thing) => [world.things[thing], nounFor(machine, seat, thing)]));
  const nounOf = (thing: number): string => nouns.get(world.things[thing])!;
  const moves = moveList.list(situation).sort((a, b) => buttonOf(a) - buttonOf(b));

  const idOf = (thing: number): string => world.things[thing]!.id;
  const byIds: Surroundings['byIds'] = {};
  const spelling = new Spelling(machine);
  const offer = (line: string, withIds: string): string => {
    if (withIds === line) return line;
    // An action's phrase may take one wording and not the other.
    const mayDiffer = world.phrases.startingWith(withMainVerb(wordsOf(line))[0]!).length > 0;
    const meaningOf = (each: string): string => JSON.stringify(spelling.parse(seat, each));
    if (!mayDiffer || meaningOf(line) === meaningOf(withIds)) byIds[line] = withIds;
    return line;
  };

  const lineFor = (move: Command): string[] => {
    const { verb, subject, target, receiver } = move;
    const { second } = mainVerb(verb)!;
    const other =
      second?.is === 'topic' ? topicFor(machine, seat, move, forPlayer) : (players[receiver] ?? nounOf(target));
    if (second && other === undefined) return [];
    const otherId =
      second?.is === 'topic' ? topicFor(machine, seat, move, false) : second && (players[receiver] ?? idOf(target));
    return [offer(lineOf(verb, nounOf(subject), other), lineOf(verb, idOf(subject), otherId))];
  };
  const linesOn = (thing: number): string[] => [
    ...world.parts.flatMap((part) => {
      const [lines, withIds] = [nounOf, idOf].map(
        (noun) => part.commandsFor?.(machine, seat, thing, noun(thing)) ?? [],
      );
      return lines!.map((line, i) => offer(line, withIds![i]!));
    }),
    ...moves
      .filter(
        ({ subject, verb }) =>
          subject === thing && !world.parts.some((part) => part.standsInFor?.(machine, verb, thing)),
      )
      .flatMap(lineFor),
  ];
  const toAll = (verb: Verb): boolean =>
    !!verb.all &&
    !verb.setsDown &&
    moves.some((move) => move.verb === verb.name && world.items[move.subject]?.portable);

  const actions = moveList
    .actions(situation)
    .map((each) => ({ ...each, runs: world.actions[each.action]!.when(machine, seat) }));
  const phrasesOf = (onlyRunnable: boolean): string[] =>
    actions
      .filter(({ runs }) => runs || !onlyRunnable)
      .sort((a, b) => Number(b.runs) - Number(a.runs) || a.action - b.action)
      .flatMap(({ phrases }) => phrases.slice(0, onlyRunnable ? 1 : undefined))
      .slice(0, MOST_PHRASES)
      .map((phrase) => offer(lineForPhrase(phrase, nounOf), lineForPhrase(phrase, idOf)));

  return {
    byIds,
    onThing: new Map(near.map((thing) => [thing, linesOn(thing)])),
    commands: [
      ...moves.flatMap(({ verb }) => (mainVerb(verb)!.noun ? [] : lineOf(verb))),
      ...FORMAT_1_VERBS.filter(toAll).map(({ name }) => lineOf(name, 'all')),
    ],
    phrases: phrasesOf(forPlayer),
    runnable: world.turnKeeper && !forPlayer ? phrasesOf(true) : undefined,
  };
}
