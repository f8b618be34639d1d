import { expect, test } from 'vitest';
import { contextOf } from '../../../shared/script/context.ts';
import { scriptPage } from '../../../shared/script/script-page.ts';
import { wordCountsOf } from '../../../shared/script/word-counts.ts';
import { textsOf } from '../../support/worlds.ts';
import { scriptOf } from './sheets.ts';

const script = scriptOf(
  textsOf({
    game: { format: 2, title: 'Tide', startRoom: 'jetty' },
    endings: [{ id: 'away', title: 'Away' }],
    quests: [{ id: 'leave', title: 'Leave' }],
    rooms: [
      { id: 'attic', name: '屋根裏' },
      { id: 'far', name: 'Far' },
      { id: 'lane', name: 'Lane', region: 'Town', exits: { north: 'far' } },
      { id: 'beach', name: 'Beach' },
      {
        id: 'jetty',
        name: 'Jetty',
        region: 'Shore',
        description: [{ when: [{ flag: 'night' }], text: '{cycle}Dark{or}Very *dark*{end} — <b>' }, 'Planks.'],
        items: ['box'],
        npcs: ['ann'],
        exits: { north: { to: 'lane', when: [{ hasItem: 'coin' }], blockedText: 'Pay.' }, south: 'beach' },
      },
    ],
    items: [
      { id: 'coin', name: 'coin' },
      { id: 'box', name: 'box', container: true, contains: ['coin'] },
      { id: 'sea', name: 'sea', foundIn: ['beach'] },
    ],
    npcs: [{ id: 'ann', name: 'Ann', scene: 'hello' }],
    scenes: [
      { id: 'more', lines: [{ speaker: 'A gull', text: 'Awk.' }] },
      {
        id: 'hello',
        lines: [{ speaker: 'ann', text: 'Well met.' }],
        choices: [{ id: 'go', prompt: 'Go on', goto: 'more' }],
      },
    ],
  }),
);

test('entries come as a player would meet them', () => {
  expect(script.sections.map(({ entry }) => entry.id).join(' ')).toBe(
    'game jetty box coin ann hello more lane beach sea far attic leave away',
  );
});

test('a context says where a text stands, who says it and when', () => {
  const contexts = script.sections.flatMap((section) => section.texts.map((text) => contextOf(script, section, text)));
  expect(contexts).toEqual(
    expect.arrayContaining([
      'Room: Jetty › description, if night is set',
      'Room: Jetty › description, otherwise',
      'Room: Jetty › exit north › refusal, unless the player holds coin',
      'Scene: hello (in Jetty) › line 1, said by Ann',
      'Scene: hello (in Jetty) › choice go › prompt, said by the player',
    ]),
  );
});

test('words are counted by speaker and by region, without marks', () => {
  const { words, bySpeaker, byRegion } = wordCountsOf(script);
  expect(words).toBe(27);
  expect(Object.fromEntries(bySpeaker)).toEqual({ '': 22, Ann: 2, 'The player': 2, 'A gull': 1 });
  expect(Object.fromEntries(byRegion)).toEqual({ Shore: 17, Town: 1, '': 9 });
});

test('on the page, text stays text', () => {
  const page = scriptPage(script, '<Tide>');
  expect(page).toContain('<h1 dir="auto">&lt;Tide&gt;</h1>');
  expect(page).toContain('{cycle}Dark{or}Very *dark*{end} — &lt;b&gt;</td>');
});
