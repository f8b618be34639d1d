import { groupedBy } from '../common/plain-data.ts';
import type { Rule } from '../format/fields.ts';
import type { Npc } from '../format/schemas/npc.ts';
import type { Edit } from './edit.ts';
import { freshId, idFromWords } from './fresh-id.ts';

type Topic = NonNullable<Npc['topics']>[number];

/** The topics that "talk" offers, each as its entries in order. */
export function offeredTopics({ topics = [] }: Npc): Topic[][] {
  return [...groupedBy(topics, ({ id }) => id).values()].filter((entries) =>
    entries.some(({ prompt, hidden }) => prompt && !hidden),
  );
}

/** Of a topic's entries the first that holds answers, so each one's choice waits until the earlier ones don't hold. */
function choicesOf(entries: Topic[], taken: Set<string>): Rule[] {
  const last = entries.findIndex(({ when }) => !when?.length);
  return entries.slice(0, last < 0 ? undefined : last + 1).map(({ id: words, prompt, when = [], text, effects }, i) => {
    const id = freshId(idFromWords(words) || 'topic', (each) => taken.has(each));
    const conditions = [...entries.slice(0, i).map((earlier) => ({ not: earlier.when })), ...when];
    taken.add(id);
    return {
      id,
      prompt: prompt ?? entries.find((entry) => entry.prompt)!.prompt,
      ...(conditions.length > 0 && { when: conditions }),
      ...(text && { lines: [{ text }] }),
      ...(effects && { effects }),
    };
  });
}

/** Makes a conversation of the topics that an NPC offers. Those that players must think of asking stay topics. */
export function topicsToScene(npc: Npc, scene: string): Edit[] {
  const moved = offeredTopics(npc);
  const taken = new Set<string>();
  const at = { kind: 'npc', id: npc.id } as const;
  const removals = (npc.topics ?? []).flatMap((topic, i): Edit[] =>
    moved.flat().includes(topic) ? [{ do: 'remove', at: { ...at, path: ['topics', i] } }] : [],
  );
  return [
    { do: 'add', kind: 'scene', data: { id: scene, choices: moved.flatMap((entries) => choicesOf(entries, taken)) } },
    { do: 'set', at: { ...at, path: ['scene'] }, value: scene },
    ...removals.reverse(),
  ];
}
