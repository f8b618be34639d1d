import type { Machine } from '../../engine/machine/machine.ts';
import { Match } from '../../engine/machine/names.ts';
import { type Argument, type Message, message } from '../../messages/message.ts';
import { word } from '../../messages/word.ts';
import { cardRulesOf } from '../state/templates.ts';
import {
  type CardsView,
  type CardView,
  cardsView,
  type MoveView,
  type TileView,
  type WorkspaceView,
  type ZoneView,
} from './view.ts';

// All of this is made from a player's view, so it can tell them nothing that is hidden.

function zoneText({ name: zone, count, cards }: ZoneView): Message {
  if (count === 0) return message('cards.text.emptyZone', { zone });
  return cards
    ? message('cards.text.openZone', { zone, names: cards.map(({ name }) => name) })
    : message('cards.text.hiddenZone', { zone, count });
}

function entry(number: number, name: string, note: Argument): Message {
  return note
    ? message('cards.text.notedEntry', { number, name, note })
    : message('cards.text.entry', { number, name });
}

function trackerText({ name, value }: WorkspaceView['trackers'][number]): Message {
  return message('cards.text.tracker', { name, value });
}

export function handText(view: CardsView): Message {
  const [hand] = view.players[view.seat]!.zones;
  if (!hand?.cards?.length) return message('cards.text.noHand', { zone: zoneText(hand!) });
  const lines = hand.cards.map(({ name }, i) => {
    const plays = view.handMoves[i]!.filter(({ kind }) => kind === 'play');
    return entry(i + 1, name, view.turn === view.seat && plays.every((move) => move.why) && plays[0]!.why!);
  });
  return message('cards.text.hand', { zone: hand.name, lines });
}

/** What a player needs at a prompt: where they stand, what they hold, and what they may do. `actions` are the author's that would run now. */
export function promptText(view: CardsView, actions: readonly string[] = []): string {
  const workspace = view.workspaces.find(({ seats }) => seats.includes(view.seat))!;
  const [hand, ...own] = view.players[view.seat]!.zones;
  const tile = view.tiles.find(({ id }) => id === workspace.room.id);
  const facts = [
    ...(tile ? [message('cards.prompt.tile', { number: tile.number })] : []),
    ...workspace.trackers.map(trackerText),
    ...[...workspace.zones, ...own].filter(({ count }) => count > 0).map(zoneText),
    message('cards.movesLeft', { moves: view.movesLeft }),
  ];
  const legal = (kind: MoveView['kind'], i: number): boolean =>
    view.handMoves[i]!.some((move) => move.kind === kind && !move.why);
  const places = (kind: MoveView['kind']): Message[] => {
    const open = view.handMoves.flatMap((_, i) => (legal(kind, i) ? String(i + 1) : []));
    // A number alone could be a card's name.
    const command = hand!.cards?.some(({ id, name }) => /\b\d+\b/.test(`${id} ${name}`)) ? `${kind} card` : kind;
    if (open.length > 1 && open.length === view.handMoves.length)
      return [message('cards.prompt.anyPlace', { command, count: open.length })];
    return open.length ? [message('cards.prompt.places', { command, places: open })] : [];
  };
  const moves = [
    ...places('play'),
    ...places('discard'),
    ...new Set(actions),
    ...[view.draw, view.endTurn].flatMap(({ why, line }) => (why ? [] : line)),
  ];
  const held = hand!.cards?.length
    ? message('cards.text.openZone', {
        zone: hand!.name,
        names: [hand!.cards.map(({ name }, i) => `[${i + 1}] ${name}`).join('  ')],
      })
    : zoneText(hand!);
  return word('cards.prompt.lines', { facts, hand: held, moves });
}

export function tableText(view: CardsView): Message {
  const { round, turn, movesLeft, minutes, players, tiles } = view;
  const now =
    turn === null
      ? message('cards.text.over')
      : message('cards.text.turn', { player: players[turn]!.name, moves: movesLeft });
  const workspaces = view.workspaces.flatMap(({ seats, room, trackers, zones }) => {
    const tile = tiles.find(({ id }) => id === room.id);
    const facts = [
      tile ? message('cards.text.onTile', { number: tile.number, name: room.name }) : room.name,
      ...trackers.map(trackerText),
    ];
    const own = seats.flatMap((seat) =>
      players[seat]!.zones.map(zoneText).map((zone) =>
        seats.length > 1 ? message('cards.text.playersZone', { player: players[seat]!.name, zone }) : zone,
      ),
    );
    return [
      message('cards.text.workspace', { players: seats.map((seat) => players[seat]!.name), facts }),
      ...[...zones.filter(({ count }) => count > 0).map(zoneText), ...own].map((line) =>
        message('cards.text.indented', { line }),
      ),
    ];
  });
  const decks = view.decks.map(({ name: deck, drawCount, discardCount, topDiscard }) =>
    topDiscard
      ? message('cards.text.deckWithTop', { deck, drawCount, discardCount, card: topDiscard.name })
      : message('cards.text.deck', { deck, drawCount, discardCount }),
  );
  const heading =
    minutes === null
      ? message('cards.text.round', { round, now })
      : message('cards.text.roundAndMinute', { round, minutes, now });
  return message('lines', { lines: [heading, ...workspaces, ...view.zones.map(zoneText), ...decks] });
}

function playersOn({ workspaces, players }: CardsView, tile: TileView): string[] {
  return workspaces.flatMap(({ room, seats }) => (room.id === tile.id ? seats.map((seat) => players[seat]!.name) : []));
}

export function boardText(view: CardsView): Message {
  const lines = view.tiles.map((tile) => {
    const names = playersOn(view, tile);
    return entry(tile.number, tile.name, names.length > 0 && message('names', { names }));
  });
  return message('cards.text.board', { lines });
}

/** The tile that is named as in "tile 3", as text. */
export function tileText(view: CardsView, words: string[]): Message | undefined {
  const [, number] = /^tile (\d+)$/.exec(words.join(' ')) ?? [];
  if (number === undefined || view.tiles.length === 0) return undefined;
  const tile = view.tiles[Number(number) - 1];
  if (!tile) return message('cards.text.noSuchTile', { count: view.tiles.length });
  const players = playersOn(view, tile);
  const lines = [
    message('cards.text.tile', { number: tile.number, name: tile.name }),
    tile.description.trim(),
    players.length > 0 && message('cards.text.standing', { players }),
  ];
  return message('lines', { lines: lines.filter(Boolean) });
}

function facesIn(view: CardsView): CardView[] {
  const zones = [...view.zones, ...[...view.workspaces, ...view.players].flatMap((owner) => owner.zones)];
  return [...zones.flatMap(({ cards }) => cards ?? []), ...view.decks.flatMap(({ topDiscard }) => topDiscard ?? [])];
}

/** The face in view that some words name best, as text. */
export function cardText(machine: Machine, seat: number, words: string[]): Message | undefined {
  const { cards } = cardRulesOf(machine);
  const matchOf = ({ id }: CardView): number => cards[machine.layout.indexOf('card', id)]!.names.match(words.join(' '));
  const [card] = facesIn(cardsView(machine, seat, false)).sort((a, b) => matchOf(a) - matchOf(b));
  if (!card || matchOf(card) === Match.none) return undefined;
  const title = card.value === null ? card.name : message('cards.card', { card: card.name, value: card.value });
  return message('lines', { lines: [title, card.description].filter(Boolean) });
}
