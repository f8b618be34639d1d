// What it means to draw a wire to a scene.

import { capitalised } from '../../common/wording.ts';
import { freshId } from '../../edits/fresh-id.ts';
import type { Path } from '../../format/kinds.ts';
import { choicesIn, sequelsOf } from '../../format/schemas/choices.ts';
import type { GraphEntry } from '../wires.ts';
import type { Meaning } from './meaning.ts';
import { addressIn } from './sockets.ts';

function setting(owner: GraphEntry, path: Path, value: string, place: string, words: string): Meaning {
  return { place, words, edits: [{ do: 'set', at: addressIn(owner, path), value }] };
}

export function sceneMeanings(source: GraphEntry, scene: GraphEntry): Meaning[] {
  if (scene.kind !== 'scene') return [];
  if (source.kind === 'npc')
    return source.data.scene === scene.id
      ? []
      : [setting(source, ['scene'], scene.id, 'Conversation', `talking to ${source.name} starts ${scene.id}`)];
  if (source.kind !== 'scene') return [];
  const choices = choicesIn(source.data);
  const id = freshId(scene.id, (taken) => choices.some(({ choice }) => choice.id === taken));
  const value = { id, prompt: capitalised(scene.id.replaceAll('_', ' ')), goto: scene.id };
  return [
    {
      place: 'New choice',
      words: `goes on to ${scene.id}`,
      edits: [{ do: 'insert', at: addressIn(source, ['choices']), value }],
    },
    ...choices.flatMap(({ choice, path }) =>
      sequelsOf(choice).length > 0
        ? []
        : setting(source, [...path, 'goto'], scene.id, `Choice ${choice.id}`, `goes on to ${scene.id}`),
    ),
    ...(source.data.goto === scene.id
      ? []
      : [setting(source, ['goto'], scene.id, 'With no choice left', `goes on to ${scene.id}`)]),
  ];
}
