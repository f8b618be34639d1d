import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

const WORLD = {
  'game.yaml': 'title: Vault\n',
  'rooms.yaml':
    '- { id: hall, items: [key], exits: { north: { to: vault, when: [{ hasItem: key }] } } }\n- { id: vault, items: [gem], exits: { south: hall } }\n',
  'items.yaml': '- id: key\n- id: gem\n',
  'endings.yaml': '- { id: rich, victory: true, when: [{ hasItem: gem }] }\n',
};

test('it lists the steps for programs, and writes a picture beside them', () => {
  const { run, root } = scratch(WORLD);
  const { status, stdout } = run(['chart', 'world', '--ending', 'rich', '--json', '--out', 'a.SVG']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).steps).toMatchObject([
    { id: 'step:take_key', text: 'take key', room: 'hall', address: { kind: 'item', id: 'key', path: [] }, needs: [] },
    { id: 'step:take_gem', room: 'vault', needs: ['step:take_key'] },
    { id: 'ending:rich', needs: ['step:take_gem'] },
  ]);
  expect(fs.readFileSync(join(root, 'a.SVG'), 'utf8')).toMatch(/^<svg .*>take gem</s);
});

test('it tells them to people, or writes them for Mermaid', () => {
  const { run, root } = scratch(WORLD);
  expect(run(['chart', 'world']).stdout).toContain('2. take gem, vault; needs 1 (key)');
  run(['chart', 'world', '--out', 'a.mmd']);
  expect(fs.readFileSync(join(root, 'a.mmd'), 'utf8')).toContain('s1 -->|"key"| s2');
});

test.each([
  [['--ending', 'ritch'], 'Did you mean "rich"?'],
  [['--out', 'a.png'], '.svg or .mmd'],
])('%j is wrong usage, and says why', (args, words) => {
  expect(scratch(WORLD).run(['chart', 'world', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});
