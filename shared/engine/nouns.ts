import { ARTICLES } from '../format/words.ts';
import { type ArgumentsOf, type Message, type MessageId, message } from '../messages/message.ts';
import { NOT_HERE } from './command.ts';
import { copyInReach } from './copies.ts';
import type { Machine } from './machine.ts';
import { Match, nounKey } from './names.ts';
import { nameOf } from './narration.ts';
import { isHeld, thingsInReach } from './reach.ts';

/** Which of the things in reach a verb can act on. */
export type Suits = 'anything' | 'loose' | 'held' | 'item' | 'readable' | 'container' | 'npc';

/** A line that takes no turn, and what the player is told. */
export class NoTurn<Id extends MessageId = MessageId> {
  readonly message: Message;

  constructor(id: Id, ...args: ArgumentsOf<Id>) {
    this.message = message(id, ...args);
  }
}

/** Finds the things that the nouns of one line name. */
export class Nouns {
  private near: number[] | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly seat: number,
    private readonly line: string,
  ) {}

  /** Whether the noun is any name of this thing, and the thing is in reach. */
  fits(thing: number, noun: string): boolean {
    return (
      this.machine.world.things[thing]!.names.match(noun) !== Match.none &&
      copyInReach(this.machine, this.seat, thing) >= 0
    );
  }

  /** The thing that a noun names, `NOT_HERE`, or the question that the game must ask. */
  find(words: string[], suits: Suits): number | NoTurn {
    const { machine, seat } = this;
    const { things } = machine.world;
    const noun = words.join(' ');
    this.near ??= thingsInReach(machine, seat);
    let best: number[] = [];
    let bestScore = Infinity;
    for (const thing of this.near) {
      const match = things[thing]!.names.match(noun);
      if (match === Match.none) continue;
      const score = match + (this.suited(thing, suits) ? 0 : Match.none);
      if (score < bestScore) [best, bestScore] = [[thing], score];
      else if (score === bestScore && !best.some((other) => things[other] === things[thing])) best.push(thing);
    }
    if (best.length === 1) return best[0]!;
    if (best.length > 1) return this.typedExactly(best) ?? this.askWhich(best);
    if (noun === 'it') return new NoTurn('parser.unclearIt');
    return ARTICLES.has(noun) ? new NoTurn('parser.onlyArticle') : NOT_HERE;
  }

  /** Ids that the parser can't tell apart, such as `Key` and `key`, are told apart by how they were typed. */
  private typedExactly(things: number[]): number | undefined {
    const typed = this.line.normalize('NFC').split(/\s+/).slice(1);
    const { things: all } = this.machine.world;
    const exact = things.filter(
      (thing) =>
        typed.includes(all[thing]!.id) &&
        things.every((other) => all[other]!.names.match(nounKey(all[thing]!.id)) === Match.id),
    );
    return exact.length === 1 ? exact[0] : undefined;
  }

  private askWhich(things: number[]): NoTurn {
    const names = things.map((thing) => nameOf(this.machine, this.seat, thing));
    const told = names.map((name, i) =>
      names.indexOf(name) === names.lastIndexOf(name)
        ? name
        : message('parser.nameWithId', { name, id: this.machine.world.things[things[i]!]!.id }),
    );
    return new NoTurn('parser.which', { names: told });
  }

  private suited(thing: number, suits: Suits): boolean {
    const item = this.machine.world.items[thing];
    switch (suits) {
      case 'anything':
        return true;
      case 'npc':
        return !item;
      case 'item':
        return !!item;
      case 'loose':
        return !!item && !isHeld(this.machine, this.seat, thing);
      case 'held':
        return isHeld(this.machine, this.seat, thing);
      default:
        return item?.type === suits;
    }
  }
}
