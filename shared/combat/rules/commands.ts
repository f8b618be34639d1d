import { Match, nameWithArticle } from '../../engine/machine/names.ts';
import type { Parsed } from '../../engine/machine/nouns.ts';
import { NoTurn, NotThePartsLine, type Nouns } from '../../engine/machine/nouns.ts';
import { reply } from '../../engine/text/narration.ts';
import type { PartCommand } from '../../engine/turn/perform.ts';
import { keptWith, partCommand } from '../../engine/turn/perform.ts';
import { asId } from '../../format/tokens.ts';
import { nounKey } from '../../format/words.ts';
import { message } from '../../messages/message.ts';
import { command, NOT_HERE } from '../../program/command.ts';
import { isVerb } from '../../rules/verbs/main-verbs.ts';
import type { PartVerb } from '../../rules/verbs/verb.ts';
import { peek } from '../output/peek.ts';
import { describeMonster } from '../output/sheet-text.ts';
import { hitsAll, targetsOf, useAbility } from '../play/attacks.ts';
import { equip, gearOf, isEquipped, isUsedByEquipping, slotFor, unequip } from '../play/equipment.ts';
import { exitKeyIn, openExits, wayBack } from '../play/fleeing.ts';
import { asOpening, log } from '../play/log.ts';
import { fightOf, hindrance } from '../play/readiness.ts';
import { Order } from '../play/round.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { DIFFICULTIES, ROWS } from '../schemas/stats.ts';
import {
  alliesOf,
  type Fighter,
  foesOf,
  MonsterFighter,
  nounOf,
  type PlayerFighter,
  withinReach,
} from '../state/fighter.ts';
import { NONE } from '../state/slots.ts';
import { isHostile, templateName } from '../state/templates.ts';

type Reader = (player: PlayerFighter, rest: string[], nouns: Nouns) => Parsed | undefined;

const NO_FIGHT = new NotThePartsLine('combat.attack.noFight');

const JOINERS = new Set(['with', 'to', 'about', 'on', 'in', 'at']);

function named(player: PlayerFighter, words: string[], among: Fighter[]): Fighter[] {
  const noun = words.join(' ');
  const matchOf = (fighter: Fighter): number => {
    if (!(fighter instanceof MonsterFighter)) {
      const isMe = fighter.key === player.key && /^(me|myself|self)$/.test(noun);
      return isMe || nounKey(fighter.name) === noun ? Match.id : Match.none;
    }
    const { names } = fighter.template;
    if (words.at(-1) !== String(fighter.number || 1)) return names.match(noun);
    return Math.min(names.match(noun), words.length === 1 ? Match.loose : names.match(words.slice(0, -1).join(' ')));
  };
  const best = Math.min(Match.loose, ...among.map(matchOf));
  return among.filter((fighter) => matchOf(fighter) === best);
}

/** The one of `within` that the words name, the player's last target before others of its kind. */
function aimAt(player: PlayerFighter, words: string[], side: Fighter[], within: Fighter[]): Fighter | NoTurn {
  const meant = words.length ? named(player, words, side) : side;
  if (meant.length === 0) return new NoTurn('combat.aim.nobody', { names: side.map(({ name }) => name) });
  const reached = within.filter(({ key }) => meant.some((fighter) => fighter.key === key));
  const last = reached.find(({ index }) => index === player.get(player.slots.orderTarget));
  return (
    last ?? reached[0] ?? new NoTurn('combat.aim.behind', { fighter: asOpening(player.machine, meant[0]!.called) })
  );
}

function idOf(fighter: Fighter): string {
  return `${fighter instanceof MonsterFighter ? '#' : ''}${nounOf(fighter)}`;
}

function order(player: PlayerFighter, verb: string, given: number, target?: Fighter, ability = NONE): PartCommand {
  const { slots } = player;
  return partCommand(verb, () => {
    player.set(slots.order, given);
    player.set(slots.orderAbility, ability);
    if (target) player.set(slots.orderTarget, target.index);
  });
}

