import type { Outcome } from '../format/fields.ts';
import { DEFAULT_RANKS, FINALE_BLOCKS, type FinaleBlock } from '../format/schemas/game.ts';
import type { FinaleEvent, FinaleSection } from './events.ts';
import { OUTCOMES, QuestState } from './layout.ts';
import { type Machine, seatsOf } from './machine.ts';
import { withMedia } from './media.ts';
import { listInWords } from './narration.ts';

const BUILT_IN: Record<FinaleBlock, { outcome: Outcome; title: string; alone: string; among: string }> = {
  win: { outcome: 'won', title: 'Victory', alone: 'You have won.', among: 'The game is won for' },
  lose: { outcome: 'lost', title: 'Defeat', alone: 'You have lost.', among: 'The game is lost for' },
  end: { outcome: 'ended', title: 'The End', alone: 'Your story ends here.', among: 'The story ends here for' },
};

function questsCompleted({ world, values }: Machine): number {
  return world.quests.filter(({ stateSlot }) => values[stateSlot] === QuestState.completed).length;
}

function rankOf(machine: Machine, seat: number, outcome: Outcome | null | undefined, ending: number): string {
  const { endings, ranks, quests } = machine.world;
  const perfect = quests.length > 0 && questsCompleted(machine) === quests.length;
  const grade = outcome !== 'won' ? 'other' : perfect ? 'perfect' : 'victory';
  return machine.textFor(endings[ending]?.rank, seat) || machine.textFor(ranks[grade], seat) || DEFAULT_RANKS[grade];
}

function sectionOf(machine: Machine, block: FinaleBlock, endingIndex: number, subjects: number[]): FinaleSection {
  const { outcome, title, alone, among } = BUILT_IN[block];
  const { score, endings } = machine.world;
  const ending = endings[endingIndex];
  const who = listInWords(subjects.map((seat) => machine.players[seat]!));
  const first = subjects[0]!;
  const section: FinaleSection = {
    block,
    outcome,
    ending: ending?.id ?? null,
    subjects,
    title: ending ? machine.textFor(ending.title, first, who) || ending.id : title,
    text: machine.textFor(ending?.text, first, who) || (machine.layout.seats === 1 ? alone : `${among} ${who}.`),
    ranks: subjects.map((seat) => rankOf(machine, seat, outcome, endingIndex)),
    scores: score ? subjects.map((seat) => machine.get(score, seat)) : null,
  };
  for (const part of machine.world.parts) part.retell?.(machine, section);
  return withMedia(section, machine.world.source.endings[endingIndex], section.title);
}

/** The finale of the players who finished in this turn: for each block its endings, then those with none. */
export function finaleOf(machine: Machine, finished: number): FinaleEvent {
  const { layout } = machine;
  const endingOf = (seat: number): number => machine.get(layout.ending, seat);
  const sections = FINALE_BLOCKS.flatMap((block) => {
    const subjects = seatsOf(finished).filter(
      (seat) => OUTCOMES[machine.get(layout.outcome, seat)] === BUILT_IN[block].outcome,
    );
    const endings = [...new Set(subjects.map(endingOf))].sort((a, b) => Number(a < 0) - Number(b < 0));
    return endings.map((ending) =>
      sectionOf(
        machine,
        block,
        ending,
        subjects.filter((seat) => endingOf(seat) === ending),
      ),
    );
  });
  const gameEnding = machine.get(layout.gameEnding);
  const speaker = seatsOf(finished).find((seat) => endingOf(seat) === gameEnding) ?? machine.get(layout.actor);
  return {
    type: 'finale',
    audience: machine.everySeat,
    turns: machine.turns,
    questsCompleted: questsCompleted(machine),
    questCount: machine.world.quests.length,
    sections,
    rank: machine.isOver ? rankOf(machine, speaker, OUTCOMES[machine.get(layout.gameOutcome)], gameEnding) : null,
  };
}
