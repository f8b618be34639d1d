import { nearestCopy } from '../engine/copies.ts';
import { QUEST_STATES, QuestState } from '../engine/layout.ts';
import type { Machine } from '../engine/machine.ts';
import { isDark } from '../engine/reach.ts';
import type { Rule } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import { describeRule } from '../rules/describe.ts';
import { lensesOf } from './part-lens.ts';
import { holdsNow, type Rival, replacedBy, rivalInList, rivalsOfAction } from './rivals.ts';
import { dataAt } from './source-words.ts';
import type { Stage } from './stage.ts';

/** What keeps a rule from running just now. */
export interface Hitch {
  words: string;
  /** Nothing that happens in this game can lift it. */
  final: boolean;
}

/** A longer one reads better as the tree that the remedy leads to. */
const LONGEST_CONDITION = 80;

const passing = (words: string): Hitch => ({ words, final: false });
const final = (words: string): Hitch => ({ words, final: true });

function behind({ words, always }: Rival): Hitch {
  return { words: `${words} ${always ? 'always ' : ''}comes first`, final: always };
}

/** A trigger that has fired, or a part of a quest that is past. */
function spent(stage: Stage, machine: Machine, { kind, id, path }: Address, seat: number): Hitch | undefined {
  const { layout, world, values } = machine;
  if (kind === 'trigger') {
    const fired = layout.find('fired', id);
    const perPlayer = dataAt(stage, { kind, id, path: ['scope'] }) === 'player';
    const bits = fired ? machine.get(fired) : 0;
    if (((bits >> (perPlayer ? seat : 0)) & 1) === 0) return undefined;
    return perPlayer && machine.playing & ~bits
      ? passing(`it has fired for ${machine.players[seat]}, and fires only once for each`)
      : final('it has fired, and fires only once');
  }
  if (kind !== 'quest') return undefined;
  const quest = world.quests[layout.indexOf('quest', id)]!;
  const state = values[quest.stateSlot]!;
  if (state > QuestState.active) return final(`the quest is ${QUEST_STATES[state]}`);
  if (path[0] === 'stages' && Number(path[1]) < values[quest.stageSlot]!) return final('that stage is finished');
  return state === QuestState.inactive && (path[0] === 'stages' || path[0] === 'failWhen')
    ? passing('the quest is inactive')
    : undefined;
}

/** Why a player who came to an item still could not reach it. */
function outOfReach(stage: Stage, machine: Machine, id: string, seat: number): Hitch[] {
  const { layout, world } = machine;
  const place = machine.placeOf(nearestCopy(machine, seat, layout.indexOf('item', id)));
  const inside = layout.containerAt(place);
  const room = layout.describePlace(inside < 0 ? place : machine.placeOf(inside));
  if (room?.in !== 'room') return [];
  const mark = machine.journal.length;
  machine.set(layout.room.slot + seat, room.index);
  const container = world.items[inside];
  const hitches = [
    container && !container.isOpen(machine, seat) && `${stage.nameOf('item', container.id)} is closed`,
    isDark(machine, seat) && 'it is dark there',
  ];
  machine.rollBack(mark);
  return hitches.flatMap((words) => (words ? passing(words) : []));
}

function unmet(stage: Stage, machine: Machine, rules: unknown, seat: number): Hitch[] {
  const failing = ((rules ?? []) as Rule[]).find((rule) => !holdsNow(machine, [rule], seat));
  if (!failing) return [];
  const words = describeRule('condition', failing, { nameOf: stage.nameOf });
  return [passing(words.length > LONGEST_CONDITION ? 'only once its own conditions hold' : `only if ${words}`)];
}

/** The conditions, rivals and chances around an address, from the outermost inwards. */
function* around(stage: Stage, machine: Machine, address: Address, seat: number): Generator<Hitch> {
  const { kind, path } = address;
  for (let depth = 0; depth <= path.length; depth++) {
    const outer = { ...address, path: path.slice(0, depth) };
    const owner = dataAt(stage, outer);
    const next = path[depth];
    if (typeof owner !== 'object' || owner === null || Array.isArray(owner)) continue;
    const rule = owner as Rule;
    const isAnswer = (kind === 'room' || kind === 'item' || kind === 'npc') && depth === (path[0] === 'exits' ? 3 : 2);
    if (next === 'then' || next === 'else') {
      if (typeof rule.chance === 'number') {
        const percent = next === 'then' ? rule.chance : Number((100 - rule.chance).toPrecision(12));
        if (percent < 100) yield { words: `a chance of ${percent}%`, final: percent === 0 };
      } else if (next === 'then') yield* unmet(stage, machine, rule.if, seat);
      else if (holdsNow(machine, rule.if, seat)) yield passing('only if its "if" fails');
    } else if (depth === 0) {
      // An item's own `when` gates its use and a card's its play, and not their reactions.
      const isReaction =
        kind === 'item' ? next !== 'effects' && next !== 'offEffects' : next === 'onDraw' || next === 'onDiscard';
      if (!isReaction) yield* unmet(stage, machine, rule.when, seat);
      if (next === 'startWhen' || next === 'failWhen') yield* unmet(stage, machine, rule[next], seat);
    } else if (depth === 2 && (path[0] === 'stages' || lensesOf(machine).some((lens) => lens.isGuarded(address))))
      yield* unmet(stage, machine, rule.when, seat);
    else if (isAnswer && !['effects', 'offEffects', 'onEnter'].includes(String(path[0]))) {
      const rival = rivalInList(stage, machine, outer, seat);
      const own = unmet(stage, machine, rule.when, seat);
      yield* rival && (rival.always || own.length === 0) ? [behind(rival)] : own;
    }
  }
}

/** What stands between the player and the rule at an address. If any of it is final, only that. */
export function hitchOf(stage: Stage, machine: Machine, address: Address, seat: number): Hitch | null {
  const { kind, id } = address;
  const rivals = kind === 'action' ? rivalsOfAction(stage, machine, id, seat) : [];
  const instead = replacedBy(stage, machine, address, seat);
  const hitches = [
    spent(stage, machine, address, seat) ?? [],
    rivals.length && rivals.every(Boolean) ? behind(rivals.find((rival) => !rival!.always) ?? rivals[0]!) : [],
    kind === 'item' ? outOfReach(stage, machine, id, seat) : [],
    instead ? passing(`${instead} replaces it`) : [],
    lensesOf(machine).flatMap((lens) => lens.hitches(stage, machine, address, seat)),
    [...around(stage, machine, address, seat)],
  ].flat();
  return (
    hitches.find((hitch) => hitch.final) ??
    (hitches.length ? passing(hitches.map(({ words }) => words).join('; ')) : null)
  );
}
