import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { newEntryData } from '../../../shared/edits/new-entry.ts';
import { copyEntries } from '../../../shared/edits/operations/clipboard.ts';
import { PART_KINDS } from '../../../shared/format/parts.ts';
import { play, sampleTexts, textsOf } from '../../support/worlds.ts';
import { edited, loadTexts } from './edited.ts';

const PLAIN = textsOf({ game: { title: 'T' }, rooms: [{ id: 'a' }] });
const LAIR = textsOf({
  game: { title: 'T' },
  rooms: [{ id: 'a', items: ['axe'] }],
  items: [{ id: 'axe', name: 'Great Axe', gear: 'weapon' }],
  monsters: [
    { id: 'goblin', name: 'Goblin Scrapper' },
    { id: 'guard', name: 'Goblin Guard' },
  ],
  abilities: [
    { id: 'fire', name: 'Fire Bolt' },
    { id: 'strike', name: 'Smite' },
  ],
  actions: [{ id: 'burn', phrases: ['cast fire at the moon'] }],
});
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
const rename = (key, to) => ({ do: 'rename', kind: key.split(':')[0], id: key.split(':')[1], to });
const paste = (from, keys) => ({ do: 'paste', clipping: copyEntries(loadTexts(from), keys), offset: { x: 0, y: 0 } });

test.each(Object.values(PART_KINDS).flat())('a new %s is no error', (kind) => {
  expect(errorsOf(edited(PLAIN, { do: 'add', kind, data: newEntryData(kind, 'x') }).loaded)).toEqual([]);
});

test.each([
  ['monster:goblin', 'attack goblin 2', 'attack new 2'],
  ['monster:goblin', 'ada: cast fire bolt on goblin', 'ada: cast fire bolt on new'],
  ['monster:goblin', 'x goblin', 'x new'],
  ['monster:goblin', 'attack goblin guard'],
  ['monster:goblin', 'attack goblin scrapper'],
  ['monster:goblin', 'drop goblin'],
  ['monster:guard', 'guard'],
  ['monster:guard', 'attack guard', 'attack new'],
  ['ability:fire', 'cast fire', 'cast new'],
  ['ability:fire', 'fire goblin', 'new goblin'],
  ['ability:fire', 'use fire on goblin', 'use new on goblin'],
  ['ability:fire', 'cast fire bolt'],
  ['ability:fire', 'cast fire at the moon'],
  ['ability:strike', 'strike goblin'],
  ['item:axe', 'wield axe', 'wield new'],
  ['item:axe', 'wield great axe'],
])('renaming %s keeps the meaning of the saved line "%s"', (key, line, after = line) => {
  const texts = { ...LAIR, 'playtests/p.yaml': stringify({ commands: [line] }) };
  expect(parse(edited(texts, rename(key, 'new')).texts['playtests/p.yaml']).commands).toEqual([after]);
});

test('renaming every entry that a fight names keeps a playtest true, at any turn', () => {
  const sample = sampleTexts('goblin-maze');
  const saved = Object.entries(sample).flatMap(([path, text]) => (path.startsWith('playtests/') ? parse(text) : []));
  const { commands, seed } = saved
    .filter(({ players }) => !players)
    .sort((a, b) => b.commands.length - a.commands.length)[0];
  const texts = Object.fromEntries(Object.entries(sample).filter(([path]) => !path.startsWith('playtests/')));
  const loaded = loadTexts(texts);
  const combatAfter = (world, lines) => play(world, lines, { seed }).combat;
  const cuts = [4, commands.length >> 1, commands.length - 3];
  for (const turns of cuts) {
    const lines = commands.slice(0, turns);
    texts[`playtests/${turns}.yaml`] = stringify({ commands: lines, expect: { combat: combatAfter(loaded, lines) } });
  }
  const keys = [...PART_KINDS.combat, 'item', 'room'].flatMap((kind) =>
    loaded.index.ofKind(kind).map(({ key }) => key),
  );
  const after = edited(texts, ...keys.map((key, i) => rename(key, `z${i}`)));
  expect(errorsOf(after.loaded)).toEqual([]);
  for (const turns of cuts) {
    const playtest = parse(after.texts[`playtests/${turns}.yaml`]);
    expect(combatAfter(after.loaded, playtest.commands)).toEqual(playtest.expect.combat);
  }
}, 60_000);

