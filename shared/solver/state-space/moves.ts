import { isDark, thingsInReach } from '../../engine/machine/reach.ts';
import { choicesToMake, type Group, Holding, MoveList, situationOf } from '../../engine/moves.ts';
import { Spelling } from '../../engine/parser/spelling.ts';
import { wordsOf } from '../../format/words.ts';
import { ALWAYS, statementsOf } from '../../program/build.ts';
import { type Command, choosing, command, detailIn, isAction, NOT_HERE } from '../../program/command.ts';
import { nounsOf } from '../../program/routines.ts';
import { bareCommand, commandsIn, isAnswered } from '../../rules/commands.ts';
import { operatorOf } from '../../rules/operators.ts';
import { back } from '../../rules/verbs/going.ts';
import { exitKey, withMainVerb } from '../../rules/verbs/main-verbs.ts';
import { builtInVerbs, verbOf, verbsOf } from '../../rules/verbs/table.ts';
import type { Ambiguities } from '../model/ambiguities.ts';
import { phrasesMatching } from '../model/ambiguities.ts';
import type { Slice } from '../model/slice.ts';
import type { SearchMachine } from './search-machine.ts';

const WAIT = command('wait');

export type Wanted = (move: Command, seat: number) => boolean;

/** The things and actions that some moves are about. A listing that leaves out all others is much quicker. */
export interface Focus {
  things: ReadonlySet<number>;
  actions: readonly number[];
}

export const NO_THINGS: Focus = { things: new Set(), actions: [] };

/** Moves that leave a thing behind. Most lead nowhere, so a search that looks for one way tries them last. */
export function isDropping({ verb, subject, receiver }: Command): boolean {
  return subject !== NOT_HERE && (receiver >= 0 || builtInVerbs(2).named(verb)?.setsDown === true);
}

/** Lists one command for every way in which a typed line can change the state. */
export class Moves {
  readonly spelling: Spelling;
  private readonly moveList: MoveList<Command>;
  private readonly actions: { run: Command; blocked: Command }[];
  private readonly exact: boolean;
  /** For each verb, a command that is refused or does nothing: all such take the turn alike, unless an `instead` tells them apart. */
  private readonly idle: Command[];
  /** The plainest way to let a turn go by. */
  readonly pass: Command;
  /** It can always be typed, and does nothing, where no `instead` replaces it. */
  readonly passIsSure: boolean;
  private readonly unrivalled = new Map<Command, boolean>();
  /** For each of the others, the line that gave it last. It mostly still does. */
  private readonly lastLines = new Map<Command, string>();
  /** The names of the commands that some `instead` lists. */
  private readonly replaced: Set<string>;

  /** @param unplaced The things that matter though their place isn't tracked. They may be anywhere. */
  constructor(
    private readonly machine: SearchMachine,
    private readonly slice: Slice,
    private readonly ambiguities: Ambiguities,
    private readonly unplaced: ReadonlySet<number>,
  ) {
    this.spelling = new Spelling(machine);
    this.exact = slice.missing.size === 0;
    const { program } = slice;
    this.idle = verbsOf(program)
      .rows.toSorted((a, b) => Number(!!a.noun) - Number(!!b.noun))
      .flatMap((verb) => (verb === back ? [] : bareCommand(program, verb)))
      .filter((each) => !this.acts(each, 0));
    const isFree = (each: Command): boolean =>
      !isAnswered(program, each) && operatorOf(program, each, 0).given === ALWAYS;
    this.pass = program.layout.format === 1 ? WAIT : ([WAIT, ...this.idle].find(isFree) ?? WAIT);
    this.passIsSure = program.layout.format === 1 || isFree(this.pass);
    this.replaced = new Set(
      program.rooms.flatMap(({ instead }) => instead.flatMap(({ only = [], except }) => [...only, ...except])),
    );
    this.moveList = new MoveList(machine.world, (group) => this.worthMaking(group), slice.actions ?? undefined);
    this.actions = machine.world.actions.map((_, i) => ({
      run: command('action', i),
      blocked: command('blockedAction', i),
    }));
  }

  /** All that `choices` and `list` may ever give. A move with a room is for that room alone. */
  everyMove(): { move: Command; room: number }[] {
    const { program, operators, actions } = this.slice;
    const inRooms = program.rooms.flatMap(({ instead }, room) => {
      const exits = this.worthMaking({ commands: commandsIn(program, room), room, holding: Holding.either });
      const blocked = [...(instead.length ? actions! : [])].flatMap((action) =>
        this.machine.world.actions[action]!.refuses && !program.actions[action]!.isOpen
          ? this.actions[action]!.blocked
          : [],
      );
      return [...exits, ...blocked].map((move) => ({ move, room }));
    });
    const choices = [...(program.scenes?.choices.keys() ?? [])].map(choosing);
    const others = operators.flatMap(({ command: move, room }) => (room < 0 && move.verb !== 'choice' ? move : []));
    return [...inRooms, ...[this.pass, ...others, ...choices].map((move) => ({ move, room: -1 }))];
  }

  /** Between turns. */
  choices(seat: number): Command[] {
    const { machine } = this;
    machine.hopeful = true;
    const choices = choicesToMake(machine, seat).map(({ command }) => command);
    machine.hopeful = false;
    return choices;
  }

