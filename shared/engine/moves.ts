import type { Message } from '../messages/message.ts';
import { message } from '../messages/message.ts';
import type { Command } from '../program/command.ts';
import type { Phrase } from '../program/program.ts';
import {
  canBeSecond,
  commandsAlone,
  commandsBetween,
  commandsIn,
  commandsOn,
  commandsToPlayer,
  isAnswered,
} from '../rules/commands.ts';
import { verbOf } from '../rules/verbs/table.ts';
import { roleOf } from '../rules/verbs/verb.ts';
import { choicesOnOffer, isAtLiberty } from './machine/choices.ts';
import type { CompiledChoice, CompiledWorld } from './machine/compiled.ts';
import { type Machine, seatsOf } from './machine/machine.ts';
import { isCarried, isHeld, thingsInReach } from './machine/reach.ts';

export function mayMove(machine: Machine, seat: number): boolean {
  return machine.isPlaying(seat) && (!machine.world.rotates || machine.get(machine.layout.nextSeat) === seat);
}

/** What a player who may take no turn now is told. */
export function whyNoMove(machine: Machine, seat: number): Message | undefined {
  if (mayMove(machine, seat)) return undefined;
  if (machine.isOver) return message('game.over', { alone: machine.players.length === 1 });
  if (!machine.isPlaying(seat)) return message('game.finished');
  return message('game.notYourTurn', { player: machine.players[machine.get(machine.layout.nextSeat)]! });
}

/** Whether a thing is in the player's hands. It is `either` in a bag that they carry, and to a search that doesn't track it. */
export const Holding = { no: 0, yes: 1, either: 2 } as const;

/** All that a player's moves depend on. A bot may also imagine one. */
export interface Situation {
  room: number;
  /** The things in reach, and a `Holding` for each. */
  near: number[];
  holdings: number[];
  /** The other seats in the room. */
  company: number[];
}

function holdingOf(machine: Machine, seat: number, thing: number): number {
  if (isHeld(machine, seat, thing)) return Holding.yes;
  return machine.layout.carriesContainers && isCarried(machine, seat, thing) ? Holding.either : Holding.no;
}

/** Undefined for a player who may take no turn now, or only by a choice. */
export function situationOf(
  machine: Machine,
  seat: number,
  near = thingsInReach(machine, seat),
): Situation | undefined {
  if (!mayMove(machine, seat) || !isAtLiberty(machine, seat)) return undefined;
  const room = machine.roomOf(seat);
  const company = machine.layout.seats === 1 ? [] : seatsOf(machine.seatsIn(room) & ~(1 << seat));
  return { room, near, holdings: near.map((thing) => holdingOf(machine, seat, thing)), company };
}

/** The choices that a player may make now. These are asked between turns, and the other moves inside one. */
export function choicesToMake(machine: Machine, seat: number): readonly CompiledChoice[] {
  return mayMove(machine, seat) ? choicesOnOffer(machine, seat) : [];
}

/** Some commands that are always listed together, and where they were found. */
export interface Group {
  commands: Command[];
  room: number;
  holding: number;
}

/** One of the author's actions, with some of its phrases. */
interface Understood {
  readonly action: number;
  readonly phrases: readonly Phrase[];
}

/** An action with all of its phrases. There may be thousands, but they name only a few sets of things. */
interface WholeAction extends Understood {
  readonly thingSets: readonly number[][];
}

function areAmong(things: number[], named: number[]): boolean {
  for (const thing of things) if (!named.includes(thing)) return false;
  return true;
}

function addIfUnderstood(found: Understood[], whole: WholeAction, named: number[]): void {
  const { action, phrases, thingSets } = whole;
  let count = 0;
  for (const things of thingSets) if (areAmong(things, named)) count++;
  if (count === thingSets.length) found.push(whole);
  else if (count > 0)
    found.push({
      action,
      get phrases() {
        return phrases.filter(({ things }) => areAmong(things, named));
      },
    });
}

/**
 * The one answer to "what can this player do now?", for buttons, completion, bots and the solver. Each of those says
 * what it makes of a group of commands, and is asked only once for each, so that listing costs little more than copying.
 */
