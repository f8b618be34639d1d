import { GameStartError, type Input } from '../engine/game.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import { asideIn } from '../engine/machine/part.ts';
import { seatLimits } from '../engine/roster.ts';
import { wordsOf } from '../format/words.ts';
import type { Language, LanguageChoice } from '../messages/language.ts';
import { firstHit } from './debugger/breakpoints.ts';
import { type Divergence, findDivergence, type Take } from './debugger/divergence.ts';
import { type Moment, momentOf } from './debugger/moment.ts';
import { type NarratorBrief, narratorBrief } from './debugger/narrator-brief.ts';
import type { TextFacts } from './debugger/text-facts.ts';
import { textFactsOf } from './debugger/text-facts.ts';
import { type LineSources, sourcesOf } from './debugger/text-sources.ts';
import { playedInWords } from './leads/source-words.ts';
import type { PlayableWorld } from './recording/playable-world.ts';
import type { EngineInput, Setup } from './recording/protocol.ts';

/** One line of the transcript and the timeline. */
export interface LineView {
  words: string;
  /** The host sent it, as it does the time. */
  isAside?: true;
  events: GameEvent[];
  sources: LineSources;
  /** The turns taken by its end. */
  turns: number;
  /** For a line with a finale. */
  brief?: NarratorBrief;
}

export type Look = { seatLimits: { min: number; max: number } } & (
  | { fault: string }
  | {
      lineCount: number;
      /** The lines that differ from what the previous look gave. */
      changedLines: [index: number, line: LineView][];
      moment: Moment;
      /** Why the cursor stopped short. */
      stoppedBy: string | null;
      divergence: Divergence | null;
      /** Left out while it is as the previous look gave it. */
      language?: LanguageChoice;
    }
);

function sameSetup(a: Setup | undefined, b: Setup): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The playthrough that the author has before them. It follows the editor's timeline, replaying no more than it must. */
export class LivePlaytest {
  private setup: Setup | undefined;
  private inputs: Input[] = [];
  private take: Take | undefined;
  /** The playthrough as it went before the edits that the author hasn't yet played on from. */
  private baseline: Take | undefined;
  private divergence: Divergence | null = null;
  /** Each line as the editor has it. */
  private sent: string[] = [];
  private sentLanguage: Language | undefined;
  private position = 0;

  look(
    playable: PlayableWorld,
    { setup, keep, append, cursor, interest, stopAt, acceptDifferences }: EngineInput<'look'>,
  ): Look {
    const limits = seatLimits(playable.loaded.world);
    const continues = sameSetup(this.setup, setup) && keep === this.inputs.length;
    const edited = this.take?.playable !== playable;
    if (!continues || append.length > 0 || acceptDifferences) [this.baseline, this.divergence] = [undefined, null];
    else if (edited) this.baseline ??= this.take;
    this.setup = setup;
    this.inputs.length = Math.min(keep, this.inputs.length);
    for (const input of append) this.inputs.push(input);

    const firstNew = continues && !edited ? keep + 1 : 0;
    try {
      if (firstNew === 0) this.take = { playable, recording: playable.record({ ...setup, inputs: this.inputs }) };
    } catch (error) {
      this.take = undefined;
      if (error instanceof GameStartError) return { seatLimits: limits, fault: error.message };
      throw error;
    }
    const { recording } = this.take!;
    if (firstNew > 0) for (const input of append) recording.play(input, interest.steps && append.length === 1);
    if (edited && this.baseline) this.divergence = findDivergence(this.baseline, this.take!);

    const lastLine = Math.min(cursor.line, this.inputs.length);
    const hit = stopAt ? firstHit(playable, recording, stopAt.breakpoints, stopAt.from, lastLine) : undefined;
    const moment = momentOf(playable, recording, hit?.cursor ?? cursor, interest);
    this.position = recording.endOf(moment.cursor.line, moment.cursor.step);
    return {
      seatLimits: limits,
      lineCount: recording.lines.length,
      changedLines: this.changedLines(firstNew),
      moment,
      stoppedBy: hit?.words ?? null,
      divergence: this.divergence,
      ...this.changedLanguage(),
    };
  }

  /** For the moment that was last looked at. */
  preview(text: string, seat: number): TextFacts {
    if (!this.take) return { holds: {}, shows: {} };
    const { playable, recording } = this.take;
    const machine = recording.seek(Math.min(this.position, recording.changes.length));
    return textFactsOf(playable, machine, text, Math.min(seat, recording.players.length - 1));
  }

  private changedLanguage(): { language?: LanguageChoice } {
    const { layout, source } = this.take!.recording.world;
    if (layout.language === this.sentLanguage) return {};
    this.sentLanguage = layout.language;
    return { language: { language: source.game.language, messages: source.game.messages } };
  }

  private changedLines(from: number): [number, LineView][] {
    const { playable, recording } = this.take!;
    const changed: [number, LineView][] = [];
    for (let index = from; index < recording.lines.length; index++) {
      const { input, events, turns } = recording.lines[index]!;
      const finale = events.find((event) => event.type === 'finale');
      const isAside = input && 'command' in input && asideIn(recording.world, wordsOf(input.command));
      const view: LineView = {
        words: playedInWords(playable, recording.lines[index]!),
        ...(isAside && { isAside: true }),
        events,
        sources: sourcesOf(playable, recording.world.program, recording.lines[index]!),
        turns,
        brief: finale && narratorBrief(playable, recording, index, finale),
      };
      const json = JSON.stringify(view);
      if (this.sent[index] !== json) changed.push([index, view]);
      this.sent[index] = json;
    }
    this.sent.length = recording.lines.length;
    return changed;
  }
}
