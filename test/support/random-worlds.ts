import fc from 'fast-check';
import { GameStartError } from '../../shared/engine/game.ts';

// Small worlds that use every kind of condition and effect, with few names, so that rules often meet.
const ROOMS = ['hall', 'yard', 'cave'];
const LOOSE = ['gem', 'lamp', 'coin'];
export const pick = (values) => fc.constantFrom(...values);
export const some = (element, maxLength) => fc.array(element, { maxLength });
export const shaped = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const room = pick(ROOMS);
const loose = pick(LOOSE);
const flag = pick(['red', 'blue', 'own']);
const counter = pick(['oil', 'luck']);
const quest = pick(['q0', 'q1']);
const small = fc.integer({ min: 0, max: 4 });
const outcome = pick(['won', 'lost', 'ended']);

function conditionsOf(more) {
  const plain = fc.oneof(
    shaped({ flag }),
    shaped({ notFlag: flag }),
    shaped({ hasItem: loose }),
    shaped({ itemIn: loose, room }),
    shaped({ itemIn: loose, container: fc.constant('box') }),
    shaped({ itemOn: fc.constant('lamp') }),
    shaped({ npcIn: fc.constant('monk') }, { room }),
    shaped({ inRoom: room }),
    shaped({ visited: room }),
    shaped({ entered: room }),
    shaped({ quest }, { is: pick(['inactive', 'active', 'completed', 'failed']) }),
    shaped({ counter: pick(['oil', 'luck', 'turns', 'seat', 'playersLeft']), atLeast: small }, { atMost: small }),
    shaped({ counter, equals: small }),
    shaped({ isActor: fc.boolean() }),
    ...more,
  );
  const nest = (inner) =>
    fc.tuple(pick(['all', 'any', 'not', 'everyone', 'anyone']), some(inner, 2)).map(([key, list]) => ({ [key]: list }));
  return fc.array(
    fc.oneof({ arbitrary: plain, weight: 5 }, { arbitrary: nest(fc.oneof(plain, nest(plain))), weight: 2 }),
    { minLength: 1, maxLength: 2 },
  );
}

