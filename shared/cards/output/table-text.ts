import type { Machine } from '../../engine/machine.ts';
import { Match } from '../../engine/names.ts';
import { listInWords } from '../../engine/narration.ts';
import { counted } from '../../wording.ts';
import { cardRulesOf } from '../state/templates.ts';
import { type CardsView, type CardView, cardsView, type MoveView, type TileView, type ZoneView } from './view.ts';

// All of this is made from a player's view, so it can tell them nothing that is hidden.

function zoneText({ name, count, cards }: ZoneView): string {
  return `${name}: ${count === 0 ? 'empty' : cards ? cards.map((card) => card.name).join(', ') : `${counted(count, 'card')}, face down`}`;
}

export function handText(view: CardsView): string {
  const [hand] = view.players[view.seat]!.zones;
  if (!hand?.cards?.length) return `${zoneText(hand!)}.`;
  const lines = hand.cards.map(({ name }, i) => {
    const plays = view.handMoves[i]!.filter(({ kind }) => kind === 'play');
    const why = view.turn === view.seat && plays.every((move) => move.why) ? ` (${plays[0]!.why})` : '';
    return `  ${i + 1}. ${name}${why}`;
  });
  return [`${hand.name}:`, ...lines].join('\n');
}

/** What a player needs at a prompt: where they stand, what they hold, and what they may do. `actions` are the author's that would run now. */
export function promptText(view: CardsView, actions: readonly string[] = []): string {
  const workspace = view.workspaces.find(({ seats }) => seats.includes(view.seat))!;
  const [hand, ...own] = view.players[view.seat]!.zones;
  const tile = view.tiles.find(({ id }) => id === workspace.room.id);
  const facts = [
    ...(tile ? [`Tile ${tile.number}`] : []),
    ...workspace.trackers.map(({ name, value }) => `${name} ${value}`),
    ...[...workspace.zones, ...own].filter(({ count }) => count > 0).map(zoneText),
    `${counted(view.movesLeft, 'move')} left`,
  ];
  const legal = (kind: MoveView['kind'], i: number): boolean =>
    view.handMoves[i]!.some((move) => move.kind === kind && !move.why);
  const places = (kind: MoveView['kind']): string[] => {
    const open = view.handMoves.flatMap((_, i) => (legal(kind, i) ? String(i + 1) : []));
    // A number alone could be a card's name.
    const verb = hand!.cards?.some(({ id, name }) => /\b\d+\b/.test(`${id} ${name}`)) ? `${kind} card` : kind;
    if (open.length > 1 && open.length === view.handMoves.length) return [`${verb} 1 to ${open.length}`];
    return open.length ? [`${verb} ${listInWords(open, 'or')}`] : [];
  };
  const moves = [
    ...places('play'),
    ...places('discard'),
    ...new Set(actions),
    ...[view.draw, view.endTurn].flatMap(({ why, line }) => (why ? [] : line)),
  ];
  const held = hand!.cards?.length
    ? `${hand!.name}: ${hand!.cards.map(({ name }, i) => `[${i + 1}] ${name}`).join('  ')}`
    : zoneText(hand!);
  return [facts.join(' · '), held, `You can: ${moves.join(' · ')}`].join('\n');
}

export function tableText(view: CardsView): string {
  const { round, turn, movesLeft, minutes, players, tiles } = view;
  const now = turn === null ? 'the game is over' : `${players[turn]!.name}'s turn, ${counted(movesLeft, 'move')} left`;
  const workspaces = view.workspaces.flatMap(({ seats, room, trackers, zones }) => {
    const tile = tiles.find(({ id }) => id === room.id);
    const facts = [
      tile ? `tile ${tile.number}, ${room.name}` : room.name,
      ...trackers.map(({ name, value }) => `${name} ${value}`),
    ];
    const own = seats.flatMap((seat) =>
      players[seat]!.zones.map((zone) => `${seats.length > 1 ? `${players[seat]!.name}'s ` : ''}${zoneText(zone)}`),
    );
    return [
      `${listInWords(seats.map((seat) => players[seat]!.name))}: ${facts.join('; ')}`,
      ...[...zones.filter(({ count }) => count > 0).map(zoneText), ...own].map((line) => `  ${line}`),
    ];
  });
  const decks = view.decks.map(
    ({ name, drawCount, discardCount, topDiscard }) =>
      `${name}: ${drawCount} to draw, ${discardCount} discarded${topDiscard ? `, ${topDiscard.name} on top` : ''}`,
  );
  const clock = minutes === null ? '' : `, minute ${minutes}`;
  return [`Round ${round}${clock}: ${now}.`, ...workspaces, ...view.zones.map(zoneText), ...decks].join('\n');
}

function playersOn({ workspaces, players }: CardsView, tile: TileView): string {
  const seats = workspaces.flatMap(({ room, seats }) => (room.id === tile.id ? seats : []));
  return listInWords(seats.map((seat) => players[seat]!.name));
}

export function boardText(view: CardsView): string {
  const lines = view.tiles.map((tile) => {
    const standing = playersOn(view, tile);
    return `  ${tile.number}. ${tile.name}${standing && ` (${standing})`}`;
  });
  return ['The board:', ...lines].join('\n');
}

/** The tile that is named as in "tile 3", as text. */
export function tileText(view: CardsView, words: string[]): string | undefined {
  const [, number] = /^tile (\d+)$/.exec(words.join(' ')) ?? [];
  if (number === undefined || view.tiles.length === 0) return undefined;
  const tile = view.tiles[Number(number) - 1];
  if (!tile) return `The board has ${counted(view.tiles.length, 'tile')}.`;
  const standing = playersOn(view, tile);
  return [`Tile ${tile.number}: ${tile.name}`, tile.description.trim(), standing && `Here: ${standing}.`]
    .filter(Boolean)
    .join('\n');
}

function facesIn(view: CardsView): CardView[] {
  const zones = [...view.zones, ...[...view.workspaces, ...view.players].flatMap((owner) => owner.zones)];
  return [...zones.flatMap(({ cards }) => cards ?? []), ...view.decks.flatMap(({ topDiscard }) => topDiscard ?? [])];
}

/** The face in view that some words name best, as text. */
export function cardText(machine: Machine, seat: number, words: string[]): string | undefined {
  const { cards } = cardRulesOf(machine);
  const matchOf = ({ id }: CardView): number => cards[machine.layout.indexOf('card', id)]!.names.match(words.join(' '));
  const [card] = facesIn(cardsView(machine, seat, false)).sort((a, b) => matchOf(a) - matchOf(b));
  if (!card || matchOf(card) === Match.none) return undefined;
  return [`${card.name}${card.value === null ? '' : ` (${card.value})`}`, card.description].filter(Boolean).join('\n');
}
