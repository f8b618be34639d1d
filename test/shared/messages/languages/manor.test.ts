import { expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { renderEvents } from '../../../../shared/engine/text/transcript.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { worldIn } from '../../../../shared/translation/translate.ts';
import { updatedLocale } from '../../../../shared/translation/update.ts';
import { sampleTexts, sources } from '../../../support/worlds.ts';

const files = sampleTexts('manor');
const loaded = loadWorld(sources(files));

test.each([
  ['en', 'use front_door', 'Into the Storm', 1],
  ['en', 'open door', 'Into the Storm', 1],
  ['en', 'go south / use generator / go north / take lamp / give lamp old_man', 'A Light in the Window', 5],
  ['en', 's / start generator / n / take lamp / give old man lamp', 'A Light in the Window', 5],
  ['fr', 'ouvre la porte', 'Dans l’orage', 1],
  ['fr', 'descends les marches / demarre le moteur / n / prends la lampe / donne-la au vieux', 'Une lumière à la', 5],
])('in %s, "%s" ends with %s', (tag, lines, title, turns) => {
  const game = new Game(worldIn(loaded, tag));
  const replies = lines.split(' / ').map((line) => renderEvents(game.play(line).events, game));
  expect(replies.at(-1)).toContain(title);
  expect(game.machine.turns).toBe(turns);
});

test('the French translation is whole and up to date', () => {
  const po = files['locales/fr.po'];
  expect(loaded.problems).toEqual([]);
  expect(updatedLocale(loaded, 'fr', loaded.locales[0]).text).toBe(po);
  expect(po.match(/msgstr ""\n(?!")|fuzzy/g)).toBeNull();
});
