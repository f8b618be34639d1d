// Tells players what they may choose or ask about next.

import { choicesOnOffer, listOf, offerInWords } from '../machine/choices.ts';
import type { Machine } from '../machine/machine.ts';
import { firstSeatOf } from '../machine/machine.ts';
import { nameWithArticle } from '../machine/names.ts';
import { offeredTopics } from '../machine/topics.ts';
import { reply } from './narration.ts';

/** Shows each player their choices: after every reply to them, and when another's turn has changed them. */
export class ChoiceOffers {
  private readonly known: string[] = [];
  /** A bit for each seat whose choices have yet to be shown. */
  private due = 0;

  constructor(private readonly machine: Machine) {}

  /** After a turn. The rotations in prompts move on here, so that they do however the turns are shared among lines. */
  renew(actor: number): void {
    const { machine, known } = this;
    if (machine.layout.seats === 1 && !listOf(machine, 0)?.hasChangingPrompts) return;
    for (let seat = 0; seat < machine.layout.seats; seat++) {
      const choices = choicesOnOffer(machine, seat);
      const signature = machine.layout.seats > 1 ? choices.map(({ command }) => command.words).join() : '';
      if (seat !== actor && signature === known[seat]) continue;
      known[seat] = signature;
      this.due |= 1 << seat;
      for (const { prompt } of choices) if (typeof prompt === 'function') machine.styledFor(prompt, seat, true);
    }
  }

  show(speaker: number): void {
    const { machine } = this;
    for (let left = this.due | (1 << speaker); left !== 0; left &= left - 1) {
      const seat = firstSeatOf(left);
      const choices = offerInWords(machine, seat);
      if (choices.length > 0)
        machine.events?.push({ type: 'choices', audience: 1 << seat, scene: listOf(machine, seat)!.scene, choices });
      else if (!machine.layout.hasRooms && machine.isPlaying(seat)) reply(machine, seat, 'scene.over');
    }
    this.due = 0;
  }
}

/** For each NPC beside the player, the ids of the topics on offer. */
export type TopicsNear = [npc: number, ids: string[]][];

export function topicsNear(machine: Machine, seat: number): TopicsNear {
  const here = machine.layout.inRoom(machine.roomOf(seat));
  return machine.world.npcsWithNews.flatMap((npc) =>
    machine.placeOf(npc) === here
      ? [[npc, offeredTopics(machine, seat, npc).map(([id]) => id)] as TopicsNear[number]]
      : [],
  );
}

/** Tells of the topics that have opened since. */
export function showNewTopics(machine: Machine, seat: number, before: TopicsNear): void {
  for (const [npc, known] of before) {
    if (!machine.isPlaying(seat) || machine.placeOf(npc) !== machine.layout.inRoom(machine.roomOf(seat))) continue;
    const listed = machine.events!.flatMap((event) =>
      event.type === 'reply' && event.message?.id === 'talk.topics' ? (event.message.args!.topics as string[]) : [],
    );
    const topics = offeredTopics(machine, seat, npc).flatMap(([id, prompt]) =>
      known.includes(id) || listed.includes(prompt) ? [] : prompt,
    );
    if (topics.length) reply(machine, seat, 'talk.newTopics', { thing: nameWithArticle(machine, seat, npc), topics });
  }
}
