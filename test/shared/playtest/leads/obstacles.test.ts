import { describe, expect, test } from 'vitest';
import { momentOf } from '../../../../shared/playtest/debugger/moment.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { INTEREST, leadsTo, momentAfter, record } from '../../../support/playtests.ts';
import { load } from '../../../support/worlds.ts';

const lit = { flag: 'lit' };
const light = [{ setFlag: 'lit' }];
const late = [{ counter: 'turns', atLeast: 5 }];
const early = [{ counter: 'turns', atMost: 5 }];

describe('a remedy says what holds it up', () => {
  test.each([
    [
      'its own condition',
      { triggers: [{ id: 'dawn', when: late, effects: light }] },
      'trigger dawn BUT only if turns is at least 5',
    ],
    [
      'an "if" around it',
      { actions: [{ id: 'a', phrases: ['pray'], effects: [{ if: late, then: light }] }] },
      '"pray" BUT only if turns is at least 5',
    ],
    [
      'conditions too long for a line',
      { triggers: [{ id: 'dawn', when: [{ any: Array(5).fill(late[0]) }], effects: light }] },
      'trigger dawn BUT only once its own conditions hold',
    ],
    [
      'a chance',
      { actions: [{ id: 'a', phrases: ['pray'], effects: [{ chance: 70.1, else: light }] }] },
      '"pray" BUT a chance of 29.9%',
    ],
    [
      'an earlier action with the same phrase',
      {
        actions: [
          { id: 'a', phrases: ['Get the moon'] },
          { id: 'b', phrases: ['take moon'], effects: light },
        ],
      },
      '"take moon" NEVER action a for "take moon" always comes first',
    ],
    [
      'an earlier line of dialogue',
      {
        rooms: [{ id: 'hall', npcs: ['monk'] }],
        npcs: [{ id: 'monk', dialogue: [{ when: early, text: 'Hm.' }, { effects: light }] }],
      },
      'talk to monk (hall) BUT number 1 of its list comes first',
    ],
    [
      'a trigger that has fired',
      { triggers: [{ id: 'flash', when: early, effects: [...light, { clearFlag: 'lit' }] }] },
      'trigger flash NEVER it has fired, and fires only once',
    ],
    [
      'a quest that has failed',
      { quests: [{ id: 'job', failWhen: early, effects: light }] },
      'completing quest job NEVER the quest is failed',
    ],
  ])('%s', (_, world, expected) => expect(leadsTo(world, lit)).toEqual([expected]));

  test('darkness and a closed container, wherever the player is', () => {
    const world = {
      rooms: [
        { id: 'hall', exits: { down: 'pit' } },
        { id: 'pit', dark: true, items: ['box'] },
      ],
      items: [{ id: 'box', type: 'container', contains: ['key'], openWhen: late }, { id: 'key' }],
    };
    expect(leadsTo(world, { hasItem: 'key' })).toEqual(['take key (in box) BUT box is closed; it is dark in pit']);
  });

  test('the condition of the very alternative that leads there', () => {
    const rooms = [
      { id: 'hall', exits: { down: [{ to: 'cave', when: late }, { to: 'pit' }] } },
      { id: 'cave' },
      { id: 'pit' },
    ];
    expect(leadsTo({ rooms }, { inRoom: 'cave' })).toEqual(['go down from hall BUT only if turns is at least 5']);
    expect(leadsTo({ rooms }, { inRoom: 'pit' })).toEqual(['go down from hall']);
  });

  test('and one that is free comes first, however many are spent', () => {
    const spent = [...'abcdefgh'].map((id) => ({ id, when: early, effects: [...light, { clearFlag: 'lit' }] }));
    const triggers = [...spent, { id: 'last', when: late, effects: light }];
    expect(leadsTo({ triggers }, lit)[0]).toBe('trigger last BUT only if turns is at least 5');
  });
});

test('inside a turn, a trigger whose effect is still to run is not called spent', () => {
  const triggers = [{ id: 'dawn', when: [{ counter: 'turns', atLeast: 1 }], effects: light }];
  const playable = new PlayableWorld(load({ triggers, endings: [{ id: 'end', when: [lit, { any: [] }] }] }));
  const { steps, endings } = momentOf(playable, record(playable, ['wait']), { line: 1, step: 1 }, INTEREST);
  expect(steps[1].words).toBe('trigger dawn fires');
  expect(endings[0].verdicts[0].remedies).toMatchObject([{ words: 'trigger dawn', obstacle: null }]);
});

describe('a rule that holds says why it is not taken', () => {
  const world = {
    rooms: [{ id: 'hall', exits: { n: 'hall', up: 'hall' }, instead: [{ only: ['go north', 'b'], text: 'No.' }] }],
    actions: [
      { id: 'a', phrases: ['pray'], when: early },
      { id: 'b', phrases: ['kneel', 'pray'] },
    ],
  };
  const notes = (focus) => momentAfter(world, [], focus).gates.map((gate) => gate.notes);
  const replaced = 'Not taken now: "instead" rule 1 of hall replaces the command.';

  test('an exit', () => expect(notes('room:hall')).toEqual([[replaced], [], []]));

  test('an action', () => {
    expect(notes('action:a')).toEqual([[]]);
    expect(notes('action:b')).toEqual([['It holds, but action a for "pray" holds too, and comes first.', replaced]]);
  });
});

test('a step towards an exact number is a remedy, and one towards a named value is not', () => {
  const action = (id, effect) => ({ id, phrases: [id], effects: [effect] });
  const world = {
    game: {
      format: 2,
      counters: [
        { id: 'seats', initial: 2 },
        { id: 'mood', values: ['calm', 'cross', 'wild'] },
      ],
    },
    actions: [
      action('board', { addCounter: 'seats', by: -1 }),
      action('land', { addCounter: 'seats' }),
      action('poke', { setCounter: 'mood', to: 'cross' }),
    ],
  };
  expect(leadsTo(world, { test: 'seats = 0' })).toEqual(['"board"']);
  expect(leadsTo(world, { test: 'mood = wild' })).toEqual([]);
});
