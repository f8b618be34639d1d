import { NoTurn } from '../../engine/machine/nouns.ts';
import { reply } from '../../engine/text/narration.ts';
import { perform } from '../../engine/turn/perform.ts';
import { message } from '../../messages/message.ts';
import { type Command, NOT_HERE } from '../../program/command.ts';
import { gearOf, slotFor, traitsOf } from '../play/equipment.ts';
import { conclude, Fight, monsterInWords } from '../play/fight.ts';
import { wayBack } from '../play/fleeing.ts';
import { withStatuses } from '../play/harm.ts';
import { logTo } from '../play/log.ts';
import { Order, playRound } from '../play/round.ts';
import type { PlayerFighter } from '../state/fighter.ts';
import { fleeCommand } from './commands.ts';

const LOOKING = new Set(['look', 'inventory', 'examine']);
const NEEDS_NO_NOUN = new Set(['go', 'wait', 'part']);

/** Looking about, and naming what isn't there, take a turn but give nobody a go. */
function takesTime({ verb, words, subject }: Command): boolean {
  return !LOOKING.has(verb === 'part' ? words : verb) && (subject !== NOT_HERE || NEEDS_NO_NOUN.has(verb));
}

/** Runs a command of the core, with what combat adds to it. */
function withGear(player: PlayerFighter, { verb, subject }: Command, proceed: () => void): void {
  const { machine, seat } = player;
  const gear = verb === 'examine' ? gearOf(machine, subject) : undefined;
  proceed();
  const traits = gear && machine.events && slotFor(machine, subject) ? traitsOf(machine, seat, gear) : [];
  if (traits.length) reply(machine, seat, 'combat.gear.examined', { slot: gear!.type, traits });
}

/** Going back the way one came is flight. False for any other way, which is barred. */
function tryToLeave(player: PlayerFighter, exit: string): boolean {
  const { machine, seat } = player;
  const flight = fleeCommand(player);
  if (flight instanceof NoTurn) reply(machine, seat, flight.message.id, flight.message.args);
  else if (wayBack(player)!.key !== exit) reply(machine, seat, 'combat.flee.barred', { exit: wayBack(player)!.name });
  else {
    perform(machine, seat, flight);
    return true;
  }
  return false;
}

/** A round is fought once all have given an order. Those who have none defend, if another says "wait" after theirs. */
function awaitOrders(fight: Fight, player: PlayerFighter, isImpatient: boolean): void {
  const awaited = fight.players.filter((each) => each.get(fight.slots.order) === Order.none);
  if (awaited.length === 0 || isImpatient) playRound(fight);
  else if (player.room === fight.room && player.stands) {
    fight.log('deed', message('combat.log.ready', { fighter: player.name, names: awaited.map(({ name }) => name) }));
  }
}

function inFight(fight: Fight, player: PlayerFighter, command: Command, proceed: () => void, replaced: boolean): void {
  const { machine, seat, slots } = player;
  const [{ round }, victories] = [fight, machine.get(slots.victories)];
  const given = player.get(slots.order);
  if (command.verb === 'wait' && given !== Order.none && !replaced) {
    awaitOrders(fight, player, true);
    return;
  }
  // With cards, the others can give their orders only once this player has ended the turn.
  if (command.verb === 'part' && command.words === 'pass' && given !== Order.none) {
    proceed();
    return;
  }
  if (given === Order.busy) {
    reply(machine, seat, 'combat.round.spent');
    return;
  }
  player.set(slots.order, Order.none);
  if (replaced || !player.stunned) {
    if (command.verb !== 'go' || replaced) proceed();
    else if (!tryToLeave(player, command.words)) {
      player.set(slots.order, given);
      return;
    }
  }
  conclude(fight);
  if (!fight.isOn || fight.round !== round || machine.get(slots.victories) !== victories) return;
  const isStillIn = player.room === fight.room && player.stands;
  if (isStillIn && player.get(slots.order) === Order.none) player.set(slots.order, Order.busy);
  awaitOrders(fight, player, false);
}

/** Carries out a player's command in a world with combat, where it may be their order for the round. */
export function runFighterCommand(player: PlayerFighter, command: Command, core: () => void, replaced: boolean): void {
  const { machine, seat } = player;
  const proceed = replaced ? core : (): void => withGear(player, command, core);
  const fight = Fight.in(machine, player.room);
  if (!takesTime(command)) {
    proceed();
    if (command.verb === 'look' && fight?.isOn && machine.events)
      logTo(
        machine,
        1 << seat,
        'deed',
        message('combat.log.against', { monsters: fight.monsters.map(monsterInWords) }),
      );
  } else if (fight) inFight(fight, player, command, proceed, replaced);
  else withStatuses(player, seat, proceed);
}
