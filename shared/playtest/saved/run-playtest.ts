import { counted } from '../../common/wording.ts';
import { subjectOfChange } from '../../engine/change.ts';
import { GameStartError, type Input } from '../../engine/game.ts';
import { Match } from '../../engine/machine/names.ts';
import { vocabularyOf } from '../../engine/parser/format-2/sentence.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { variantFault } from '../../engine/variant.ts';
import { transcriptPathOf } from '../../format/file-names.ts';
import { quoted } from '../../format/problems.ts';
import { commandOf, type Playtest } from '../../format/schemas/playtest.ts';
import type { SourceFile } from '../../format/source-file.ts';
import { isIdToken } from '../../format/tokens.ts';
import { variantOf } from '../../format/variant.ts';
import { wordsOf } from '../../format/words.ts';
import { Lines } from '../../load/entries/line-numbers.ts';
import type { PlaytestFile } from '../../load/read-playtest.ts';
import { isVerb, withMainVerb } from '../../rules/verbs/main-verbs.ts';
import { type PlayedPassage, passagesOf } from '../approved/played-passages.ts';
import { changeInWords, type TextChange, textChanges } from '../approved/text-changes.ts';
import { readTranscript, type TranscriptFault, writeTranscript } from '../approved/transcript-file.ts';
import { findDivergence, type Take } from '../debugger/divergence.ts';
import { Exercised } from '../recording/coverage.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Script } from '../recording/protocol.ts';
import type { Recording } from '../recording/recording.ts';
import { readTypedRules } from '../recording/typed-rules.ts';
import { isAboutText, type Mismatch, mismatchesOf } from './expectations.ts';

export interface PlaytestFailure {
  message: string;
  /** In the playtest's file. */
  line: number;
  column: number;
}

export interface PlaytestResult {
  path: string;
  name: string;
  passed: boolean;
  failures: PlaytestFailure[];
  /** Null when the file is faulty or the game can't start. */
  script: Script | null;
  /** For a failure: the input at which the playthrough most likely went astray, and why that one. */
  astray: { line: number; turn: number; words: string } | null;
  /** It fails on what it expects, and expecting today's result would mend that. */
  acceptable: boolean;
  /** Its text may be approved: it does all that it expects, and no transcript is in the way that this release can't read. */
  approvable: boolean;
  /** Null for a playtest with no approved transcript, and where that was not checked. */
  transcript: TranscriptResult | null;
}

export interface TranscriptResult {
  path: string;
  changes: TextChange[];
  /** The whole text as it is now. Empty where there are no changes. */
  played: PlayedPassage[];
}

export interface RunOptions {
  /** How it went when it last passed: the surest way to the turn that now fails. */
  lastPass?: Take;
  /** Checks neither what it expects of the text nor its approved transcript. */
  ignoresText?: boolean;
  /** Makes the same moves in this translation, and so ignores the text. */
  language?: string;
}

export interface PlaytestRun {
  result: PlaytestResult;
  mismatches: Mismatch[];
  exercised: Exercised;
  take?: Take;
}

function inputOf(playable: PlayableWorld, { players, game }: Recording, written: unknown): Input {
  const command = commandOf(written)!;
  const spoken = splitSpeaker(players, typeof command === 'string' ? command : `${command.player}:`);
  const seat = spoken.seat < 0 ? game.defaultSeat : spoken.seat;
  if (typeof command === 'string') return { seat, command: spoken.command };
  // The file's scalars are all text; reading them as an effect gives numbers their type.
  const read = subjectOfChange(command.change)
    ? undefined
    : readTypedRules(playable, 'effect', JSON.stringify(command.change));
  return {
    seat: command.player && spoken.seat < 0 ? players.length : seat,
    change: read && 'rules' in read ? read.rules[0]! : command.change,
  };
}

