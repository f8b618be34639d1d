import { type Machine, seatsOf } from '../../engine/machine/machine.ts';
import type { Mode } from '../../format/variant.ts';
import { modeOf } from '../../format/world/workspaces.ts';
import { type Message, message } from '../../messages/message.ts';
import { seesOwnHand, whyNoMove, whyNotDiscard, whyNotDraw, whyNotPlay } from '../play/moves.ts';
import { allPiles, bottomUp, cardsInZone, deckName, topOf, zoneName } from '../play/piles.ts';
import { whoseTurn } from '../play/turns.ts';
import type { Colour } from '../schemas/card.ts';
import { HAND } from '../state/slots.ts';
import { cardName, cardRulesOf, faceOf } from '../state/templates.ts';

export interface CardView {
  id: string;
  name: string;
  description: string;
  value: number | null;
  colour: Colour;
  image: string | null;
}

export interface ZoneView {
  id: string;
  name: string;
  count: number;
  limit: number | null;
  /** From the first laid to the last. Null where the faces are hidden from this player. */
  cards: CardView[] | null;
}

export interface DeckView {
  id: string;
  name: string;
  colour: Colour;
  drawCount: number;
  discardCount: number;
  topDiscard: CardView | null;
  /** Hands are drawn from it. */
  feedsHands: boolean;
}

export interface TileView {
  id: string;
  number: number;
  name: string;
  description: string;
  column: number;
  row: number;
  colour: Colour;
  image: string | null;
  /** The tiles that its exits lead to. */
  leadsTo: { label: string; name: string; tile: string }[];
}

export interface WorkspaceView {
  /** From 1: the number on its pawn. */
  number: number;
  seats: number[];
  room: { id: string; name: string };
  trackers: { id: string; name: string; value: number }[];
  zones: ZoneView[];
}

/** Something that a player might do. It is legal where there is no `why` not. */
export interface MoveView {
  kind: 'play' | 'discard' | 'draw' | 'end';
  label: string;
  line: string;
  why: string | null;
}

export interface TableTop {
  decks: DeckView[];
  /** The table's own zones. */
  zones: ZoneView[];
  workspaces: WorkspaceView[];
  /** By seat. The hand is the first of the zones. */
  players: { name: string; playing: boolean; zones: ZoneView[] }[];
}

/** A table with its board and its turn: all that an onlooker has. */
export interface OpenTable extends TableTop {
  mode: Mode;
  round: number;
  /** Whose turn it is; null once the game is over. */
  turn: number | null;
  movesLeft: number;
  /** Null where no rule asks for the time. Otherwise the host sends `clock N` at each full minute. */
  minutes: number | null;
  lastRoll: number | null;
  /** Whether `go` moves a pawn. */
  walking: boolean;
  tiles: TileView[];
  /** The author's account of how to play. It may be empty. */
  rules: string;
}

/** All that one player may see of the table. No face that is hidden from them is anywhere in it. */
export interface CardsView extends OpenTable {
  seat: number;
  /** For each card of this player's hand, in its order. */
  handMoves: MoveView[][];
  draw: MoveView;
  endTurn: MoveView;
  /** For the author alone: the table with every face showing. */
  revealed?: TableTop;
}

function cardView(machine: Machine, seat: number, card: number): CardView {
  const {
    value = null,
    colour = 'grey',
    image = null,
    id,
  } = machine.world.source.cards[cardRulesOf(machine).slots.faceOf[card]!]!;
  return {
    id,
    name: cardName(machine, seat, card),
    description: machine.textFor(faceOf(machine, card).description, seat),
    value,
    colour,
    image,
  };
}

function roomName(machine: Machine, seat: number, room: number): string {
  const { name, id } = machine.world.rooms[room]!;
  return machine.textFor(name, seat) || id;
}

function tableTop(machine: Machine, seat: number, sees: (pile: number) => boolean): TableTop {
  const { layout, world, players } = machine;
  const { slots, handDeck } = cardRulesOf(machine);
  // Bots ask for a view before each line, so the cards are gone through only once.
  const piles = allPiles(machine);
  const faces: CardView[] = [];
  const viewOf = (card: number): CardView => (faces[slots.faceOf[card]!] ??= cardView(machine, seat, card));
  const zoneNames = slots.zones.map((_, zone) => zoneName(machine, seat, zone));
  const zonesOf = (owner: string, of: number): ZoneView[] => {
    const views: ZoneView[] = [];
    for (let zone = 0; zone < slots.zones.length; zone++) {
      const plan = slots.zones[zone]!;
      if (plan.owner !== owner) continue;
      const pile = slots.zonePile(zone, of);
      const cards = piles[pile] ?? [];
      views.push({
        id: plan.id,
        name: zoneNames[zone]!,
        count: cards.length,
        limit: plan.limit === Infinity ? null : plan.limit,
        cards: sees(pile) ? bottomUp(machine, cards).map(viewOf) : null,
      });
    }
    return views;
  };
  const trackers = (world.source.game.cards?.trackers ?? []).filter(({ hidden }) => !hidden);
  return {
    decks: world.source.decks.map(({ id, colour = 'grey' }, deck) => {
      const discards = piles[slots.discardPile(deck)] ?? [];
      const top = sees(slots.discardPile(deck)) ? topOf(machine, discards) : undefined;
      return {
        id,
        name: deckName(machine, seat, deck),
        colour,
        drawCount: piles[slots.drawPile(deck)]?.length ?? 0,
        discardCount: discards.length,
        topDiscard: top === undefined ? null : viewOf(top),
        feedsHands: deck === handDeck,
      };
    }),
    zones: zonesOf('table', seat),
    workspaces: [...new Set(layout.workspaces)].map((first, i) => ({
      number: i + 1,
      seats: seatsOf(machine.everySeat).filter((each) => layout.workspaces[each] === first),
      room: { id: world.rooms[machine.roomOf(first)]!.id, name: roomName(machine, seat, machine.roomOf(first)) },
      trackers: trackers.map(({ counter, name = counter }) => ({
        id: counter,
        name,
        value: machine.get(layout.counter(counter), first),
      })),
      zones: zonesOf('workspace', first),
    })),
    players: players.map((name, each) => ({ name, playing: machine.isPlaying(each), zones: zonesOf('player', each) })),
  };
}

