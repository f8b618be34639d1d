import { describe, expect, test } from 'vitest';
import { PART_KINDS, PART_NAMES } from '../../../shared/format/parts.ts';
import { newNodeMeanings } from '../../../shared/graph/wiring/new-node.ts';
import { completionAt, hoverAt, quickFixesAt } from '../../../shared/language/queries.ts';
import { ruleKinds } from '../../../shared/rules/kinds/catalogue.ts';
import { DrawnWorld } from '../graph/drawn-world.ts';

const worldOf = (texts = {}) =>
  new DrawnWorld({ 'game.yaml': 'title: T\n', 'rooms.yaml': '- id: a\n', 'items.yaml': '- id: key\n', ...texts });

/** The suggestions at the `|` in one file. */
function suggested(file, marked, others = {}) {
  const { loaded } = worldOf({ ...others, [file]: marked.replace('|', '') });
  return completionAt(loaded, file, marked.indexOf('|'))?.suggestions ?? [];
}
const labels = (...args) => suggested(...args).map(({ label }) => label);
const inGame = (...path) => ({ kind: 'game', id: 'game', path });

describe.each(PART_NAMES)('the part %s', (part) => {
  const on = { 'game.yaml': `title: T\n${part}: {}\n` };

  test.each([
    ['condition', 'when'],
    ['effect', 'effects'],
  ])('has its %ss suggested only while it is on', (family, key) => {
    const own = ruleKinds[family].all.filter((kind) => kind.part === part).map((kind) => kind.key);
    const among = (others) =>
      labels('triggers.yaml', `- id: t\n  ${key}:\n    - |`, others).filter((label) => own.includes(label));
    expect(among({})).toEqual([]);
    expect(among(on)).toEqual(own);
  });

  test('is suggested in game.yaml, with the value that turns it on', () => {
    expect(suggested('game.yaml', 'title: T\n|').find(({ label }) => label === part).insert).toBe(`${part}: {}`);
  });

  test('has its kinds offered for a wire to empty canvas only while it is on', () => {
    const offered = (texts) =>
      newNodeMeanings(worldOf({ ...texts, 'triggers.yaml': '- id: t\n' }).graph, { key: 'trigger:t' }, {}).filter(
        ({ creates }) => PART_KINDS[part].includes(creates.split(':')[0]),
      );
    expect(offered({})).toEqual([]);
    expect(offered(on)).not.toEqual([]);
  });
});

test("a part's keys are suggested only while it is on", () => {
  expect(labels('items.yaml', '- id: key\n  |')).not.toContain('gear');
  expect(labels('items.yaml', '- id: key\n  |', { 'monsters.yaml': '- id: rat' })).toContain('gear');
});

test("a part's rules are suggested in its first entry, even while that can't be read", () => {
  expect(labels('monsters.yaml', '- id: rat\n  onDefeat: [{ |')).toContain('spawn');
});

test("a wire offers a part's rules only while it is on", () => {
  const words = (texts) =>
    worldOf({ ...texts, 'triggers.yaml': '- id: t\n' })
      .meanings('item:key', 'trigger:t')
      .map((meaning) => meaning.words)
      .join();
  expect(words({})).not.toContain('the number of key');
  expect(words({ 'game.yaml': 'combat: {}' })).toContain('the number of key');
});

test('a key of a part that is off is mended by turning the part on', () => {
  const world = worldOf({ 'items.yaml': '- id: key\n  gear: weapon\n' });
  const [fix] = quickFixesAt(world.loaded, 'items.yaml', { start: 13, end: 13 });
  expect(fix.title).toBe('Turn on combat');
  expect(world.apply(fix.edits).errors).toEqual([]);
  expect(world.texts['game.yaml']).toBe('title: T\ncombat: {}\n');
});

test.each(['combat: {}\n', 'combat:\n  spread: 5\n', 'combat: { spread: 5 }\n'])(
  'a part stays on when its last setting is removed from %j',
  (written) => {
    const world = worldOf({ 'game.yaml': `${written}title: T\n` });
    world.apply([{ do: 'set', at: inGame('combat', 'scaling', 'statsPerDepth'), value: 5 }]);
    world.apply([{ do: 'remove', at: inGame('combat', 'spread') }]);
    world.apply([{ do: 'remove', at: inGame('combat', 'scaling', 'statsPerDepth') }]);
    world.apply([{ do: 'set', at: inGame('title'), value: 'U' }]);
    expect(world.texts['game.yaml']).toBe('combat: {}\ntitle: U\n');
    expect(world.loaded.parts).toEqual(['combat']);
  },
);

test("the hover on a monster's id gives its stats, with those that are left out", () => {
  const { loaded } = worldOf({ 'monsters.yaml': '- { id: rat, health: 4, boss: true }' });
  expect(hoverAt(loaded, 'monsters.yaml', 9).parts[0].lines.slice(0, 2)).toEqual([
    'HP 4 · atk 3 · def 0',
    'boss: true',
  ]);
});
