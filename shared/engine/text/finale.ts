import type { Outcome } from '../../format/fields.ts';
import { FINALE_BLOCKS, type FinaleBlock } from '../../format/schemas/game.ts';
import { OUTCOMES, QuestState } from '../../program/variable.ts';
import type { FinaleEvent, FinaleSection } from '../machine/events.ts';
import { type Machine, seatsOf } from '../machine/machine.ts';
import { withMedia } from './media.ts';

const OUTCOME_OF: Record<FinaleBlock, Outcome> = { win: 'won', lose: 'lost', end: 'ended' };

function questsCompleted({ world, values }: Machine): number {
  return world.quests.filter(({ stateSlot }) => values[stateSlot] === QuestState.completed).length;
}

function rankOf(machine: Machine, seat: number, outcome: Outcome | null | undefined, ending: number): string {
  const { endings, ranks, quests } = machine.world;
  const perfect = quests.length > 0 && questsCompleted(machine) === quests.length;
  const grade = outcome !== 'won' ? 'other' : perfect ? 'perfect' : 'victory';
  return (
    machine.textFor(endings[ending]?.rank, seat) ||
    machine.textFor(ranks[grade], seat) ||
    machine.layout.language.word(`rank.${grade}`)
  );
}

function sectionOf(machine: Machine, block: FinaleBlock, endingIndex: number, subjects: number[]): FinaleSection {
  const outcome = OUTCOME_OF[block];
  const { score, endings } = machine.world;
  const ending = endings[endingIndex];
  const players = subjects.map((seat) => machine.players[seat]!);
  const who = machine.layout.language.word('names', { names: players });
  const first = subjects[0]!;
  const { text, emphasis } = machine.styledFor(ending?.text, first, true, who);
  const section: FinaleSection = {
    block,
    outcome,
    ending: ending?.id ?? null,
    subjects,
    title: ending
      ? machine.textFor(ending.title, first, who) || ending.id
      : machine.layout.language.word(`finale.${block}.title`),
    text: text || machine.layout.language.word(`finale.${block}.text`, { alone: machine.layout.seats === 1, players }),
    ...(emphasis && { emphasis }),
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
      (seat) => OUTCOMES[machine.get(layout.outcome, seat)] === OUTCOME_OF[block],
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
    ...(machine.world.quests.length === 0 && !layout.options.alwaysCountsQuests && { omitsQuests: true }),
    sections,
    rank: machine.isOver ? rankOf(machine, speaker, OUTCOMES[machine.get(layout.gameOutcome)], gameEnding) : null,
  };
}
