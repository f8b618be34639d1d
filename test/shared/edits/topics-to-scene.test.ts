import { expect, test } from 'vitest';
import { topicsToScene } from '../../../shared/edits/topics-to-scene.ts';
import { play, textsOf } from '../../support/worlds.ts';
import { edited, loadTexts } from './edited.ts';

test('the topics that are offered become choices that give the same answers, and the others stay', () => {
  const topics = [
    { id: 'old mill', when: [{ flag: 'told' }], text: 'As I said.' },
    { id: 'secret', text: 'Hush.' },
    { id: 'old mill', prompt: 'the mill', text: 'It burned.', effects: [{ setFlag: 'told' }] },
  ];
  const texts = textsOf({ game: { format: 2 }, rooms: [{ id: 'hall', npcs: ['ann'] }], npcs: [{ id: 'ann', topics }] });
  const { loaded } = edited(texts, ...topicsToScene(loadTexts(texts).world.npcs[0], 'ann'));
  expect(loaded.problems).toEqual([]);
  expect(loaded.world.npcs[0]).toMatchObject({ scene: 'ann', topics: [{ id: 'secret' }] });
  expect(play(loaded, ['talk to ann', '1', '1']).transcript).toMatch(/1\. the mill.*It burned.*As I said/s);
});
