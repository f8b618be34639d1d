import { expect, test } from 'vitest';
import { previewAnswers } from '../../../shared/edits/operations/action-to-answers.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../shared/playtest/saved/run-playtest.ts';
import { format1Texts, play, textsOf } from '../../support/worlds.ts';
import { edited, loadTexts, refusalOf } from './edited.ts';

const convert = (id, dropsRest?) => ({ do: 'actionToAnswers', id, dropsRest });
const mill = (actions, room = {}) =>
  textsOf({
    game: { format: 2, title: 'T' },
    rooms: [{ id: 'hall', items: ['sluice', 'crank', 'lever'], ...room }],
    items: [{ id: 'sluice', scenery: true }, { id: 'crank' }, { id: 'lever', name: 'iron lever', scenery: true }],
    actions,
  });
const onOf = ({ index }, id) => index.find('item', id).data.on;
const DRAIN = {
  id: 'drain',
  phrases: ['open <sluice>', 'open <sluice> with <crank>', 'use <crank> on <sluice>', 'turn <crank>', 'lift <sluice>'],
  when: [{ inReach: 'sluice' }, { hasItem: 'crank' }],
  text: 'It drains.',
  effects: [{ setFlag: 'drained' }],
};

test('the phrases of one puzzle become one answer on the thing that stays put, and each still works', () => {
  const { loaded } = edited(mill([{ ...DRAIN, notes: 'Act one.' }]), convert('drain'));
  expect(loaded.world.actions).toEqual([]);
  expect(loaded.index.find('item', 'sluice').data).toMatchObject({
    notes: 'Act one.',
    on: [
      { verb: ['open', 'use', 'turn', 'move'], with: 'crank', when: [{ hasItem: 'crank' }], effects: DRAIN.effects },
    ],
  });
  for (const phrase of DRAIN.phrases)
    expect(play(loaded, ['take crank', phrase.replace(/[<>]/g, '')]).flags, phrase).toEqual(['drained']);
});

test('what it said when it refused is said still', () => {
  const { loaded } = edited(mill([{ ...DRAIN, blockedText: 'Too stiff.' }]), convert('drain'));
  for (const line of ['open sluice', 'use crank on sluice'])
    expect(play(loaded, [line]).transcript).toContain('Too stiff.');
});

test('a word that no verb has becomes a verb of the world, and so does one that only loosely means to take', () => {
  const texts = mill([{ id: 'shine', phrases: ['buff <crank>', 'catch <crank>'], text: 'It gleams.' }]);
  const { loaded } = edited(texts, convert('shine'));
  expect(loaded.world.actions).toMatchObject([{ id: 'buff', phrases: ['buff <any thing>', 'catch <any thing>'] }]);
  const { transcript, players } = play(loaded, ['buff lever', 'catch crank', 'take crank']);
  expect(transcript).toMatch(/Nothing comes of that.*It gleams/s);
  expect(players[0].inventory).toEqual(['crank']);
});

test('a phrase that is no verb on a thing keeps the action, or is dropped', () => {
  const texts = mill([{ id: 'yank', phrases: ['pull lever', 'heave ho'], text: 'Clunk.', free: true }]);
  expect(previewAnswers(loadTexts(texts), 'yank')).toEqual({
    answers: [{ owner: 'item:lever', verbs: ['pull'], other: undefined }],
    notices: ['"pull lever" will work only with iron lever in reach.', expect.stringContaining('takes a turn')],
    rest: [expect.stringContaining('"heave ho"')],
  });
  expect(edited(texts, convert('yank')).loaded.world.actions).toMatchObject([{ phrases: ['heave ho'] }]);
  expect(edited(texts, convert('yank', true)).loaded.world.actions).toEqual([]);
});

test('a loose word for a verb reaches its answer, though another action begins with that word', () => {
  const texts = mill([DRAIN, { id: 'heave', phrases: ['lift <lever>'], text: 'Heavy.' }]);
  const { loaded } = edited(texts, convert('drain'));
  expect(play(loaded, ['take crank', 'lift sluice', 'lift lever']).transcript).toMatch(/It drains.*Heavy/s);
});

test('actions that share a phrase keep their order', () => {
  const texts = mill([
    { id: 'warn', phrases: ['pull <lever>'], when: [{ notFlag: 'warned' }], effects: [{ setFlag: 'warned' }] },
    { id: 'pull_it', phrases: ['tug <lever>'], text: 'Clunk.' },
  ]);
  expect(refusalOf(texts, convert('warn'))).toContain('"pull_it", further down');
  const { loaded } = edited(texts, convert('pull_it'), convert('warn'));
  expect(onOf(loaded, 'lever').map(({ when }) => !!when)).toEqual([true, false]);
});

test.each([
  [mill([{ id: 'drain', phrases: ['sing'] }]), 'No answer can take "sing"'],
  [mill([{ id: 'drain', phrases: ['drain <any thing>'] }]), 'a verb already'],
  [mill([DRAIN], { instead: [{ only: ['drain'], text: 'No.' }] }), 'the room "hall" names this action'],
  [mill([DRAIN], { exits: { north: 'nowhere' } }), 'errors first'],
  [{ ...mill([DRAIN]), 'game.yaml': 'title: T\n' }, 'Upgrade'],
])('it refuses with the cause: %#', (texts, cause) => {
  expect(refusalOf(texts, convert('drain'))).toContain(cause);
});

test('renaming an action that has the name of a built-in verb leaves the answers to that verb alone', () => {
  const texts = mill([{ id: 'search', phrases: ['search <sluice>', 'rummage'], text: 'Mud.' }]);
  const { loaded } = edited(texts, convert('search'), { do: 'rename', kind: 'action', id: 'search', to: 'rummage' });
  expect(onOf(loaded, 'sluice')).toEqual([{ verb: ['search'], text: 'Mud.' }]);
});

test('a new verb takes all the phrases that begin with its word, so that they are one answer', () => {
  const texts = mill([{ id: 'mend', phrases: ['fit <crank>', 'fit <crank> in <sluice>'], text: 'It fits.' }]);
  const { loaded } = edited(texts, convert('mend'));
  expect([onOf(loaded, 'sluice'), onOf(loaded, 'crank')]).toEqual([
    [{ verb: ['fit'], with: 'crank', text: 'It fits.' }],
    undefined,
  ]);
});

test('a playtest that named the action makes the same move', () => {
  const texts = { ...mill([DRAIN]), 'playtests/a.yaml': 'commands: [take crank, "#drain"]\n' };
  expect(edited(texts, convert('drain')).loaded.playtests[0].data.commands).toEqual(['take crank', 'open #sluice']);
});

test("the tower's puzzles in the released salt-light become answers, and its playtests pass", () => {
  const { loaded } = edited(
    format1Texts('salt-light'),
    { do: 'upgrade' },
    ...['lift_hive', 'unlock_tower', 'test_salt'].map((id) => convert(id)),
  );
  expect(loaded.problems).toEqual([]);
  expect(onOf(loaded, 'bin')[0]).toMatchObject({ verb: ['test', 'pour', 'put', 'use'], with: 'vinegar' });
  expect(loaded.playtests.filter((file) => !runPlaytest(new PlayableWorld(loaded), file).result.passed)).toEqual([]);
});
