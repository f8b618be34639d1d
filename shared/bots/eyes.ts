import type { CompiledWorld } from '../engine/compiled.ts';
import type { GameEvent } from '../engine/events.ts';
import { type Machine, seatsOf } from '../engine/machine.ts';
import { partViews } from '../engine/part.ts';
import { plainNouns } from '../engine/plain-nouns.ts';
import { isHeld, thingsInReach } from '../engine/reach.ts';
import { PHRASE_SLOT, withMainVerb, wordsOf } from '../format/words.ts';
import type { PlayerView, SeenThing } from './bot.ts';

interface Wording {
  line: string;
  things: number[];
}

/** Where no action takes them, these lines turn a game back or stand for another line. */
const NEVER_TYPED = new Set(['undo', 'load', 'restart', 'again']);

function nounsOf({ source, things: all, items }: CompiledWorld): string[] {
  const nouns = plainNouns([...source.items, ...source.npcs]);
  return all.map((_, thing) => nouns[items[thing]?.original ?? thing - items.length + source.items.length]!);
}

/** Stands between a game and its bots: it alone reads the state, and passes on what a player would see. */
export class Eyes {
  /** For each thing, as it lies and as it is held. They keep their identity, so that their moves are worked out once. */
  private readonly seen: [SeenThing, SeenThing][];
  private readonly wordings: Wording[][];
  /** The actions that have a phrase without a slot, and the others by a thing that they need. */
  private readonly anywhere: number[] = [];
  private readonly byThing = new Map<number, number[]>();

  constructor(private readonly machine: Machine) {
    const { world, layout } = machine;
    const nouns = nounsOf(world);
    this.seen = world.things.map(({ id }, thing) => {
      const item = world.items[thing];
      const topics = item ? [] : [...new Set(world.npcs[thing - world.items.length]!.topics.map(({ id }) => id))];
      const as = (held: boolean): SeenThing => ({
        id,
        noun: nouns[thing]!,
        type: item?.type ?? 'npc',
        held,
        scenery: item?.scenery ?? false,
        topics,
      });
      return [as(false), as(true)];
    });

    const wordingOf = (phrase: string): Wording => {
      const things: number[] = [];
      const line = phrase.replace(PHRASE_SLOT, (_, typed: string) => {
        const id = typed.normalize('NFC');
        const item = layout.indexOf('item', id);
        things.push(item >= 0 ? item : world.items.length + layout.indexOf('npc', id));
        return nouns[things.at(-1)!]!;
      });
      return { line, things };
    };
    this.wordings = world.source.actions.map(({ phrases }) =>
      phrases.map(wordingOf).filter(({ line }) => !NEVER_TYPED.has(withMainVerb(wordsOf(line)).join(' '))),
    );
    for (const [action, list] of this.wordings.entries()) {
      const needed = new Set(list.map(({ things }) => things[0] ?? -1));
      if (needed.has(-1)) this.anywhere.push(action);
      else for (const thing of needed) if (!this.byThing.get(thing)?.push(action)) this.byThing.set(thing, [action]);
    }
  }

  /** @param machine Any that plays the same compiled world. */
  viewFor(seat: number, printed: readonly GameEvent[], machine = this.machine): PlayerView {
    const index = machine.roomOf(seat);
    const room = machine.world.rooms[index]!;
    const near = thingsInReach(machine, seat);
    const others = machine.layout.seats === 1 ? [] : seatsOf(machine.seatsIn(index) & ~(1 << seat));
    return {
      room: room.id,
      exits: room.waysOut,
      things: near.map((thing) => this.seen[thing]![Number(isHeld(machine, seat, thing))]!),
      company: others.map((other) => machine.players[other]!),
      phrases:
        this.wordings.length === 0
          ? []
          : this.phrasesWith(near.map((thing) => machine.world.items[thing]?.original ?? thing)),
      printed,
      ...(machine.world.parts.length > 0 && partViews(machine, seat)),
    };
  }

  private phrasesWith(near: number[]): string[] {
    const lines = new Set<string>();
    const actions = new Set(this.anywhere);
    for (const thing of near) for (const action of this.byThing.get(thing) ?? []) actions.add(action);
    for (const action of actions) {
      // A phrase that two actions share may never reach the second, so that one gets its next.
      const wording = this.wordings[action]!.find(
        ({ line, things }) => !lines.has(line) && things.every((thing) => near.includes(thing)),
      );
      if (wording) lines.add(wording.line);
    }
    return [...lines];
  }
}
