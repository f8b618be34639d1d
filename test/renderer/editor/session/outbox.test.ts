import { expect, test } from 'vitest';
import { openSession } from './open-session.ts';

const ROOMS = '- id: hall\n  exits: { north: yard }\n- id: yard\n';

async function editing() {
  const opened = await openSession({ 'game.yaml': 'title: T\n', 'rooms.yaml': ROOMS });
  const { session, readerRequests, textOf } = opened;
  const set = (id: string, key: string, value: string, merge?: string) =>
    session.outbox.send(
      'room',
      id,
      `Change ${key}`,
      [{ do: 'set', at: { kind: 'room', id, path: [key] }, value }],
      merge,
    );
  const planned = () => readerRequests.filter(({ name }) => name === 'plan').map(({ input }) => input[0][0].value);
  return { ...opened, set, planned, rooms: () => textOf('rooms.yaml') };
}

test('an edit shows at once, and is forgotten here when the world has it', async () => {
  const { session, set, rooms, settle } = await editing();
  expect(set('yard', 'name', 'Garden')).toBe(true);
  expect([session.outbox.state.data.get('room:yard')?.name, rooms()]).toEqual(['Garden', ROOMS]);
  await settle();
  expect([session.outbox.state.data.size, session.world.state.entries.get('room:yard')?.name]).toEqual([0, 'Garden']);
});

test('keystrokes that pile up are sent as the latest one, and undo as one step', async () => {
  const { session, set, planned, rooms, settle } = await editing();
  const visit = session.outbox.newVisit();
  for (const typed of ['G', 'Ga', 'Gar', 'Garden']) set('yard', 'name', typed, visit);
  await settle();
  expect([planned(), rooms()]).toEqual([['G', 'Garden'], `${ROOMS}  name: Garden\n`]);
  session.document.undo();
  expect(rooms()).toBe(ROOMS);
});

test("another field's edit neither replaces nor overtakes a keystroke that waits", async () => {
  const { set, planned, settle } = await editing();
  set('yard', 'name', 'G', 'first');
  set('yard', 'name', 'Garden', 'first');
  set('yard', 'description', 'Green.', 'second');
  await settle();
  expect(planned()).toEqual(['G', 'Garden', 'Green.']);
});

test('a save gets the keystroke that waits, and the text that a field holds back', async () => {
  const { session, set, rooms, settle } = await editing();
  set('yard', 'name', 'G', 'first');
  set('yard', 'name', 'Garden', 'first');
  session.outbox.typingWanted.listen(() => set('hall', 'name', 'Held', 'second'));
  const saved = session.document.editsSettled().then(rooms);
  await settle();
  expect(await saved).toMatch(/name: Held.*name: Garden/s);
});

test('a rename keeps its form, and the entry can be edited under its new id at once', async () => {
  const { session, set, rooms, settle } = await editing();
  const { outbox, selection } = session;
  selection.select(['room:yard'], 'test');
  const form = outbox.formName('room:yard');
  outbox.rename('room', 'yard', 'garden');
  expect(outbox.state.renamed.get('room:yard')).toBe('room:garden');
  expect([outbox.formName('room:garden') === form, outbox.formName('room:yard') === form]).toEqual([true, false]);
  expect(set('garden', 'name', 'Garden')).toBe(true);
  await settle();
  expect(rooms()).toBe(`${ROOMS.replaceAll('yard', 'garden')}  name: Garden\n`);
  expect(selection.state.keys).toEqual(['room:garden']);
});

test('an edit that is refused changes nothing, and leaves nothing showing', async () => {
  const { session, set, rooms, settle } = await editing();
  expect(set('cellar', 'name', 'Cellar')).toBe(false);
  session.outbox.rename('room', 'yard', 'hall');
  await settle();
  expect([rooms(), session.outbox.state.data.size, session.outbox.state.renamed.size]).toEqual([ROOMS, 0, 0]);
});