export class MoveList<Move> {
  private alone: Move[] | undefined;
  private readonly inRoom: (Move[] | undefined)[] = [];
  private readonly onThing: (Move[] | undefined)[] = [];
  /** By the second thing, or by the receiver. Null for a thing that is never a second noun. */
  private readonly withThing: ((Move[] | undefined)[] | null | undefined)[] = [];
  private readonly withPlayer: (Move[] | undefined)[][] = [];
  private readonly walks: boolean;
  /** The actions that have a phrase without a slot, and the others by a thing that they need. */
  private readonly anywhere: WholeAction[] = [];
  private readonly byThing: (WholeAction[] | undefined)[];
  private readonly byAction = new Map<number, WholeAction>();

  /** @param actions Those of the author's that are of interest. */
  constructor(
    private readonly world: CompiledWorld,
    private readonly movesFor: (group: Group) => Move[],
    actions: Iterable<number> = world.actions.keys(),
  ) {
    this.walks = !world.parts.some(({ movesPlayers }) => movesPlayers);
    this.byThing = world.things.map(() => undefined);
    for (const action of actions) {
      if (world.program.actions[action]!.isOpen) continue;
      const { phrases } = world.program.actions[action]!;
      const whole = {
        action,
        phrases,
        thingSets: [...new Map(phrases.map(({ things }) => [things.join(), things])).values()],
      };
      this.byAction.set(action, whole);
      const needed = new Set(whole.phrases.map(({ things }) => things[0] ?? -1));
      if (needed.has(-1)) this.anywhere.push(whole);
      else for (const thing of needed) if (!this.byThing[thing]?.push(whole)) this.byThing[thing] = [whole];
    }
  }

  /** The verbs' moves: those that stand alone, the exits, each thing's own, those with two things, and those with another player. */
  list(situation: Situation | undefined, moves: Move[] = []): Move[] {
    if (!situation) return [];
    const { program } = this.world;
    const { room, near, company } = situation;
    this.alone ??= this.made(commandsAlone(program), Holding.either);
    for (const move of this.alone) moves.push(move);
    if (this.walks) {
      this.inRoom[room] ??= this.movesFor({ commands: commandsIn(program, room), room, holding: Holding.either });
      for (const move of this.inRoom[room]) moves.push(move);
    }
    this.add(moves, situation, this.onThing, commandsOn, -1);
    for (const second of near) {
      if (this.withThing[second] === undefined) this.withThing[second] = canBeSecond(program, second) ? [] : null;
      if (this.withThing[second]) this.add(moves, situation, this.withThing[second], commandsBetween, second);
    }
    for (const other of company) {
      this.withPlayer[other] ??= [];
      this.add(moves, situation, this.withPlayer[other], commandsToPlayer, other);
    }
    return moves;
  }

  /**
   * The author's actions that would be understood, each with its phrases whose things are near. No `when` is asked.
   * @param among Only these are looked at.
   */
  actions(situation: Situation | undefined, among?: readonly number[]): Understood[] {
    const { program, items, layout } = this.world;
    const found: Understood[] = [];
    if (!situation || program.actions.length === 0) return found;
    const named = layout.hasCopies ? situation.near.map((thing) => items[thing]?.original ?? thing) : situation.near;
    if (among) {
      for (const action of among)
        if (this.byAction.has(action)) addIfUnderstood(found, this.byAction.get(action)!, named);
      return found;
    }
    for (const action of this.anywhere) addIfUnderstood(found, action, named);
    for (const thing of named) {
      const actions = this.byThing[thing];
      if (!actions) continue;
      for (const whole of actions)
        if (whole.thingSets.length === 1 || !found.some(({ action }) => action === whole.action))
          addIfUnderstood(found, whole, named);
    }
    return found;
  }

  private add(
    moves: Move[],
    { near, holdings }: Situation,
    known: (Move[] | undefined)[],
    commandsOf: typeof commandsBetween,
    other: number,
  ): void {
    for (let i = 0; i < near.length; i++) {
      const key = near[i]! * 3 + holdings[i]!;
      known[key] ??= this.made(commandsOf(this.world.program, near[i]!, other), holdings[i]!);
      for (const move of known[key]) moves.push(move);
    }
  }

  private made(commands: Command[], holding: number): Move[] {
    const { program } = this.world;
    const suits = (given: Command): boolean => {
      const verb = verbOf(program, given)!;
      const held = roleOf(verb)?.held;
      return (
        held === undefined ||
        holding === Holding.either ||
        Number(held) === holding ||
        (!verb.mustHave && isAnswered(program, given))
      );
    };
    return this.movesFor({ commands: commands.filter(suits), room: -1, holding });
  }
}
