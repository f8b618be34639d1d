import { expect, test } from 'vitest';
import { textsOf } from '../../../../support/worlds.ts';
import { openSession } from '../open-session.ts';

const WORLD = textsOf({
  game: { format: 2, startRoom: 'hall', flags: [{ id: 'lit' }] },
  rooms: [
    {
      id: 'hall',
      description: 'A hall.{if lit} Bright.{end}',
      items: ['key'],
      exits: { north: { to: 'yard', text: 'You stroll.' } },
    },
    { id: 'yard', notes: 'Mend this', description: [{ when: [{ notFlag: 'lit' }], text: 'Rain.' }, 'Sun.'] },
  ],
  items: [{ id: 'key', name: 'brass key', aliases: ['opener'], effects: [{ say: 'Click.' }] }],
  actions: [{ id: 'sing', phrases: ['sing loudly'], when: [{ flag: 'lit' }], blockedText: 'Too dark.' }],
  scenes: [{ id: 'chat', lines: [{ text: 'Hello.' }], choices: [{ id: 'bye', prompt: 'Goodbye' }] }],
  endings: [{ id: 'out', title: 'Fresh Air', victory: true, when: [{ inRoom: 'yard' }], text: 'Free.' }],
});

async function keepsQuestion(path, from, to) {
  const { session, type, settle, textOf } = await openSession(WORLD);
  session.solver.followQuestion();
  const { question } = session.solver.state;
  expect(textOf(path)).toContain(from);
  type(path, from, to);
  await settle();
  expect(session.world.state.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return session.solver.state.question === question;
}

test.each([
  ['rooms.yaml', 'A hall.', 'A long, *cold* hall.'],
  ['rooms.yaml', 'Bright.', 'Dazzling.'],
  ['rooms.yaml', 'You stroll.', 'You run.'],
  ['rooms.yaml', 'Rain.', 'Hail.'],
  ['rooms.yaml', 'notes: Mend this', '# a comment'],
  ['items.yaml', 'Click.', 'Clack.'],
  ['scenes.yaml', 'Hello.', 'Good day.'],
  ['endings.yaml', 'Free.', 'Free at last.'],
])('in %s, "%s" to "%s" keeps the verdicts', async (path, from, to) => {
  expect(await keepsQuestion(path, from, to)).toBe(true);
});

test.each([
  ['rooms.yaml', 'north', 'south'],
  ['rooms.yaml', 'notFlag: lit', 'flag: lit'],
  ['rooms.yaml', '{if lit}', '{if not lit}'],
  ['items.yaml', 'brass key', 'iron key'],
  ['items.yaml', 'opener', 'latch'],
  ['actions.yaml', 'sing loudly', 'hum'],
  ['actions.yaml', 'blockedText: Too dark.', ''],
  ['scenes.yaml', 'Goodbye', 'Farewell'],
  ['endings.yaml', 'Fresh Air', 'Outside'],
])('in %s, "%s" to "%s" withdraws them', async (path, from, to) => {
  expect(await keepsQuestion(path, from, to)).toBe(false);
});

test('prose that was typed by way of broken YAML brings the answer back', async () => {
  const { session, type, settle } = await openSession(WORLD);
  session.solver.followQuestion();
  const { question } = session.solver.state;
  session.solver.set({ answer: { question } });
  type('endings.yaml', 'Free.', '"Free.');
  await settle();
  expect(session.solver.state.question).not.toBe(question);
  type('endings.yaml', '"Free.', '"Free: at last."');
  await settle();
  expect(session.solver.state.question).toBe(question);
});

test('a verdict outlives a change of playtests, but not of players', async () => {
  const { session, type, settle } = await openSession({ ...WORLD, 'playtests/a.yaml': 'seed: 1\ncommands: []' });
  session.solver.followQuestion();
  const { question } = session.solver.state;
  type('playtests/a.yaml', '1', '2');
  await settle();
  expect(session.solver.state.question).toBe(question);
  session.playtest.startGame({ players: ['ada', 'bo'], seed: 1 });
  expect(session.solver.state.question).not.toBe(question);
});
