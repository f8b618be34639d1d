import { expect, test } from 'vitest';
import { cardsOf } from '../../../shared/cards/schemas/deck.ts';
import { cardRulesOf } from '../../../shared/cards/state/templates.ts';
import { drawOf, nextState, seedState } from '../../../shared/engine/machine/random.ts';
import { MODES } from '../../../shared/format/variant.ts';
import { load, playable } from '../../support/worlds.ts';
import { CardGame, cardWorld, SHIP_IT } from './card-game.ts';

const SEEN_BY = ['everyone', 'owner', 'owner', 'nobody'];
const PLAIN = ['plain_a', 'plain_b', 'plain_c'];
const LOUD = ['loud_a', 'loud_b', 'loud_c', 'trap'];

function chance(seed) {
  let state = seedState(seed);
  const below = (n) => {
    state = nextState(state);
    return Math.floor(drawOf(state) * n);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

/** No rule here reads a hidden card, so whatever gives one away is the engine's doing. */
function randomWorld({ below, pick }) {
  const [zone, deck] = [() => pick(['hand', 'play', 'vault', 'pool']), () => pick(['main', 'side'])];
  const effect = () =>
    pick([
      { draw: deck(), count: 1 + below(3), into: zone() },
      { discard: zone(), count: 1 + below(2) },
      { moveCards: zone(), to: zone(), count: 1 + below(2) },
      { shuffle: deck() },
      { advance: 1 },
      { addCounter: 'points' },
      { missTurns: 1 },
    ]);
  const loud = (id) => ({
    id,
    effects: [effect(), effect()],
    onDiscard: effect(),
    ...pick([{}, { playTo: pick(['play', 'vault', 'pool']) }]),
    ...pick([
      {},
      { when: { inRoom: 'one' } },
      {
        choices: [
          { label: 'this', effects: effect() },
          { label: 'that', when: { inRoom: 'two' } },
        ],
      },
    ]),
  });
  const world = cardWorld({
    rules: { turn: { moves: 1 + below(3), draw: pick(['one', 'full']), drawAt: pick(['start', 'end', 'command']) } },
    cards: [
      { id: 'plain_a', text: 'A plain_a is played.', onDraw: [] },
      { id: 'plain_b', text: 'A plain_b is played.' },
      { id: 'plain_c', value: 3 },
      ...LOUD.slice(0, 3).map(loud),
      { id: 'trap', drawTo: pick(['play', 'vault', 'pool']) },
    ],
    decks: ['main', 'side'].map((id) => ({
      id,
      refill: below(4) > 0,
      discardsSeenBy: pick(['everyone', 'nobody', 'nobody']),
      cards: [...PLAIN, ...LOUD].map((card) => ({ card, count: 1 + below(3) })),
    })),
    zones: [
      { id: 'hand', limit: 2 + below(3), seenBy: pick(SEEN_BY) },
      { id: 'play', seenBy: pick(SEEN_BY) },
      { id: 'vault', owner: pick(['player', 'workspace']), seenBy: pick(SEEN_BY), limit: 2 },
      { id: 'pool', owner: 'table', seenBy: pick(['everyone', 'nobody']) },
    ],
    endings: [{ id: 'out', scope: 'player', endScope: 'players', when: { counter: 'points', atLeast: 2 } }],
  });
  return playable(load(world));
}

const closedShipIt = () => ({
  ...SHIP_IT,
  zones: SHIP_IT.zones.map((zone) => (zone.id === 'hand' ? { ...zone, seenBy: 'owner' } : zone)),
});

/** Who sees a pile, worked out from the world as it is written. */
function sightOf(table) {
  const { machine } = table.game;
  const { slots } = cardRulesOf(machine);
  const { decks, zones } = machine.world.source;
  return (seat, pile) => {
    if (pile < decks.length * 2) return pile % 2 === 1 && decks[pile >> 1].discardsSeenBy !== 'nobody';
    const { id } = slots.zoneAt(pile);
    const { seenBy = 'everyone' } = zones.find((zone) => zone.id === id);
    return seenBy === 'everyone' || (seenBy === 'owner' && slots.zonePile(slots.zoneNamed(id), seat) === pile);
  };
}

/** Each card takes the place of the next one of its deck. Gives how many places then hold another face. */
function rotate(machine, cards) {
  const { slots } = cardRulesOf(machine);
  let changed = 0;
  for (const deck of new Set(slots.deckOf)) {
    const ring = cards.filter((card) => slots.deckOf[card] === deck);
    const next = (i) => ring[(i + 1) % ring.length];
    for (const { slot } of [slots.pile, slots.height]) {
      const values = ring.map((_, i) => machine.values[slot + next(i)]);
      for (const [i, card] of ring.entries()) machine.set(slot + card, values[i]);
    }
    changed += ring.filter((card, i) => slots.faceOf[card] !== slots.faceOf[next(i)]).length;
  }
  return changed;
}

function expectEveryCardOnce(table) {
  const { machine } = table.game;
  const { decks, players } = machine.world.parts[0].report(machine);
  const { slots } = cardRulesOf(machine);
  const piles = new Map();
  for (const [zone, { id, limit }] of slots.zones.entries())
    for (const [seat, zones] of players.entries()) {
      piles.set(slots.zonePile(zone, seat), zones[id]);
      expect(zones[id].length).toBeLessThanOrEqual(limit);
    }
  const found = [
    ...Object.values(decks).flatMap(({ draw, discard }) => [...draw, ...discard]),
    ...[...piles.values()].flat(),
  ];
  expect(found.sort().join()).toBe(machine.world.source.decks.flatMap(cardsOf).sort().join());
}

function randomLine({ below, pick }, table, seat) {
  const { handMoves, draw, endTurn } = table.view(seat);
  const byPlace = handMoves.flatMap((moves, i) =>
    moves.map((move) => ({ ...move, line: `${move.kind} ${i + 1} ${move.label.split(': ')[1] ?? ''}`.trim() })),
  );
  const asOffered = handMoves.flat().map((move) => ({ ...move, isByName: true }));
  if (below(4) > 0) return pick([...byPlace, ...byPlace, ...asOffered, draw, endTurn]);
  const id = pick(table.game.machine.world.source.cards).id;
  return {
    line: pick([`play ${id}`, `discard ${id}`, `examine ${id}`, 'play', 'play 9', 'hand', 'table', 'skip', 'commit']),
    isByName: true,
  };
}

/** Plays a line twice from the same state, the second time with cards that stay hidden from the viewer changed about. */
function expectNothingGivenAway(random, table, seat, { line, isByName }, viewer) {
  const { machine } = table.game;
  const { slots } = cardRulesOf(machine);
  const sees = sightOf(table);
  const mark = machine.journal.length;
  const sent = (speaker, lines) => {
    const events = lines.flatMap((each) => table.game.playAs(speaker, each).events);
    const own = events.filter(({ audience }) => (audience >> viewer) & 1).map((event) => ({ ...event, audience: 0 }));
    return JSON.stringify([own, table.view(viewer)]);
  };
  const takeBack = () => {
    machine.rollBack(mark);
    machine.agenda.wakeAll();
  };
  const cards = [...slots.faceOf.keys()];
  const faceOf = (card) => machine.world.source.cards[slots.faceOf[card]];
  const pileOf = (card) => machine.values[slots.pile.slot + card];

  const questions = ['hand', 'table', `examine ${faceOf(random.pick(cards)).id}`];
  const answers = sent(viewer, questions);
  takeBack();
  let changed = rotate(
    machine,
    cards.filter((card) => !sees(viewer, pileOf(card))),
  );
  expect(sent(viewer, questions)).toBe(answers);
  takeBack();

  // Another player names their own cards, and is refused by what they hold.
  const turns = machine.turns;
  const first = sent(seat, [line]);
  const isComparable = seat === viewer || (!isByName && machine.turns > turns);
  const visits = cards.map((card) => [pileOf(card)]);
  for (let i = mark; i < machine.journal.length; i += 2)
    visits[machine.journal[i] - slots.pile.slot]?.push(machine.journal[i + 1]);
  takeBack();
  if (!isComparable) return changed;
  // A card that is played or that jumps to a zone may rightly be known by what it does.
  const freedoms = [
    (card) => visits[card].length === 1,
    (card) => PLAIN.includes(faceOf(card).id),
    (card) => !faceOf(card).drawTo && !(visits[card].length > 1 && slots.zoneAt(pileOf(card))?.id === 'hand'),
  ];
  for (const isFree of freedoms) {
    changed += rotate(
      machine,
      cards.filter((card) => isFree(card) && !visits[card].some((pile) => sees(viewer, pile))),
    );
    expect(sent(seat, [line]), line).toBe(first);
    takeBack();
  }
  return changed;
}

test.each([
  ['random worlds', randomWorld, 30, 16],
  ['ship-it with closed hands', closedShipIt, 3, 40],
])(
  'in %s, no card is lost or doubled, the menus are true, and nobody is sent anything that depends on a hidden card',
  (_, worldFor, games, lines) => {
    let [changed, taken] = [0, 0];
    for (let seed = 1; seed <= games; seed++) {
      const random = chance(seed);
      const mode = MODES[seed % 3];
      const seats = mode === 'pairs' ? random.pick([2, 4, 6]) : 1 + random.below(6);
      const table = new CardGame(worldFor(random), { seed, seats, mode });
      const { game } = table;
      for (let i = 0; i < lines && !game.isOver; i++) {
        const seat = random.below(8) > 0 ? game.defaultSeat : random.below(seats);
        const move = randomLine(random, table, seat);
        changed += expectNothingGivenAway(random, table, seat, move, random.below(seats));
        const turns = game.machine.turns;
        game.playAs(seat, move.line);
        if ('why' in move) expect(game.machine.turns > turns, `seed ${seed}: ${move.line}`).toBe(move.why === null);
        taken += game.machine.turns - turns;
        expectEveryCardOnce(table);
      }
    }
    expect(taken).toBeGreaterThan((games * lines) / 3);
    expect(changed).toBeGreaterThan(games * lines);
  },
);