function tileViews(machine: Machine, seat: number): TileView[] {
  const { rooms, source } = machine.world;
  const tiles: TileView[] = [];
  for (const [room, { id, tile, image = null }] of source.rooms.entries()) {
    if (!tile) continue;
    const { description, exits } = rooms[room]!;
    const leadsTo: TileView['leadsTo'] = [];
    for (const { label, name, ways } of exits.values())
      for (const { to } of ways) if (source.rooms[to]?.tile) leadsTo.push({ label, name, tile: rooms[to]!.id });
    const { column, row, colour = 'grey' } = tile;
    const [number, name] = [tiles.length + 1, roomName(machine, seat, room)];
    tiles.push({
      id,
      number,
      name,
      description: machine.textFor(description, seat),
      column,
      row,
      colour,
      image,
      leadsTo,
    });
  }
  return tiles;
}

/** Bots ask for a view before each line, and need no more than the id. */
function inWords(machine: Machine, text: Message): string {
  return machine.events ? machine.layout.language.wordMessage(text) : text.id;
}

function moveView(
  machine: Machine,
  kind: MoveView['kind'],
  label: Message,
  line: string,
  why: Message | undefined,
): MoveView {
  return { kind, label: inWords(machine, label), line, why: why ? inWords(machine, why) : null };
}

function handMoves(machine: Machine, seat: number, locked: Message | undefined): MoveView[][] {
  const noDiscard = locked ?? whyNotDiscard(machine, seat);
  return cardsInZone(machine, seat, HAND).map((card, i): MoveView[] => {
    const { id, choices } = faceOf(machine, card);
    const isSeen = seesOwnHand(machine);
    const noun = isSeen ? id : `card ${i + 1}`;
    const plays = (isSeen && choices.length ? choices : [undefined]).map((choice) =>
      moveView(
        machine,
        'play',
        choice ? message('cards.move.playFor', { choice: choice.label }) : message('cards.move.play'),
        `play ${noun}${choice ? ` ${choice.label}` : ''}`,
        locked ?? (isSeen ? whyNotPlay(machine, seat, card, choice) : undefined),
      ),
    );
    return [...plays, moveView(machine, 'discard', message('cards.move.discard'), `discard ${noun}`, noDiscard)];
  });
}

function openTable(machine: Machine, seat: number, sees: (pile: number) => boolean): OpenTable {
  const { slots, usesClock, walking, howToPlay } = cardRulesOf(machine);
  // Spreading it would be a fifth of a view's cost.
  const { decks, zones, workspaces, players } = tableTop(machine, seat, sees);
  return {
    decks,
    zones,
    workspaces,
    players,
    mode: modeOf(machine.world.source),
    round: machine.get(slots.round),
    turn: machine.isOver ? null : whoseTurn(machine),
    movesLeft: machine.get(slots.movesLeft),
    minutes: usesClock ? machine.get(slots.minutes) : null,
    lastRoll: machine.get(slots.roll) || null,
    walking,
    tiles: tileViews(machine, seat),
    rules: machine.textFor(howToPlay, seat).trim(),
  };
}

/** What someone who has no seat may see: only the faces that everyone sees. */
export function onlookersTable(machine: Machine): OpenTable {
  const { slots } = cardRulesOf(machine);
  return openTable(
    machine,
    whoseTurn(machine),
    (pile) => slots.seersOf(pile) === machine.everySeat && slots.zoneAt(pile)?.seenBy !== 'owner',
  );
}

export function cardsView(machine: Machine, seat: number, forAuthor: boolean): CardsView {
  const { slots } = cardRulesOf(machine);
  const locked = whyNoMove(machine, seat);
  const table = openTable(machine, seat, (pile) => ((slots.seersOf(pile) >> seat) & 1) === 1);
  const view: CardsView = Object.assign(table, {
    seat,
    handMoves: handMoves(machine, seat, locked),
    draw: moveView(machine, 'draw', message('cards.move.draw'), 'draw', locked ?? whyNotDraw(machine, seat)),
    endTurn: moveView(machine, 'end', message('cards.move.endTurn'), 'end turn', locked),
  });
  if (forAuthor) view.revealed = tableTop(machine, seat, () => true);
  return view;
}

/** The whole view of someone who has no seat: its `seat` is -1, and it has no moves. */
export function onlookersView(machine: Machine): CardsView {
  const view = cardsView(machine, whoseTurn(machine), false);
  const why = machine.layout.language.word('cards.refusal.watching');
  const [draw, endTurn] = [
    { ...view.draw, why },
    { ...view.endTurn, why },
  ];
  return { ...view, ...onlookersTable(machine), seat: -1, handMoves: [], draw, endTurn };
}
