import type { CompiledNpc, CompiledWorld } from './compiled.ts';
import type { Machine } from './machine.ts';

/** In words, for a topic that is named within a longer question. */
const LONGEST_TOPIC = 3;

/** None for an item, or for a noun that names nothing. */
export function topicsOf({ items, npcs }: CompiledWorld, thing: number): CompiledNpc['topics'] {
  return npcs[thing - items.length]?.topics ?? [];
}

/** What the player is told can be asked. A topic with no prompt is theirs to think of. */
export function offeredTopics(machine: Machine, seat: number, npc: number): [id: string, prompt: string][] {
  const prompts = new Map<string, string>();
  for (const { id, when, prompt, hidden } of topicsOf(machine.world, npc)) {
    if (!prompts.get(id) && when(machine, seat) && !hidden(machine, seat))
      prompts.set(id, machine.textFor(prompt, seat));
  }
  return [...prompts].filter(([, prompt]) => prompt);
}

/** The key of the topic that some words name: by its id, else by a prompt or an alias, else by the last of those within them. */
export function topicNamed(topics: CompiledNpc['topics'], words: string): string | undefined {
  const named = (noun: string): string | undefined =>
    (topics.find(({ keys }) => keys[0] === noun) ?? topics.find(({ keys }) => keys.includes(noun)))?.keys[0];
  const whole = named(words);
  if (whole !== undefined) return whole;
  const parts = words.replace(/'s\b/g, '').split(' ');
  for (let end = parts.length; end > 0; end--) {
    for (let start = Math.max(0, end - LONGEST_TOPIC); start < end; start++) {
      const key = named(parts.slice(start, end).join(' '));
      if (key !== undefined) return key;
    }
  }
  return undefined;
}
