import { ValueWords } from '../../playtest/recording/value-words.ts';
import type { Item } from '../../program/program.ts';
import { NOWHERE, QuestState } from '../../program/variable.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { chainOf } from './chain.ts';
import { type Fact, factsOf } from './facts.ts';
import type { Change, PlayedTurn } from './played-turn.ts';
import { lackingAt, pathTo } from './roots.ts';
import type { Words } from './words.ts';

/** What a turn did that cuts off every way to a goal. */
export interface Loss {
  change: Change;
  /** "uses up Honeycomb" */
  deed: string;
  /** ", which `give Honeycomb to Bear` needs" */
  need: string;
  /** No effect does it: a thing has been left where it can't be fetched. */
  isMislaid: boolean;
}

const VERBS: Record<string, [toFalse: string, toTrue: string]> = {
  open: ['closes', 'opens'],
  locked: ['unlocks', 'locks'],
  worn: ['takes off', 'puts on'],
  switch: ['switches off', 'switches on'],
  flag: ['clears', 'sets'],
};

/** Walking away loses nothing by itself, so whatever else a turn has done is more to blame. */
const BLAME = { walking: 0, leaving: 1, command: 2, effect: 3 };

function blameOf({ variable: { kind }, effect }: Change): number {
  return kind === 'room' || kind === 'scene' ? BLAME.walking : effect ? BLAME.effect : BLAME.command;
}

export function deedOf(words: Words, { machine }: PlayedTurn, { variable, seat, from, to, effect }: Change): string {
  const values = new ValueWords(machine, words.playable.nameOf);
  const { kind, id } = variable;
  const [subject, value] = [values.subject(variable, seat), values.value(variable, to)];
  switch (kind) {
    case 'flag':
      return `${VERBS.flag![to]} \`${id}\``;
    case 'switch':
    case 'property':
      return `${VERBS[id.split(' ')[1] ?? kind]?.[to] ?? 'changes'} ${subject}`;
    case 'counter':
      return `${machine.layout.valueNames(variable) ? 'sets' : to > from ? 'raises' : 'lowers'} \`${id}\` to ${value}`;
    case 'item':
    case 'npc':
      if (to === NOWHERE) return kind === 'item' ? `uses up ${subject}` : `takes ${subject} out of play`;
      if (machine.layout.describePlace(to)!.in === 'player')
        return `puts ${subject} in the hands of ${values.player(to - machine.layout.heldBy(0))}`;
      return `${effect ? 'puts' : 'leaves'} ${subject} ${value}`;
    case 'quest':
      return `${to === QuestState.failed ? 'fails' : to === QuestState.active ? 'starts' : 'completes'} ${subject}`;
    case 'visited':
      return `enters ${words.playable.nameOf('room', id)}`;
    case 'chose':
      return `makes ${subject}`;
    case 'fired':
      return `uses up the one firing of trigger ${id}`;
    case 'scene':
      return 'leaves no way back to an earlier choice';
    default:
      return `leaves ${subject} ${value}`;
  }
}

/**
 * Goes back from a goal through what the turn has put out of reach, to what the turn itself changed.
 * @param relaxed As evaluated after the turn.
 * @param before The distances of its nodes before the turn.
 */
export function lossIn(
  words: Words,
  relaxed: RelaxedWorld,
  goal: number,
  before: Int32Array,
  turn: PlayedTurn,
): Loss | undefined {
  const facts = factsOf(relaxed);
  const { layout, things } = relaxed.world.program;
  const changeOf = (node: number): Change | undefined => {
    const fact = facts.get(node);
    const own =
      fact &&
      ('thing' in fact ? layout.placeOf(fact.thing) : 'variable' in fact && before[node] === 0 && fact.variable);
    return own ? turn.changes.find(({ variable }) => variable.kind === own.kind && variable.id === own.id) : undefined;
  };
  const walk = turn.changes.find(({ variable }) => variable.kind === 'room');
  const isLeftBehind = (fact: Fact | undefined): boolean =>
    fact?.is === 'reach' &&
    !!walk &&
    turn.machine.placeOf(fact.thing) === layout.inRoom(walk.from) &&
    !!(things[fact.thing] as Item).portable;
  const cameFrom = new Map([[goal, -1]]);
  let root: { node: number; change: Change; blame: number } | undefined;
  for (const node of cameFrom.keys()) {
    const changed = changeOf(node);
    const change = changed ?? (isLeftBehind(facts.get(node)) ? walk : undefined);
    const blame = changed ? blameOf(changed) : BLAME.leaving;
    if (change && blame > (root?.blame ?? -1)) root = { node, change, blame };
    if (root?.blame === BLAME.effect) break;
    for (const input of lackingAt(relaxed, node, (each) => before[each]! < UNREACHED))
      if (!cameFrom.has(input)) cameFrom.set(input, node);
  }
  if (!root) return undefined;

  const { node, change } = root;
  const path = pathTo(node, cameFrom);
  const { links, source } = chainOf(words, relaxed, path);
  const last = links.at(-1);
  const rest = path.slice(last?.at).flatMap((each) => facts.get(each) ?? []);
  const room = change.variable.kind === 'room' ? change.from : undefined;
  const left = room === undefined ? undefined : rest.findLast((fact) => fact.is === 'reach' || fact.is === 'near');
  const lost = left ?? facts.get(node)!;
  const isOutOfReach = 'thing' in lost && !relaxed.graph.isReached(relaxed.rules.of(lost.thing, 'reach'));
  let deed = deedOf(words, turn, change);
  if (room !== undefined)
    deed = 'thing' in lost ? `leaves ${words.thing(lost.thing)} behind` : `leaves no way back to ${words.room(room)}`;
  else if ('thing' in lost && isOutOfReach && !change.effect && change.to !== NOWHERE)
    deed = `leaves ${words.thing(lost.thing)} out of reach`;
  const isTheThing = (fact: Fact): boolean => 'thing' in lost && 'thing' in fact && fact.thing === lost.thing;
  const isAskedFor =
    last?.isPlain &&
    (isTheThing(rest[0]!) ||
      (rest[0] === lost && lost.is === 'value' && lost.variable.kind === 'flag' && lost.value === 1));
  // After the name of a place, "which" would seem to mean that.
  const isPlaced = 'thing' in lost && room === undefined && change.to !== NOWHERE;
  const neededBy = (rule: string): string => (isPlaced ? `, but ${rule} needs it` : `, which ${rule} needs`);
  let need = '';
  if (source) need = 'thing' in lost ? neededBy(source.rule) : `, which rules out ${source.rule}`;
  else if (last) need = isAskedFor ? neededBy(last.rule) : `, but ${last.rule} needs ${last.wanted}`;
  return { change, deed, need, isMislaid: 'thing' in lost && !change.effect && (room !== undefined || isPlaced) };
}