const readAttack: Reader = (player, rest) => {
  if (!fightOf(player)) return NO_FIGHT;
  const within = withinReach(player);
  if (within.length === 0) return new NoTurn('combat.attack.fromBehind');
  const weapon = rest.indexOf('with');
  const target = aimAt(player, weapon < 0 ? rest : rest.slice(0, weapon), foesOf(player), within);
  if (target instanceof NoTurn) return target;
  return keptWith(order(player, 'attack', Order.attack, target), ...(rest.length ? [idOf(target)] : []));
};

export function fleeCommand(player: PlayerFighter): Parsed {
  if (!fightOf(player)) return new NotThePartsLine('combat.flee.noFight');
  if (player.rules.fleeChance === 0 || !wayBack(player)) return new NoTurn('combat.flee.impossible');
  return keptWith(order(player, 'flee', Order.flee));
}

const readFlee: Reader = (player, rest) => {
  const flight = fleeCommand(player);
  if (flight instanceof NoTurn || rest.length === 0) return flight;
  const key = exitKeyIn(player, rest);
  const isOtherExit = player.machine.world.rooms[player.room]!.exits.has(key) && key !== wayBack(player)!.key;
  return isOtherExit ? new NoTurn('combat.flee.barred', { exit: wayBack(player)!.name }) : flight;
};

/** Reads "fire bolt [on|at] goblin". Undefined where the words begin with no ability of the player's. */
function readAbility(player: PlayerFighter, words: string[], loosest: number): Parsed | undefined {
  const known = player.abilities();
  for (let end = words.length; end > 0; end--) {
    const matches = known.map((index) => player.rules.abilities[index]!.names.match(words.slice(0, end).join(' ')));
    const best = Math.min(loosest, ...matches);
    const meant = known.filter((_, i) => matches[i] === best);
    if (meant.length > 1) {
      const names = meant.map((index) => templateName(player.machine, player.rules.abilities[index]!, player.seat));
      return new NoTurn('parser.which', { names });
    }
    if (meant.length === 1)
      return abilityCommand(player, meant[0]!, words.slice(/^(on|at)$/.test(words[end] ?? '') ? end + 1 : end));
  }
  return undefined;
}

function abilityCommand(player: PlayerFighter, index: number, words: string[]): Parsed {
  const ability = player.rules.abilities[index]!;
  const why = hindrance(player, index);
  if (why) return new NoTurn(why.id, why.args);
  const within = targetsOf(player, ability);
  const needsNoAim = hitsAll(ability) || ability.target === 'self' || (!isHostile(ability) && words.length === 0);
  const target = needsNoAim
    ? player
    : aimAt(player, words, isHostile(ability) ? foesOf(player) : alliesOf(player), within);
  if (target instanceof NoTurn) return target;
  const isAimed = !hitsAll(ability) && ability.target !== 'self';
  const cast = fightOf(player)
    ? order(player, 'cast', Order.ability, isAimed ? target : undefined, index)
    : partCommand('cast', () => useAbility(player, index, hitsAll(ability) ? within : [target], player.seat));
  return keptWith(cast, asId(ability.id), ...(isAimed && words.length ? ['on', idOf(target)] : []));
}

const readCast: Reader = (player, rest) => {
  const names = player
    .abilities()
    .map((index) => templateName(player.machine, player.rules.abilities[index]!, player.seat));
  return (
    readAbility(player, rest, Match.loose) ??
    new NoTurn(
      names.length === 0 ? 'combat.cast.noneKnown' : rest.length ? 'combat.cast.unknown' : 'combat.cast.missingNoun',
      { names },
    )
  );
};