test('cards, decks and zones are renamed and deleted in the stack, the lines and the report of a playtest', () => {
  const playtest = (card, deck, zone) => ({
    stack: [{ deck, top: [card] }],
    commands: [`play ${card}`, 'discard ace of spades'],
    expect: { cards: { decks: { [deck]: { draw: [card] } }, players: [{ [zone]: [card] }] } },
  });
  const world = {
    cards: [{ id: 'ace', name: 'Ace of Spades' }],
    decks: [{ id: 'pack', cards: ['ace'] }],
    zones: [{ id: 'pot' }],
  };
  const texts = { ...PLAIN, ...textsOf(world), 'playtests/p.yaml': stringify(playtest('ace', 'pack', 'pot')) };
  const after = (...edits) => parse(edited(texts, ...edits).texts['playtests/p.yaml']);
  expect(after(rename('card:ace', 'c'), rename('deck:pack', 'd'), rename('zone:pot', 'z'))).toEqual(
    playtest('c', 'd', 'z'),
  );
  expect(after({ do: 'delete', keys: ['deck:pack', 'card:ace'] }).stack).toEqual([]);
});

test('deleting a monster takes what a playtest expects of it', () => {
  const playtest = { commands: ['wait'], expect: { combat: { defeated: { goblin: 1, guard: 2 } } } };
  const { texts } = edited(
    { ...LAIR, 'playtests/p.yaml': stringify(playtest) },
    { do: 'delete', keys: ['monster:goblin'] },
  );
  expect(parse(texts['playtests/p.yaml']).expect.combat.defeated).toEqual({ guard: 2 });
});

test('deleting all of any kind of a part leaves no error', () => {
  const texts = sampleTexts('goblin-maze');
  for (const kind of PART_KINDS.combat) {
    const keys = loadTexts(texts)
      .index.ofKind(kind)
      .map(({ key }) => key);
    expect(errorsOf(edited(texts, { do: 'delete', keys }).loaded), kind).toEqual([]);
  }
});

test('a part stays on when its last entry is deleted, if something still needs it', () => {
  const keys = ['monster:goblin', 'monster:guard', 'ability:fire', 'ability:strike'];
  expect(edited(LAIR, { do: 'delete', keys }).loaded).toMatchObject({ parts: ['combat'], playable: true });
  expect(edited(LAIR, { do: 'delete', keys: [...keys, 'item:axe'] }).loaded.parts).toEqual([]);
});

test('pasting gear turns combat on, and says so', () => {
  const { loaded, notices } = edited(PLAIN, paste(LAIR, ['item:axe']));
  expect(loaded).toMatchObject({ parts: ['combat'], playable: true });
  expect(notices.join()).toContain('combat: {}');
});

test("a room's duplicate holds copies of its gear", () => {
  expect(edited(LAIR, paste(LAIR, ['room:a'])).loaded.world.rooms.map(({ items }) => items)).toEqual([
    ['axe'],
    ['axe'],
  ]);
});

test('a room that loses its last encounter stays safe from wandering monsters', () => {
  const texts = {
    ...LAIR,
    ...textsOf({ rooms: [{ id: 'a', encounters: ['gang'] }], encounters: [{ id: 'gang', monsters: ['goblin'] }] }),
  };
  const removal = (...path) => ({ do: 'remove', at: { kind: 'room', id: 'a', path } });
  const after = (edit) => edited(texts, edit).loaded.world.rooms[0].encounters;
  expect(after(removal('encounters', 0))).toEqual([]);
  expect(after({ do: 'delete', keys: ['encounter:gang'] })).toEqual([]);
  expect(after(removal('encounters'))).toBeUndefined();
});
