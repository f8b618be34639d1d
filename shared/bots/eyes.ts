import type { GameEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { partViews } from '../engine/machine/part.ts';
import { topicsOf } from '../engine/machine/topics.ts';
import { type Group, Holding, MoveList, situationOf } from '../engine/moves.ts';
import { lineForPhrase, lineOf } from '../engine/parser/spelling.ts';
import { wordsOf } from '../format/words.ts';
import type { Command } from '../program/command.ts';
import type { Phrase } from '../program/program.ts';
import { verbNamed, withMainVerb } from '../rules/verbs/table.ts';
import type { PlayerView, SeenThing } from './bot.ts';
import { KINDS, kindOf, lineForExit, type Move, type MovesIn, WAIT } from './moves.ts';
import { partBots } from './part-bots.ts';

/** Where no action takes them, these lines turn a game back or stand for another line. */
const NEVER_TYPED = new Set(['undo', 'load', 'restart', 'again']);
const KIND_ORDER = Object.values(KINDS);

/** Stands between a game and its bots: it alone reads the state, and passes on what a player would see. */
export class Eyes {
  /** For each thing, as it lies and as it is held. */
  private readonly seen: [SeenThing, SeenThing][];
  private readonly numbers = new Map<SeenThing, number>();
  private readonly lines = new Map<Phrase, string>();
  private readonly moveList: MoveList<Move>;

  constructor(private readonly machine: Machine) {
    const { world } = machine;
    const nouns = world.things.map(({ id }) => id);
    this.seen = world.things.map(({ id }, thing) => {
      const { type = 'npc', scenery = false } = world.items[thing] ?? {};
      const as = (held: boolean): SeenThing => ({ id, noun: nouns[thing]!, type, held, scenery });
      return [as(false), as(true)];
    });
    for (const [thing, both] of this.seen.entries()) for (const each of both) this.numbers.set(each, thing);
    for (const phrase of world.phrases.all) {
      const line = lineForPhrase(phrase, (thing) => nouns[thing]!);
      if (!NEVER_TYPED.has(withMainVerb(wordsOf(line)).join(' '))) this.lines.set(phrase, line);
    }
    this.moveList = new MoveList(world, (group) =>
      group.commands
        .flatMap((command) => this.moveFor(command, group) ?? [])
        .sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind)),
    );
  }

  /**
   * For a player who may move.
   * @param machine Any that plays the same compiled world.
   */
  viewFor(seat: number, printed: readonly GameEvent[], machine = this.machine): PlayerView {
    const situation = situationOf(machine, seat)!;
    const { near, holdings, company } = situation;
    const room = machine.world.rooms[situation.room]!;
    const phrases: string[] = [];
    for (const action of this.moveList.actions(situation)) {
      // A phrase that two actions share may never reach the second, so that one gets its next.
      const line = action.phrases.map((each) => this.lines.get(each)).find((each) => each && !phrases.includes(each));
      if (line) phrases.push(line);
    }
    return {
      room: room.id,
      exits: room.waysOut,
      things: near.map((thing, i) => this.seen[thing]![holdings[i]!]!),
      company: company.map((other) => machine.players[other]!),
      phrases,
      printed,
      ...(machine.world.parts.length > 0 && partViews(machine, seat)),
    };
  }

  /** It asks only the view, so it tells a bot nothing but what the verbs are. */
  readonly movesIn: MovesIn = (view) => {
    const { layout, players, world } = this.machine;
    const ofParts = world.parts.map(({ name }) => partBots.byPart[name].moves(view));
    const moves = ofParts.some(({ areAll }) => areAll)
      ? []
      : this.moveList.list({
          room: layout.indexOf('room', view.room),
          near: view.things.map((thing) => this.numbers.get(thing)!),
          holdings: view.things.map(({ held }) => Number(held)),
          company: view.company.map((name) => players.indexOf(name)),
        });
    // Waiting stands for ending the turn.
    if (moves.length === 0 && world.turnKeeper && view[world.turnKeeper.name]) moves.push(WAIT);
    for (const part of ofParts) moves.push(...part.moves);
    for (const line of view.phrases) moves.push({ line, kind: KINDS.phrase });
    return moves;
  };

  private moveFor({ verb, subject, target, receiver, words }: Command, { room, holding }: Group): Move | undefined {
    const { world, players } = this.machine;
    const thing = this.seen[subject]?.[Number(holding === Holding.yes)];
    const kind = receiver >= 0 ? KINDS.share : kindOf(verb, thing);
    if (!kind || kind === KINDS.wait) return kind && WAIT;
    if (room >= 0) {
      const { exits, waysOut } = world.rooms[room]!;
      const { label } = exits.get(words)!;
      return waysOut.includes(label) ? { line: lineForExit(label), kind, exit: label } : undefined;
    }
    const topic = topicsOf(world, subject).find(({ keys }) => keys[0] === words)?.id;
    const line = lineOf(verb, thing?.noun, this.seen[target]?.[0].noun ?? players[receiver] ?? topic);
    const reverse = verbNamed(verb)!.setsDown ? lineOf('take', thing!.noun) : undefined;
    return { line, kind, thing: topic === undefined ? thing?.id : undefined, reverse };
  }
}