const readEquip: Reader = (player, rest, nouns) => {
  const { machine, seat } = player;
  const thing = rest.length ? nouns.find(rest, 'item') : new NoTurn('combat.equip.missingNoun');
  if (thing instanceof NoTurn) return thing;
  if (thing === NOT_HERE) return new NoTurn('thing.notHere');
  if (!slotFor(machine, thing))
    return new NotThePartsLine('combat.equip.notGear', {
      thing: asOpening(machine, nameWithArticle(machine, seat, thing)),
    });
  if (isEquipped(player, thing))
    return new NoTurn('combat.equip.already', { thing: asOpening(machine, nameWithArticle(machine, seat, thing)) });
  return partCommand('equip', () => equip(player, thing), thing);
};

const readUnequip: Reader = (player, rest, nouns) => {
  const thing = rest.length ? nouns.find(rest, 'held') : new NoTurn('combat.unequip.missingNoun');
  if (thing instanceof NoTurn) return thing;
  const noun = rest.join(' ').replace('armor', 'armour');
  const slot = isEquipped(player, thing) ? slotFor(player.machine, thing) : GEAR_SLOTS.find((each) => each === noun);
  if (!slot || player.worn(slot) === NONE) return new NotThePartsLine('combat.unequip.notWorn');
  return partCommand('unequip', () => unequip(player, slot), thing);
};

const readUse: Reader = (player, rest, nouns) => {
  const { machine } = player;
  const thing = nouns.find(rest, 'item');
  if (thing instanceof NoTurn || rest.length === 0) return undefined;
  if (thing === NOT_HERE) {
    const isOnSelf = rest.length > 2 && rest.at(-2) === 'on' && named(player, rest.slice(-1), [player]).length > 0;
    const own = isOnSelf ? nouns.find(rest.slice(0, -2), 'item') : NOT_HERE;
    return typeof own === 'number' && own !== NOT_HERE ? command('use', own) : readAbility(player, rest, Match.loose);
  }
  return isUsedByEquipping(machine, thing) ? readEquip(player, rest, nouns) : undefined;
};

const readConsume: Reader = ({ machine }, rest, nouns) => {
  const thing = rest.length ? nouns.find(rest, 'item') : new NoTurn('combat.consume.missingNoun');
  if (thing instanceof NoTurn) return thing;
  return gearOf(machine, thing)?.type === 'consumable'
    ? command('use', thing)
    : new NotThePartsLine('combat.consume.unfit');
};

const readExamine: Reader = (player, rest, nouns) => {
  const [monster] = rest.length ? named(player, rest, foesOf(player)) : [];
  if (!(monster instanceof MonsterFighter)) return undefined;
  const thing = nouns.find(rest, 'anything');
  const isNamedOutright =
    typeof thing === 'number' &&
    thing !== NOT_HERE &&
    player.machine.world.things[thing]!.names.match(rest.join(' ')) <= Match.alias;
  if (isNamedOutright) return undefined;
  return keptWith(
    partCommand('examine', () => describeMonster(player, monster)),
    idOf(monster),
  );
};

/** A monster is in plain sight, so "You don't see that here" would be wrong. */
const readHandling: Reader = (player, rest, nouns) => {
  const [monster] = rest.length ? named(player, rest, foesOf(player)) : [];
  return monster && nouns.find(rest, 'anything') === NOT_HERE
    ? new NoTurn('combat.monster.notHandled', { fighter: asOpening(player.machine, monster.called) })
    : undefined;
};

const readTake: Reader = (player, rest, nouns) =>
  rest[0] === 'off' && nouns.find(rest, 'anything') === NOT_HERE
    ? readUnequip(player, rest.slice(1), nouns)
    : readHandling(player, rest, nouns);

const readPut: Reader = (player, rest, nouns) =>
  rest[0] === 'on' && rest.length > 1 ? readEquip(player, rest.slice(1), nouns) : undefined;

const readPeek: Reader = (player, rest) => {
  const { machine, seat, room } = player;
  if (fightOf(player)) return new NoTurn('combat.peek.inFight');
  if (rest.length === 0) return new NoTurn('combat.peek.missingNoun');
  const key = exitKeyIn(player, rest[0] === 'through' && rest.length > 1 ? rest.slice(1) : rest);
  const exit = openExits(machine, seat).find((open) => open.key === key);
  if (!machine.world.rooms[room]!.exits.has(key)) return new NoTurn('combat.peek.noExit');
  const act = (): void => (exit ? peek(player, exit) : reply(machine, seat, 'combat.peek.shut'));
  return keptWith(partCommand('peek', act), asId(key));
};