/** @param more Further conditions and effects. A `gate` decides what is in reach, so it may not ask that. */
export function worldsWith(more = { conditions: [], gates: [], effects: [] }) {
  const when = conditionsOf([
    shaped({ inReach: loose }),
    shaped({ inReach: loose }),
    ...more.conditions,
    ...more.gates,
  ]);
  const gate = conditionsOf(more.gates);

  const plainEffect = fc.oneof(
    shaped({ setFlag: flag }),
    shaped({ setFlag: flag }),
    shaped({ clearFlag: flag }),
    shaped({ addCounter: counter }, { by: pick([-1, 2]) }),
    shaped({ setCounter: counter, to: small }),
    shaped({ giveItem: loose }),
    shaped({ removeItem: loose }),
    shaped({ moveItem: pick([...LOOSE, 'box']), to: room }),
    shaped({ moveItem: loose, into: fc.constant('box') }),
    shaped({ switchOn: fc.constant('lamp') }),
    shaped({ switchOff: fc.constant('lamp') }),
    shaped({ moveNpc: fc.constant('monk'), to: room }),
    shaped({ removeNpc: fc.constant('monk') }),
    shaped({ moveTo: room }),
    shaped({ say: fc.constant('{player} has {counter:oil}.') }),
    shaped({ startQuest: quest }),
    shaped({ completeQuest: quest }),
    shaped({ failQuest: quest }),
    ...more.effects,
  );
  const endKeys = { endScope: pick(['game', 'players', 'players']), othersOutcome: outcome };
  const terminal = shaped(
    { type: pick(['win-game', 'lose-game', 'end-game']) },
    { ending: fc.constant('named'), ...endKeys },
  );
  const branches = { then: some(plainEffect, 2), else: some(plainEffect, 1) };
  const effects = some(
    fc.oneof(
      { arbitrary: plainEffect, weight: 30 },
      { arbitrary: shaped({ if: when }, branches), weight: 4 },
      { arbitrary: shaped({ chance: fc.constant(50) }, branches), weight: 3 },
      { arbitrary: terminal, weight: 1 },
    ),
    2,
  );
  const answer = shaped({}, { when, effects });
  const reactions = some(shaped({}, { when, effects, block: fc.boolean() }), 1);
  const exit = fc.array(shaped({ to: room }, { when, effects }), { minLength: 1, maxLength: 2 });
  const named = (prefix, element, constraints) =>
    fc.array(element, constraints).map((list) => list.map((entry, i) => ({ id: `${prefix}${i}`, ...entry })));
  const roomBody = shaped(
    { exits: shaped({ north: room, south: room }, { up: exit }) },
    {
      dark: fc.oneof(fc.boolean(), gate),
      onEnter: some(plainEffect, 1),
      instead: some(shaped({ only: pick([['take'], ['wait'], ['go up']]) }, { when, effects }), 1),
    },
  );

  const world = fc
    .record({
      turnOrder: pick(['free', 'free', 'rotate']),
      rooms: fc.tuple(roomBody, roomBody, roomBody),
      gem: shaped({}, { when, effects, onTake: reactions, onDrop: reactions }),
      lamp: shaped({}, { effects, offEffects: effects }),
      box: shaped({}, { openWhen: gate }),
      monk: shaped({}, { dialogue: some(answer, 2), accepts: some(shaped({ item: loose }, { when, effects }), 1) }),
      actions: fc.tuple(answer, answer),
      quests: named('q', shaped({ stages: some(answer, 2) }, { startWhen: when, failWhen: when, effects }), {
        minLength: 2,
        maxLength: 2,
      }),
      triggers: named('t', shaped({ when, effects }, { scope: pick(['game', 'player']), recurring: fc.boolean() }), {
        minLength: 2,
        maxLength: 6,
      }),
      endings: named(
        'e',
        shaped(
          { when: fc.tuple(when, when).map((lists) => lists.flat()), outcome },
          { scope: pick(['game', 'player']), ...endKeys },
        ),
        { maxLength: 3 },
      ),
    })
    .map(({ turnOrder, rooms, gem, lamp, box, monk, actions, endings, ...rules }) => ({
      game: {
        players: { turnOrder },
        startItems: ['coin'],
        flags: [{ id: 'own', scope: 'player' }],
        counters: [
          { id: 'oil', min: 0, max: 4 },
          { id: 'luck', scope: 'player', min: 0, max: 3 },
        ],
      },
      rooms: rooms.map((body, i) => ({
        id: ROOMS[i],
        ...[{ items: ['lamp'], npcs: ['monk'] }, { items: ['box'] }, {}][i],
        ...body,
      })),
      items: [
        { id: 'gem', ...gem },
        { id: 'lamp', type: 'switchable', light: true, ...lamp },
        { id: 'coin' },
        { id: 'box', type: 'container', contains: ['gem'], ...box },
      ],
      npcs: [{ id: 'monk', ...monk }],
      actions: actions.map((body, i) => ({ id: `a${i}`, phrases: [['sing', 'rub <lamp>'][i]], ...body })),
      endings: [...endings, { id: 'named' }],
      ...rules,
    }));
  return { world, when, effects };
}

export const randomWorld = worldsWith().world;

const COMMANDS = [
  'n',
  's',
  'n',
  's',
  'up',
  'wait',
  'sing',
  'rub lamp',
  'use lamp',
  'use gem',
  'talk monk',
  'take all',
  'drop all',
  'undo',
  'xyzzy',
  'put coin in box',
  'give coin bo',
];
const command = fc.oneof(
  pick(COMMANDS),
  pick(COMMANDS),
  fc.tuple(pick(['take %', 'drop %', 'give % to monk']), loose).map(([verb, noun]) => verb.replace('%', noun)),
);

/** One to three players, a seed, and what they type. */
export const scriptsOf = (...more) =>
  fc.integer({ min: 1, max: 3 }).chain((seats) =>
    fc.record({
      players: fc.constant(['ada', 'bo', 'cy'].slice(0, seats)),
      seed: fc.nat(1000),
      inputs: fc.array(
        fc.record(
          { seat: fc.nat(seats - 1), command: more.length ? fc.oneof(command, ...more) : command },
          { noNullPrototype: true },
        ),
        {
          minLength: 5,
          maxLength: 25,
        },
      ),
    }),
  );

export const randomScript = scriptsOf();

/** Some random worlds never get past turn 0. */
export function unlessItLoops(start) {
  try {
    return start();
  } catch (error) {
    if (error instanceof GameStartError) return undefined;
    throw error;
  }
}