/** A command's noun that names nothing anywhere in the world: most likely a thing since deleted. */
function unknownNoun({ world, players }: Recording, command: string): string {
  const speaker = /^([^:]+):/.exec(command)?.[1];
  if (speaker) return ` There is no player ${quoted(speaker.trim())}, only ${listInWords([...players])}.`;
  const id =
    world.layout.options.writesIds &&
    vocabularyOf(world)
      .tokenizer.tokensOf(command, vocabularyOf(world).isId)
      .find((token) => isIdToken(token) && !vocabularyOf(world).isId(token.word.slice(1)));
  if (id) return ` Nothing in the world has the id ${quoted(id.word.slice(1))}.`;
  const [verb, ...rest] = withMainVerb(wordsOf(command));
  if (!isVerb(verb) || command.includes('#')) return '';
  const nouns = rest
    .join(' ')
    .split(/ (?:to|in|on|about) /)
    .slice(0, verb === 'put' ? 2 : 1);
  const unknown = nouns.find(
    (noun) =>
      noun !== 'it' &&
      !noun
        .split(' ')
        .some((word) =>
          world.things.some(({ names }) => names.match(word) !== Match.none || names.match(noun) !== Match.none),
        ),
  );
  return verb !== 'go' && unknown ? ` Nothing in the world is called ${quoted(unknown)}.` : '';
}

function firstStray(recording: Recording): PlaytestResult['astray'] {
  const { lines } = recording;
  const at = (line: number, words: string): PlaytestResult['astray'] => ({ line, turn: lines[line]!.turns, words });
  for (const [i, { input, events, steps, turns }] of lines.entries()) {
    const answer = events.find((event) => 'text' in event);
    if (input && answer?.type === 'error') return at(i, answer.text);
    const refused = steps.some(({ kind }) => kind === 'refusal');
    if (
      input &&
      'command' in input &&
      answer &&
      (refused ||
        (turns === lines[i - 1]!.turns && !/^\s*(help|quests|save|load|restart|undo)\s*$/i.test(input.command)))
    ) {
      return at(
        i,
        `${quoted(input.command)} is answered with ${quoted(answer.text)}${unknownNoun(recording, input.command)}`,
      );
    }
    if (i < lines.length - 1 && events.some((event) => event.type === 'finale' && event.rank !== null))
      return at(i, 'The game is over before the last command.');
  }
  return null;
}

/** `players: 2` and `players: ada, bo` are each one name to YAML. */
function rosterHint(players: string[] | undefined): string {
  return players?.length === 1 && /^\d+$|,/.test(players[0]!)
    ? ` ${quoted(players[0]!)} is read as one name. List the names, as in [ada, bo].`
    : '';
}

/** The commands, each with its place in the list. A block of text, as after `commands: |`, is a command a line. */
function commandsOf({ commands }: Playtest): { written: unknown; index: number }[] {
  return commands.flatMap((command, index) =>
    (typeof command === 'string' && command.includes('\n')
      ? command.split('\n').filter((line) => line.trim())
      : [command]
    ).map((written) => ({ written, index })),
  );
}

function checkTranscript(file: SourceFile, recording: Recording): TranscriptResult & Partial<TranscriptFault> {
  const { path } = file;
  const approved = readTranscript(file);
  if ('fault' in approved) return { path, changes: [], played: [], ...approved };
  const played = passagesOf(recording);
  const changes = textChanges(approved, played);
  return { path, changes, played: changes.length > 0 ? played : [] };
}

