import { choicesOnOffer, isAtLiberty, listOf } from '../engine/machine/choices.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { partViews } from '../engine/machine/part.ts';
import { topicsOf } from '../engine/machine/topics.ts';
import { type Group, Holding, MoveList, situationOf } from '../engine/moves.ts';
import { idLineOf, idOfThing, pastTheChoices } from '../engine/parser/format-2/id-line.ts';
import { lineForPhrase, lineOf } from '../engine/parser/spelling.ts';
import { asId } from '../format/tokens.ts';
import { wordsOf } from '../format/words.ts';
import type { Command } from '../program/command.ts';
import type { Phrase } from '../program/program.ts';
import { isAnswered } from '../rules/commands.ts';
import { withMainVerb } from '../rules/verbs/main-verbs.ts';
import { verbOf } from '../rules/verbs/table.ts';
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
    const { writesIds } = world.layout.options;
    const nouns = world.things.map(({ id }, thing) => (writesIds ? idOfThing(world.layout, thing) : id));
    this.seen = world.things.map(({ id }, thing) => {
      const { type = 'npc', scenery = false } = world.items[thing] ?? {};
      const isBag = type === 'container' && world.items[thing]!.portable;
      const as = (held: boolean): SeenThing => ({ id, noun: nouns[thing]!, type: isBag ? 'bag' : type, held, scenery });
      return [as(false), as(true)];
    });
    for (const [thing, both] of this.seen.entries()) for (const each of both) this.numbers.set(each, thing);
    for (const phrase of world.phrases.all) {
      const line = lineForPhrase(phrase, (thing) => nouns[thing]!);
      const { id, free } = world.program.actions[phrase.action]!;
      if (!free && !NEVER_TYPED.has(withMainVerb(wordsOf(line)).join(' ')))
        this.lines.set(phrase, writesIds ? asId(id) : line);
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
    if (listOf(machine, seat)) {
      const exits = choicesOnOffer(machine, seat).map(({ line }) => line);
      if (isAtLiberty(machine, seat)) exits.push(pastTheChoices(machine, seat, WAIT.line));
      const room = `list ${machine.get(machine.layout.scenes!.list, seat)}`;
      return { isInScene: true, room, exits, things: [], company: [], phrases: [], printed };
    }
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
      things: near.map((thing, i) => this.seen[thing]![Number(holdings[i] === Holding.yes)]!),
      company: company.map((other) => machine.players[other]!),
      phrases,
      printed,
      ...(machine.world.parts.length > 0 && partViews(machine, seat)),
    };
  }

  /** It asks only the view, so it tells a bot nothing but what the verbs are. */
  readonly movesIn: MovesIn = (view) => {
    if (view.isInScene)
      return view.exits.map((line) => ({ line, exit: line, kind: line[0] === '#' ? KINDS.choose : KINDS.share }));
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

  private moveFor(given: Command, { room, holding }: Group): Move | undefined {
    const { verb, subject, target, receiver, words } = given;
    const { world, players, layout } = this.machine;
    const byIds = (): string | false => layout.options.writesIds && idLineOf(this.machine, 0, given, room);
    const thing = this.seen[subject]?.[Number(holding === Holding.yes)];
    const kind =
      receiver >= 0 ? KINDS.share : isAnswered(world.program, given) && room < 0 ? KINDS.phrase : kindOf(verb, thing);
    if (!kind || kind === KINDS.wait) return kind && WAIT;
    if (room >= 0) {
      const { exits, waysOut } = world.rooms[room]!;
      const label = exits.get(words)?.label;
      return label !== undefined && waysOut.includes(label)
        ? { line: byIds() || lineForExit(label), kind, exit: label }
        : undefined;
    }
    const topic = topicsOf(world, subject).find(({ keys }) => keys[0] === words)?.id;
    const line = byIds() || lineOf(verb, thing?.noun, this.seen[target]?.[0].noun ?? players[receiver] ?? topic);
    const reverse = thing && verbOf(world.program, given)!.setsDown ? lineOf('take', thing.noun) : undefined;
    return { line, kind, thing: topic === undefined ? thing?.id : undefined, reverse };
  }
}
