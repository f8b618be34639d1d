import { type Command, command, NOT_HERE } from '../engine/command.ts';
import type { CompiledItem, CompiledNpc, CompiledRoom } from '../engine/compiled.ts';
import { inReach, isHeld, thingsInReach } from '../engine/reach.ts';
import { VERBS, type Verb } from '../format/words.ts';
import type { Rivalry } from './rivalry.ts';
import type { SearchMachine } from './search-machine.ts';
import type { Slice } from './slice.ts';
import { Spelling } from './spelling.ts';

/** For each verb, a command that is refused or does nothing: all such take the turn alike, unless an `instead` tells them apart. */
const IDLE: Record<Verb, Command> = Object.fromEntries(VERBS.map((verb) => [verb, command(verb)])) as Record<
  Verb,
  Command
>;
const PASSES = [IDLE.wait, IDLE.look, IDLE.inventory, IDLE.examine];

/** Moves that leave a thing behind. Most lead nowhere, so a search that looks for one way tries them last. */
export function isDropping({ verb, subject, receiver }: Command): boolean {
  return subject !== NOT_HERE && (verb === 'drop' || verb === 'put' || (verb === 'give' && receiver >= 0));
}

type ThingCommands = Partial<Record<'take' | 'drop', Command>> & { always: Command[] };

/** Lists one command for every way in which a typed line can change the state. */
export class Moves {
  readonly spelling: Spelling;
  private readonly ofRoom: (Command[] | undefined)[] = [];
  private readonly ofThing: (ThingCommands | undefined)[];
  private readonly actions: { run: Command; blocked: Command; slots: number[][] }[];
  private readonly exact: boolean;
  private readonly isRelevant: (thing: number) => boolean;

  /** @param unplaced The things that matter though their place isn't tracked. They may be anywhere. */
  constructor(
    private readonly machine: SearchMachine,
    private readonly slice: Slice,
    private readonly rivalry: Rivalry,
    private readonly unplaced: ReadonlySet<number>,
  ) {
    const { world } = machine;
    this.spelling = new Spelling(machine, rivalry);
    this.exact = slice.missing.size === 0;
    this.isRelevant = (thing) => slice.things?.has(thing) ?? true;
    this.ofThing = world.things.map((_, thing) => (this.isRelevant(thing) ? this.commandsOn(thing) : undefined));
    this.actions = [...(slice.actions ?? world.actions.keys())].map((action) => ({
      run: command('action', action),
      blocked: command('blockedAction', action),
      slots: rivalry.phrasesOf[action]!.map(({ pattern }) => pattern.filter((part) => typeof part === 'number')),
    }));
  }

  /** In a turn that has been opened for this seat. */
  list(seat: number): Command[] {
    const { machine, rivalry } = this;
    const index = machine.roomOf(seat);
    const room = machine.world.rooms[index]!;
    const checked = this.exact && rivalry.any;
    this.ofRoom[index] ??= this.commandsIn(room);
    const moves = this.ofRoom[index].slice();
    if (checked && room.instead.length === 0) moves[0] = PASSES.find((pass) => this.isTypable(seat, pass))!;
    this.addForThings(seat, moves, room.instead.length > 0 || rivalry.verbs.has('use'));

    machine.hopeful = true;
    for (const { run, blocked, slots } of this.actions) {
      if (!slots.some((things) => things.every((thing) => this.unplaced.has(thing) || inReach(machine, seat, thing))))
        continue;
      const action = machine.world.actions[run.subject]!;
      const holds = action.when(machine, seat);
      if (holds) moves.push(run);
      if (room.instead.length > 0 && action.blockedText !== undefined && !(holds && this.exact)) moves.push(blocked);
    }
    machine.hopeful = false;
    return checked ? moves.filter((move) => this.isTypable(seat, move)) : moves;
  }

  private isTypable(seat: number, move: Command): boolean {
    return !this.isContested(move) || this.spelling.lineFor(seat, move) !== undefined;
  }

  /** Whether its line may be taken by another command. */
  isContested(move: Command): boolean {
    const { verbs, exits, actions, things } = this.rivalry;
    const { verb, subject, target, words, receiver } = move;
    return verb === 'action' || verb === 'blockedAction'
      ? actions.has(subject)
      : verbs.has(verb) ||
          (verb === 'go'
            ? exits.has(words)
            : things.has(subject) || things.has(target) || (receiver >= 0 && things.size > 0));
  }

  private commandsIn({ exits, instead }: CompiledRoom): Command[] {
    const listed = instead
      .flatMap(({ only = [], except }) => [...only, ...except])
      .flatMap((entry) => (entry.startsWith('go ') ? entry.slice(3) : []));
    const ways = [...new Set([...exits.keys(), ...listed])].map((key) => command('go', NOT_HERE, NOT_HERE, key));
    return [...new Set([IDLE.wait, ...(instead.length ? Object.values(IDLE) : [])]), ...ways];
  }

  private commandsOn(thing: number): ThingCommands {
    const { items, npcs, source } = this.machine.world;
    const item: CompiledItem | undefined = items[thing];
    if (!item) {
      const { dialogue, topics }: CompiledNpc = npcs[thing - items.length]!;
      const asked = [...new Set(topics.map(({ keys }) => keys[0]!))].map((key) => command('ask', thing, NOT_HERE, key));
      return { always: [...(dialogue.length ? [command('talk', thing)] : []), ...asked] };
    }
    const moves = this.slice.tracked?.has(`item:${item.id}`) ?? true;
    const toggles = item.switchSlot >= 0 && (this.slice.tracked?.has(`switch:${item.id}`) ?? true);
    const used = toggles || source.items[thing]!.effects?.length;
    return {
      take: (moves && item.portable) || item.onTake.length ? command('take', thing) : undefined,
      drop: moves || item.onDrop.length ? command('drop', thing) : undefined,
      always: [...(used ? [command('use', thing)] : []), ...(item.onExamine.length ? [command('examine', thing)] : [])],
    };
  }

  private addForThings(seat: number, moves: Command[], readDiffers: boolean): void {
    const { machine, unplaced } = this;
    const { items, npcs } = machine.world;
    const inSight = thingsInReach(machine, seat);
    const near = unplaced.size ? [...inSight.filter((thing) => !unplaced.has(thing)), ...unplaced] : inSight;
    for (const thing of near) {
      const commands = this.ofThing[thing];
      if (!commands) continue;
      const anywhere = unplaced.has(thing);
      const held = isHeld(machine, seat, thing);
      for (const move of commands.always) {
        moves.push(move);
        if (readDiffers && move.verb === 'use' && items[thing]!.type === 'readable') moves.push(command('read', thing));
      }
      if (commands.take && (anywhere || !held)) moves.push(commands.take);
      if (thing >= items.length || !(anywhere || held)) continue;
      for (const other of near) {
        const accepted =
          other >= items.length && npcs[other - items.length]!.accepts.some(({ item }) => item === thing);
        if (accepted) moves.push(command('give', thing, other));
        else if (commands.drop && items[other]?.type === 'container') moves.push(command('put', thing, other));
      }
      if (commands.drop) moves.push(commands.drop);
      for (let other = 0; !anywhere && other < machine.layout.seats; other++) {
        if (other !== seat && machine.isPlaying(other) && machine.roomOf(other) === machine.roomOf(seat))
          moves.push(command('give', thing, NOT_HERE, '', other));
      }
    }
  }
}
