import { expect, test, vi } from 'vitest';
import { menuTemplate } from '../../electron/menu-template.ts';

const command = (id: string, menu: string, group: number, more = {}) => ({
  id,
  label: id,
  menu,
  group,
  enabled: true,
  ...more,
});
const commands = [
  command('about', 'Help', 0),
  command('find & replace', 'Edit', 1),
  command('undo', 'Edit', 0, { keys: 'CmdOrCtrl+Z' }),
  command('play', 'World', 0),
];
const names = (items) => items.map((item) => item.label ?? item.role ?? '-');

test("the page's menus take their usual places, with the system's items among them", () => {
  const bar = menuTemplate(commands, false, () => {});
  expect(names(bar)).toEqual(['File', 'Edit', 'View', 'World', 'Help']);
  expect(names(bar[1]!.submenu)).toEqual(['undo', '-', 'cut', 'copy', 'paste', '-', 'find && replace']);
  expect(names(menuTemplate(commands, true, () => {}))).toEqual([
    'appMenu',
    'File',
    'Edit',
    'View',
    'World',
    'Window',
    'Help',
  ]);
});

test('on macOS keys are shown, but only a click runs a command, since the page handles the keys', () => {
  const run = vi.fn();
  const undo = menuTemplate(commands, true, run)[2]!.submenu![0];
  expect(undo).toMatchObject({ accelerator: 'CmdOrCtrl+Z', registerAccelerator: false });
  undo.click(undo, undefined, { triggeredByAccelerator: true });
  undo.click(undo, undefined, { triggeredByAccelerator: false });
  expect(run.mock.calls).toEqual([['undo']]);
});

test('an item chosen with Enter runs, though Electron says that its keys were pressed', () => {
  const run = vi.fn();
  const [undo] = menuTemplate(commands, false, run)[1]!.submenu!;
  const play = menuTemplate(commands, true, run)[4]!.submenu![0];
  for (const item of [undo, play]) item.click(item, undefined, { triggeredByAccelerator: true });
  expect(run.mock.calls).toEqual([['undo'], ['play']]);
});

test('commands that name a submenu are gathered under it, where the first stood', () => {
  const rows = ['a', 'b', 'c'].map((id) => command(id, 'World', 0, id === 'b' ? {} : { submenu: 'More' }));
  const { submenu } = menuTemplate(rows, false, () => {}).find(({ label }) => label === 'World');
  expect([names(submenu), names(submenu[0].submenu)]).toEqual([
    ['More', 'b'],
    ['a', 'c'],
  ]);
});