const readRow: Reader = (player, [word, more]) => {
  const row = ROWS.find((each) => each === word && more === undefined);
  if (!row || row === player.row) return new NoTurn('combat.row.unchanged', { row: player.row });
  return partCommand('row', () => {
    player.row = row;
    log(player, 'deed', (who) => message('combat.log.changesRow', { ...who, row }));
  });
};

const readDifficulty: Reader = ({ machine, slots, seat }, [word, more]) => {
  const chosen = more === undefined ? (DIFFICULTIES as readonly (string | undefined)[]).indexOf(word) : NONE;
  const level = message(`combat.level.${DIFFICULTIES[machine.get(slots.difficulty)]!}`);
  if (machine.get(slots.monstersMet)) return new NoTurn('combat.difficulty.fixed', { level });
  if (chosen === NONE) return new NoTurn('combat.difficulty.choose', { level });
  return partCommand('difficulty', () => {
    machine.set(slots.difficulty.slot, chosen);
    reply(machine, seat, 'combat.difficulty.done', { level: message(`combat.level.${DIFFICULTIES[chosen]!}`) });
  });
};

const part = 'combat';

export const combatVerbs: (PartVerb & { read: Reader })[] = [
  { name: 'attack', part, synonyms: ['hit', 'fight', 'kill', 'strike', 'shoot'], read: readAttack },
  {
    name: 'defend',
    part,
    synonyms: ['guard', 'block'],
    read: (player) => (fightOf(player) ? order(player, 'defend', Order.defend) : NO_FIGHT),
  },
  { name: 'flee', part, synonyms: ['run', 'retreat'], read: readFlee },
  { name: 'cast', part, read: readCast },
  { name: 'equip', part, synonyms: ['wear', 'wield'], read: readEquip },
  { name: 'unequip', part, synonyms: ['remove'], read: readUnequip },
  { name: 'peek', part, read: readPeek },
  { name: 'row', part, read: readRow },
];

const READERS = new Map<string, Reader>([
  ...combatVerbs.flatMap(({ name, synonyms = [], read }) => [name, ...synonyms].map((word) => [word, read] as const)),
  // Lines that an `instead` can't name, or that it knows by a verb of the core.
  ...['drink', 'eat', 'quaff'].map((word) => [word, readConsume] as const),
  ...Object.entries({
    use: readUse,
    examine: readExamine,
    take: readTake,
    put: readPut,
    talk: readHandling,
    difficulty: readDifficulty,
  }),
]);
export const COMBAT_VERBS: ReadonlySet<string> = new Set(READERS.keys());

/** Format 2 has many verbs, and any of them may name a monster, first or last. The line is the core's if that has a use for it. */
function aboutMonster(player: PlayerFighter, [verb, ...rest]: string[]): Parsed | undefined {
  if (player.machine.layout.format === 1 || verb === 'go') return undefined;
  const foes = foesOf(player);
  const spans = rest.flatMap((word, i) => [rest.slice(i), ...(i > 0 && JOINERS.has(word) ? [rest.slice(0, i)] : [])]);
  const monster = spans.flatMap((span) => (/^\d+$/.test(span[0]!) ? [] : named(player, span, foes)))[0];
  return (
    monster && new NotThePartsLine('combat.monster.notHandled', { fighter: asOpening(player.machine, monster.called) })
  );
}

export function parseCombat(player: PlayerFighter, words: string[], nouns: Nouns): Parsed | undefined {
  const [verb, ...rest] = words;
  const reader = READERS.get(verb!);
  const parsed = reader
    ? reader(player, rest, nouns)
    : isVerb(verb)
      ? undefined
      : readAbility(player, words, Match.alias);
  return parsed ?? aboutMonster(player, words);
}