  /** In a turn that has been opened for this seat. */
  list(seat: number, wanted?: Wanted, focus?: Focus): Command[] {
    const { machine, unplaced, moveList } = this;
    const { rooms, actions } = machine.world;
    const hasInstead = rooms[machine.roomOf(seat)]!.instead.length > 0;
    const near =
      focus && (focus.things.size ? thingsInReach(machine, seat).filter((thing) => focus.things.has(thing)) : []);
    const situation = situationOf(machine, seat, near);
    if (!situation) return [];
    for (const thing of unplaced) {
      situation.near.push(thing);
      situation.holdings.push(Holding.either);
    }
    const moves = moveList.list(situation, [this.pass]);
    const checked = this.exact && this.ambiguities.any;
    if (checked && !hasInstead && !this.isTypable(seat, WAIT))
      moves[0] = this.idle.find((pass) => this.isTypable(seat, pass))!;

    machine.hopeful = true;
    for (const { action } of moveList.actions(situation, focus?.actions)) {
      if (wanted && !hasInstead && !wanted(this.actions[action]!.run, seat)) continue;
      const holds = actions[action]!.when(machine, seat);
      if (holds) moves.push(this.actions[action]!.run);
      if (hasInstead && actions[action]!.refuses && !(holds && this.exact)) moves.push(this.actions[action]!.blocked);
    }
    const some = wanted ? moves.filter((move) => (move.verb === 'action' && !hasInstead) || wanted(move, seat)) : moves;
    const given = machine.layout.format === 1 ? some : some.filter((move) => this.takesTurn(seat, move));
    machine.hopeful = false;
    return checked ? given.filter((move) => this.isTypable(seat, move)) : given;
  }

  /** Whether the parser may give it, and it may then take a turn. */
  private takesTurn(seat: number, move: Command): boolean {
    const { machine } = this;
    const { given, costsTurn } = machine.world.operators.of(move, machine.roomOf(seat))!;
    if (move.words && detailIn(move.words) && isDark(machine, seat)) return false;
    return (given?.(machine, seat) ?? true) && (costsTurn?.(machine, seat) ?? true);
  }

  private isTypable(seat: number, move: Command): boolean {
    if (!this.unrivalled.has(move))
      this.unrivalled.set(move, !this.isContested(move) || this.hasALineOfItsOwn(seat, move));
    if (this.unrivalled.get(move)) return true;
    const last = this.lastLines.get(move);
    if (last !== undefined && this.spelling.gives(seat, last, move)) return true;
    const line = this.spelling.lineFor(seat, move);
    if (line !== undefined) this.lastLines.set(move, line);
    return line !== undefined;
  }

  /** Whether its plainest line gives it now, and nothing could take that line in another state. */
  private hasALineOfItsOwn(seat: number, move: Command): boolean {
    const { machine, ambiguities, spelling } = this;
    const [line] = spelling.candidates(seat, move);
    if (line === undefined || move.receiver >= 0 || !spelling.gives(seat, line, move)) return false;
    const words = withMainVerb(wordsOf(line));
    const rivals = phrasesMatching(machine.world, words);
    if (!isAction(move)) {
      const isExit = move.verb !== 'go' && ambiguities.isExit(exitKey(words));
      return (
        rivals.length === 0 &&
        !isExit &&
        !ambiguities.things.has(move.subject) &&
        !ambiguities.things.has(move.target) &&
        (move.verb !== 'go' || move.words !== '')
      );
    }
    const { phrases } = machine.world.program.actions[move.subject]!;
    const namesOneSet = phrases.every(({ things }) => things.join() === phrases[0]!.things.join());
    return move.verb === 'action' && namesOneSet && rivals.every(({ action }) => action >= move.subject);
  }

  /** @param wider What it takes in besides. */
  focusOn(moves: Iterable<Command>, wider = NO_THINGS): Focus {
    const [things, actions] = [new Set(wider.things), new Set(wider.actions)];
    for (const move of moves) {
      if (isAction(move)) actions.add(move.subject);
      for (const thing of nounsOf(this.slice.program, move)) things.add(thing);
    }
    return { things, actions: [...actions] };
  }

  /** Whether it is one of those that are listed only to let a turn go by. */
  isIdle(move: Command): boolean {
    return move === this.pass || this.idle.includes(move);
  }

  /** Whether its line may be taken by another command. */
  isContested(move: Command): boolean {
    const { verbs, exits, actions, things } = this.ambiguities;
    const { verb, subject, target, words, receiver } = move;
    if (isAction(move)) return actions.has(subject);
    if (verbs.has(verb)) return true;
    return verb === 'go'
      ? exits.has(words)
      : things.has(subject) || things.has(target) || (receiver >= 0 && things.size > 0);
  }

  private acts(move: Command, room: number): boolean {
    const { slice } = this;
    const isRelevant = move.subject === NOT_HERE || (slice.things?.has(move.subject) ?? true);
    return isRelevant && slice.prune(statementsOf(operatorOf(slice.program, move, room))).length > 0;
  }

  private worthMaking({ commands, room }: Group): Command[] {
    const instead = this.slice.program.rooms[room]?.instead ?? [];
    const isOwnAndListed = ({ verb }: Command): boolean =>
      this.replaced.has(verb) && !!verbOf(this.slice.program, { verb })!.own;
    if (instead.length === 0) return commands.filter((move) => this.acts(move, room) || isOwnAndListed(move));
    const listed = instead
      .flatMap(({ only = [], except }) => [...only, ...except])
      .flatMap((name) => (name.startsWith('go ') ? name.slice(3) : []))
      .filter((key) => !commands.some(({ words }) => words === key));
    return [
      ...this.idle.filter(({ verb }) => verb !== this.pass.verb),
      ...commands,
      ...[...new Set(listed)].map((key) => command('go', NOT_HERE, NOT_HERE, key)),
    ];
  }
}
