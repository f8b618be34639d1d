import { ARTICLES, nounKey } from '../../../format/words.ts';
import { message } from '../../../messages/message.ts';
import { NOT_HERE } from '../../../program/command.ts';
import type { Role } from '../../../rules/verbs/verb.ts';
import { ROLES } from '../../../rules/verbs/verb.ts';
import { copyInReach } from '../../machine/copies.ts';
import type { Machine } from '../../machine/machine.ts';
import { Match, nameOf } from '../../machine/names.ts';
import type { Nouns } from '../../machine/nouns.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { inReach, isHeld, thingsInReach } from '../../machine/reach.ts';

export class LineNouns implements Nouns {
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

  find(words: string[], wanted: Role | keyof typeof ROLES): number | NoTurn {
    const role: Role = typeof wanted === 'string' ? ROLES[wanted] : wanted;
    const { machine, seat } = this;
    const { things } = machine.world;
    const noun = words.join(' ');
    // No name beats an id, and this way "take all" needn't look through a room for each thing in it.
    const byId = machine.world.ids.onlyThingCalled(noun);
    if (byId >= 0 && inReach(machine, seat, byId) && this.suited(byId, role)) return byId;
    this.near ??= thingsInReach(machine, seat);
    let best: number[] = [];
    let bestScore = Infinity;
    for (const thing of this.near) {
      const match = things[thing]!.names.match(noun);
      if (match === Match.none) continue;
      const score = match + (this.suited(thing, role) ? 0 : Match.none);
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

  private suited(thing: number, { fits, held }: Role): boolean {
    const { machine, seat } = this;
    return fits(machine.world.program.things[thing]!) && (held === undefined || held === isHeld(machine, seat, thing));
  }
}