export function runPlaytest(
  playable: PlayableWorld,
  file: PlaytestFile,
  { lastPass, language, ignoresText = language !== undefined }: RunOptions = {},
): PlaytestRun {
  const { path, name, data } = file;
  const failed = (failures: PlaytestFailure[]): PlaytestRun => ({
    result: {
      path,
      name,
      passed: false,
      failures,
      script: null,
      astray: null,
      acceptable: false,
      approvable: false,
      transcript: null,
    },
    mismatches: [],
    exercised: new Exercised(),
  });
  const failure = (message: string, ...at: (string | number)[]): PlaytestFailure => {
    const mark = file.placeOf(at);
    return {
      message,
      ...new Lines(playable.loaded.files.get(path)!.text).positionAt((mark?.key ?? mark?.value)?.start ?? 0),
    };
  };
  if (!data)
    return failed(
      playable.loaded.problems
        .filter((problem) => problem.file === path && problem.code === 'faulty-playtest')
        .map(({ message, line, column }) => ({ message, line, column })),
    );

  const setup = { players: data.players ?? null, seed: data.seed ?? 1, ...variantOf(data) };
  const misfit = variantFault(playable.loaded.world, setup);
  if (misfit) return failed([failure(misfit.message, misfit.key)]);
  let recording: Recording;
  try {
    recording = playable.record({ ...setup, inputs: [] });
  } catch (error) {
    if (error instanceof GameStartError) return failed([failure(error.message + rosterHint(data.players), 'players')]);
    throw error;
  }
  let commands = commandsOf(data);
  for (const { written } of commands) recording.play(inputOf(playable, recording, written));
  if (language !== undefined) {
    const byIds = playable.inputsByIds({ ...setup, inputs: recording.inputs });
    commands = commands.flatMap((command, i) => byIds[i]!.map(() => command));
    recording = playable.record({ ...setup, language, inputs: byIds.flat() });
  }

  const take = { playable, recording };
  const unplayable = recording.lines.flatMap(({ input, events }, i) =>
    input && 'change' in input && events[0]?.type === 'error'
      ? failure(events[0].text, 'commands', commands[i - 1]!.index)
      : [],
  );
  const mismatches = mismatchesOf(playable, data.expect, recording.game.report()).filter(
    (mismatch) => !(ignoresText && isAboutText(mismatch)),
  );
  const failures = [
    ...unplayable,
    ...mismatches.map((mismatch) => failure(mismatch.message, 'expect', ...mismatch.path)),
  ];
  const isAsExpected = failures.length === 0;
  const checked = file.transcript && !ignoresText ? checkTranscript(file.transcript, recording) : undefined;
  const [change] = checked?.changes ?? [];
  if (checked?.fault) failures.push(failure(checked.fault));
  if (checked && change) {
    const message = `The text differs from ${checked.path} in ${counted(checked.changes.length, 'place')}.`;
    failures.push(failure(message, 'commands', ...(change.line > 0 ? [commands[change.line - 1]!.index] : [])));
  }
  const script = { ...setup, inputs: recording.inputs };
  const sameScript = lastPass && JSON.stringify(lastPass.recording.inputs) === JSON.stringify(script.inputs);
  const parted = !isAsExpected && sameScript ? findDivergence(lastPass, take) : null;
  const firstChange = change ? { line: change.line, turn: change.turn, words: `${changeInWords(change)}.` } : null;
  const astray = parted
    ? { line: parted.line, turn: parted.turn, words: parted.reasons.map(({ words }) => words).join(' ') }
    : ((isAsExpected ? null : firstStray(recording)) ?? firstChange);
  return {
    result: {
      path,
      name,
      passed: failures.length === 0,
      failures,
      script,
      astray,
      acceptable: !isAsExpected && unplayable.length === 0,
      approvable: isAsExpected && checked?.replaceable !== false,
      transcript: checked ? { path: checked.path, changes: checked.changes, played: checked.played } : null,
    },
    mismatches,
    exercised: new Exercised().addRecording(recording),
    take,
  };
}

/** The file that approves a run's text. Undefined where the one that is there says the same. */
export function approvalOf(
  { path, transcript }: PlaytestFile,
  { take }: PlaytestRun,
): { path: string; text: string } | undefined {
  const text = writeTranscript(passagesOf(take!.recording), transcript?.text);
  const approved = transcript && readTranscript(transcript);
  if (approved && !('fault' in approved) && writeTranscript(approved, transcript.text) === text) return undefined;
  return { path: transcript?.path ?? transcriptPathOf(path), text };
}
