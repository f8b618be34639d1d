import { expect, onTestFinished, test, vi } from 'vitest';
import { openSession } from '../open-session.ts';

const WORLD = {
  'game.yaml': 'title: T\n',
  'rooms.yaml': '- { id: hall, exits: { north: yard } }\n- { id: yard, exits: { south: hall } }\n- { id: roof }\n',
};

async function playing(more = {}) {
  const opened = await openSession({ ...WORLD, ...more });
  const { session, engines, settle } = opened;
  onTestFinished(session.engine.start());
  await settle();
  const play = async (...lines: string[]) => {
    for (const line of lines) session.playtest.playLine(line);
    await settle();
  };
  const asked = (name: string) =>
    engines.flatMap(({ requests }) => requests.filter((each) => each.name === name)).map(({ input }) => input);
  return { ...opened, play, asked, room: () => session.played.state.moment?.seats[0]?.room };
}

test('lines typed ahead are played in order, and each is sent once', async () => {
  const { session, play, asked, room } = await playing();
  await play('north', 'south', 'north');
  expect([room(), session.engine.state.status, session.playtest.state.queue]).toEqual(['yard', 'ready', []]);
  expect(asked('look').flatMap(({ append }) => append.map(({ command }) => command))).toEqual([
    'north',
    'south',
    'north',
  ]);
});

test('a burst of typing sends only the changed file, once, and the game is replayed in it', async () => {
  const { play, asked, room, type, settle } = await playing();
  await play('north');
  type('rooms.yaml', 'north: yard', 'north: hall');
  await settle(50);
  type('rooms.yaml', 'north: hall', 'north: roof');
  await settle();
  expect(asked('files').slice(1)).toMatchObject([{ changed: [{ path: 'rooms.yaml' }], removed: [] }]);
  expect(room()).toBe('roof');
});

test('a world with errors never reaches the engine, which plays on in the last good one', async () => {
  const { play, asked, room, type } = await playing();
  type('rooms.yaml', 'north: yard', 'north: nowhere');
  await play('north');
  expect([asked('files').length, room()]).toEqual([1, 'yard']);
});

test('a line typed right after an edit is first played in the edited world', async () => {
  const { session, play, type } = await playing();
  const heard = vi.fn();
  session.engine.linePlayed.listen(heard);
  type('rooms.yaml', 'north: yard', 'north: roof');
  await play('north');
  expect(heard.mock.calls).toEqual([[expect.arrayContaining([expect.objectContaining({ type: 'room', id: 'roof' })])]]);
});

test('an engine that dies is replaced, and the replay sounds no line again', async () => {
  const { session, engines, play, room, settle } = await playing();
  await play('north');
  const heard = vi.fn();
  session.engine.linePlayed.listen(heard);
  engines[0]!.die();
  expect(session.engine.state.status).toBe('restarting');
  await settle();
  expect([engines.length, room(), heard.mock.calls]).toEqual([2, 'yard', []]);
  expect(session.engine.state).toEqual({ status: 'ready', trouble: 'The engine stopped' });
});

test('an engine that hangs is killed, and the line that it was given is not lost', async () => {
  const { session, engines, play, room, settle } = await playing();
  engines[0]!.health = 'hangs';
  await play('north');
  expect([engines[0]!.killed, room()]).toEqual([false, 'hall']);
  await settle(5000);
  expect([engines[0]!.killed, room()]).toEqual([true, 'yard']);
  expect(session.engine.state.trouble).toBe('The engine stopped answering');
});

test('after three restarts in a row it waits for the author, with what was typed', async () => {
  const { session, engines, machine, play, room, settle } = await playing();
  machine.newEngines = 'dies';
  engines[0]!.die();
  await play('north');
  expect([session.engine.state.status, engines.length]).toEqual(['stopped', 4]);
  machine.newEngines = 'well';
  session.engine.restart();
  await settle();
  expect([session.engine.state.status, room()]).toEqual(['ready', 'yard']);
});

test('a breakpoint stops a typed line, and shows the steps', async () => {
  const { session, play } = await playing();
  session.debugger.toggleBreakpoint({ on: 'entry', key: 'room:yard' });
  await play('north');
  expect(session.playtest.state).toMatchObject({
    stoppedBy: expect.any(String),
    timeline: { cursor: { line: 1, step: expect.any(Number) } },
  });
  expect(session.debugger.state.tab).toBe('steps');
});

test('saved playtests are run again after an edit', async () => {
  const { session, type, settle } = await playing({
    'endings.yaml': '- { id: out, when: [{ inRoom: yard }] }\n',
    'playtests/a.yaml': 'commands: [north]\nexpect: { ending: out }\n',
  });
  const passed = () => session.savedPlaytests.state.playtests.map(({ result, due }) => (due ? 'due' : result?.passed));
  expect(passed()).toEqual([true]);
  type('rooms.yaml', 'north: yard', 'north: roof');
  await settle(50);
  expect(session.savedPlaytests.state.behind).toBe(true);
  await settle();
  expect([passed(), session.savedPlaytests.state.behind]).toEqual([[false], false]);
});

test('a rename reaches changes by hand, typed ids, breakpoints and watches, and so does its undoing', async () => {
  const { session, play, settle } = await playing({
    'items.yaml': '- { id: lamp }\n',
    'quests.yaml': '- { id: lamp, stages: [{}] }\n',
  });
  session.playtest.changeByHand({ giveItem: 'lamp' });
  session.playtest.changeByHand({ setQuest: 'lamp', to: 'failed' });
  await play('drop lamp');
  session.debugger.toggleWatch('hasItem: lamp');
  session.debugger.toggleBreakpoint({ on: 'entry', key: 'item:lamp' });
  session.debugger.toggleBreakpoint({ on: 'condition', text: '{ not: { inReach: lamp } }' });
  const expectIds = (item, quest) => {
    const inputs = session.playtest.state.timeline.current.inputs.map(({ change, command }) => change ?? command);
    expect(inputs).toEqual([{ giveItem: item }, { setQuest: quest, to: 'failed' }, `drop ${item}`]);
    expect(session.debugger.state).toMatchObject({
      watches: [`{ hasItem: ${item} }`],
      breakpoints: [{ key: `item:${item}` }, { text: `{ not: [{ inReach: ${item} }] }` }],
    });
    expect(session.played.state.lines.flatMap(({ events }) => events).map(({ type }) => type)).not.toContain('error');
  };
  void session.entries.rename('item', 'lamp', 'torch');
  await settle();
  void session.entries.rename('quest', 'lamp', 'light');
  await settle();
  expectIds('torch', 'light');
  session.document.undo();
  session.document.undo();
  await settle();
  expectIds('lamp', 'lamp');
  session.document.redo();
  await settle();
  expectIds('torch', 'lamp');
});

test('an amount set while paused inside a turn is worked out for the end of that turn', async () => {
  const { session, play, settle } = await playing();
  await play('north');
  session.playtest.goTo({ line: 1, step: 0 });
  await settle();
  expect(session.played.state.moment.seats[0].room).toBe('hall');
  session.playtest.changeWhenDue(({ seats }) => ({ moveTo: seats[0].room }));
  await settle();
  expect(session.playtest.state.timeline.current.inputs.at(-1).change).toEqual({ moveTo: 'yard' });
});
