import type { Bot, Dice, PlayerView } from '../../bots/bot.ts';
import { Explorer } from '../../bots/explorer.ts';
import type { MovesIn } from '../../bots/moves.ts';
import { WAIT } from '../../bots/moves.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import type { CardsView, MoveView, WorkspaceView } from '../output/view.ts';
import { TileMemory } from './tile-memory.ts';

/** In turns, before it tries the author's actions: until its pawn first moves, from then on, and since it could last play a card. */
const PATIENCE = { atFirst: 2, later: 10, afterAPlay: 3 };
/** The chance that it tries an action in a turn for no reason. */
const WHIM = 0.001;
/** Lines a turn for walking and handling things, which use up no move. */
const ERRANDS = 3;
/** Cards that give moves back could keep a turn going for ever. */
const MOST_LINES_A_TURN = 40;

const isLegal = ({ why }: MoveView): boolean => why === null;
const workspaceOf = ({ workspaces, seat }: CardsView): WorkspaceView =>
  workspaces.find(({ seats }) => seats.includes(seat))!;

function isOfKind(event: GameEvent, kind: 'pawn' | 'turn'): boolean {
  return event.type === 'part' && event.part === 'cards' && event.kind === kind;
}

/** Plays what it can, discards what it can't, and turns to the author's actions where cards get it nowhere. */
export class CardPlayer implements Bot {
  private readonly explorer: Explorer;
  private readonly memories = new Map<string, TileMemory>();
  /** The actions that have got it somewhere, on any tile. */
  private readonly proven = new Set<string>();
  private turn = { round: 0, lines: 0, errands: 0, isWhimsical: false, actions: new Set<string>() };
  private stay = { room: '', turns: 0, patience: PATIENCE.atFirst };
  /** The line whose result it has yet to see. */
  private last: { line: string; isAction: boolean; before: WorkspaceView } | undefined;

  constructor(
    private readonly dice: Dice,
    private readonly whim = WHIM,
  ) {
    this.explorer = new Explorer(dice);
  }

  nextLine(view: PlayerView, movesIn: MovesIn): string {
    const cards = view.cards!;
    this.learn(view, cards);
    const here = this.arrive(view, cards);
    const errand = this.errand(view, cards, movesIn);
    if (++this.turn.lines > MOST_LINES_A_TURN) return cards.endTurn.line;
    if (isLegal(cards.draw)) return cards.draw.line;
    if (errand) return this.explorer.make(errand);

    const plays = cards.handMoves.flat().filter((move) => move.kind === 'play' && isLegal(move));
    const discards = this.discardsIn(cards);
    if (plays.length > 0) here.trustCardsFor(PATIENCE.afterAPlay);
    // Before the cards, since the last of those ends the turn.
    const action = this.action(view, here, plays.length + discards.length > 0);
    const line = action ?? this.bestOf(plays, here) ?? this.pick(discards);
    if (line === undefined) return cards.endTurn.line;
    if (action) this.turn.actions.add(action);
    this.last = { line, isAction: action !== undefined, before: workspaceOf(cards) };
    return line;
  }

  private memoryOf(room: string): TileMemory {
    return this.memories.get(room) ?? this.memories.set(room, new TileMemory()).get(room)!;
  }

  private learn({ printed }: PlayerView, cards: CardsView): void {
    if (!this.last) return;
    const { line, isAction, before } = this.last;
    const now = workspaceOf(cards);
    const passed = printed.findIndex((event) => isOfKind(event, 'turn'));
    // Once the turn has passed, a change may be a teammate's doing.
    const isOwnDoing = passed < 0 || now.seats.length === 1;
    const hasMoved = isOwnDoing
      ? now.room.id !== before.room.id
      : printed.slice(0, passed).some((event) => isOfKind(event, 'pawn'));
    const isHit = hasMoved || (isOwnDoing && now.trackers.some(({ value }, i) => value !== before.trackers[i]!.value));
    const there = this.memoryOf(before.room.id);
    there.note(line, isHit);
    if (isHit && isAction) this.proven.add(line);
    else if (hasMoved) there.trustCardsFor(Infinity);
    this.last = undefined;
  }

  private arrive({ room }: PlayerView, { round }: CardsView): TileMemory {
    const here = this.memoryOf(room);
    if (room !== this.stay.room)
      this.stay = { room, turns: 0, patience: this.stay.room ? PATIENCE.later : PATIENCE.atFirst };
    if (round !== this.turn.round) {
      this.turn = { round, lines: 0, errands: 0, isWhimsical: this.dice() < this.whim, actions: new Set() };
      this.stay.turns++;
      here.turns++;
    }
    return here;
  }

  /** What an explorer would do, in a world that has more to it than a table. */
  private errand(
    view: PlayerView,
    { walking }: CardsView,
    movesIn: MovesIn,
  ): ReturnType<Explorer['choose']> | undefined {
    const exits = walking ? view.exits : [];
    if (exits.length === 0 && view.things.length === 0 && !view.combat?.fight) return undefined;
    const around = { ...view, exits, cards: undefined };
    this.explorer.see(around);
    if (this.turn.errands++ >= ERRANDS) return undefined;
    const move = this.explorer.choose(around, movesIn);
    return move === WAIT ? undefined : move;
  }

  /** Each at most once a turn. Nothing tells a short cut from a trap, so it leaves alone what it has no need of. */
  private action({ phrases }: PlayerView, here: TileMemory, hasCardMoves: boolean): string | undefined {
    const { turn, stay, proven } = this;
    const open = phrases.filter((line) => !turn.actions.has(line));
    const known = open.filter((line) => here.resultsOf(line).hits > 0);
    if (known.length > 0) return this.pick(known);
    const hopeful = open.filter((line) => proven.has(line) && here.resultsOf(line).tries === 0);
    if (hopeful.length > 0) return this.pick(hopeful);
    const isAtALoss = !here.trustsCards || (!hasCardMoves && here.trustsCardsUntil < Infinity);
    const { isWhimsical } = turn;
    turn.isWhimsical = false;
    return isAtALoss || isWhimsical || stay.turns > stay.patience ? this.pick(open) : undefined;
  }

  /** Any of them, but sooner one that is new here or has got it somewhere. */
  private bestOf(plays: MoveView[], here: TileMemory): string | undefined {
    const worths = plays.map(({ line }) => {
      const { tries, hits } = here.resultsOf(line);
      return this.dice() * (1 + (hits + 1) / (tries + 1));
    });
    return plays[worths.indexOf(Math.max(...worths))]?.line;
  }

  /** For the cards that it holds most of. */
  private discardsIn({ handMoves }: CardsView): string[] {
    const lines = handMoves.flatMap((moves) =>
      moves.filter((move) => move.kind === 'discard' && isLegal(move)).map(({ line }) => line),
    );
    const counts = lines.map((line) => lines.filter((other) => other === line).length);
    return lines.filter((_, i) => counts[i] === Math.max(...counts));
  }

  private pick(lines: string[]): string | undefined {
    return lines[Math.floor(this.dice() * lines.length)];
  }
}
