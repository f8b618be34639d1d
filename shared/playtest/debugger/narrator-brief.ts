import { counted } from '../../common/wording.ts';
import { stacksOf, withCount } from '../../engine/machine/copies.ts';
import type { FinaleEvent } from '../../engine/machine/events.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { renderEvents } from '../../engine/text/transcript.ts';
import { DEFAULT_INSTRUCTIONS, DEFAULT_TITLE, FINALE_BLOCKS, type FinaleBlock } from '../../format/schemas/game.ts';
import { inputInWords } from '../leads/source-words.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Recording } from '../recording/recording.ts';
import { ValueWords } from '../recording/value-words.ts';

/** All that a narrator is told, to write one finale for every block of a turn. */
export interface NarratorBrief {
  world: string;
  blocks: {
    block: FinaleBlock;
    /** These lost by dying in combat. */
    died?: boolean;
    /** The world's `endGame` notes, or `death` notes for those who died; else the built-in ones. */
    instructions: string;
    subjects: string[];
    endings: { title: string; text: string; subjects: string[] }[];
  }[];
  /** The line that brought the finale about, and what the game showed for it. */
  action: { player: string; command: string; shown: string };
  facts: string[];
  stillPlaying: string[];
}

const MOST_NAMED = 20;

function some(names: string[]): string {
  return names.length > MOST_NAMED
    ? `${names.slice(0, MOST_NAMED).join(', ')} and ${names.length - MOST_NAMED} more`
    : listInWords(names);
}

export function narratorBrief(
  playable: PlayableWorld,
  recording: Recording,
  line: number,
  finale: FinaleEvent,
): NarratorBrief {
  const { players, world } = recording;
  const { game } = world.source;
  const { input, events, end } = recording.lines[line]!;
  const machine = recording.seek(end);
  const { layout } = machine;
  const words = new ValueWords(machine, playable.nameOf);
  const names = (seats: number[]): string[] => seats.map((seat) => players[seat]!);

  const flags = layout
    .ofKind('flag')
    .flatMap((flag) =>
      (flag.stride ? [...players.keys()] : [0]).flatMap((seat) =>
        machine.get(flag, seat) ? words.subject(flag, seat) : [],
      ),
    );
  const facts = [
    `${counted(finale.turns, 'turn')} taken`,
    ...layout
      .ofKind('quest')
      .filter((quest) => machine.get(quest) > 0)
      .slice(0, MOST_NAMED)
      .map((quest) => words.statement(quest, 0)),
    ...players.map((_, seat) => {
      const held = stacksOf(machine, machine.contents.of(layout.heldBy(seat))).map(([item, count]) =>
        withCount(playable.nameOf('item', world.items[item]!.id), count),
      );
      return `${words.statement(layout.room, seat)}, holding ${some(held) || 'nothing'}`;
    }),
    ...(game.counters ?? [])
      .slice(0, MOST_NAMED)
      .flatMap(({ id, scope }) =>
        (scope === 'player' ? [...players.keys()] : [0]).map((seat) => words.statement(layout.counter(id), seat)),
      ),
    ...(flags.length ? [`flags set: ${some(flags)}`] : []),
  ];

  return {
    world: game.title ?? DEFAULT_TITLE,
    blocks: FINALE_BLOCKS.flatMap((block) =>
      [false, true].flatMap((died) => {
        const sections = finale.sections.filter((section) => section.block === block && !!section.died === died);
        if (sections.length === 0) return [];
        const notes = died ? game.death : game.endGame?.[block];
        return {
          block,
          ...(died && { died }),
          instructions: notes?.instructions ?? DEFAULT_INSTRUCTIONS[died ? 'death' : block],
          subjects: names(sections.flatMap(({ subjects }) => subjects).sort()),
          endings: sections.map(({ title, text, subjects }) => ({ title, text, subjects: names(subjects) })),
        };
      }),
    ),
    action: {
      player: players[input?.seat ?? 0]!,
      command: inputInWords(playable, input),
      shown: renderEvents(
        events.filter(({ type }) => type !== 'finale'),
        { players, language: world.layout.language },
        input?.seat,
      ),
    },
    facts,
    stillPlaying: players.filter((_, seat) => machine.isPlaying(seat)),
  };
}
