// A saved playtest is played in a world and in what it has become, side by side. A line that no longer does the same is replaced by some that do.

import { Game, ifItStarts } from '../../engine/game.ts';
import { idLineOf } from '../../engine/parser/format-2/id-line.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import { reportOf } from '../../engine/text/report.ts';
import { variantFault, withVariant } from '../../engine/variant.ts';
import { quoted } from '../../format/problems.ts';
import type { Playtest } from '../../format/schemas/playtest.ts';
import { commandOf } from '../../format/schemas/playtest.ts';
import { asId } from '../../format/tokens.ts';
import { variantOf } from '../../format/variant.ts';
import type { World } from '../../format/world/world.ts';
import type { Command } from '../../program/command.ts';
import { NOT_HERE } from '../../program/command.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { roleOf, secondRoleOf } from '../../rules/verbs/verb.ts';
import type { MappingShape } from '../../shapes/shape.ts';
import { changesFit } from '../references/in-playtests.ts';
import { reviseFile } from '../revising/revise.ts';
import { Revision } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';

/** All that a game's rules can tell apart, as both formats have it. */
function stateOf({ machine, finales }: Game): string {
  const { open: _open, locked: _locked, worn: _worn, ...report } = reportOf(machine, finales, '');
  return JSON.stringify([report, machine.get(machine.layout.random)], (key, value) =>
    ['counterNames', 'scene', 'choices'].includes(key) ? undefined : value,
  );
}

/** A line or a change by hand, as a playtest has it. */
type Step = NonNullable<ReturnType<typeof commandOf>>;

function play(game: Game, step: Step): void {
  if (typeof step === 'string') game.play(step);
  else {
    const { seat } = splitSpeaker(game.players, `${step.player}:`);
    game.change(seat < 0 ? game.defaultSeat : seat, step.change);
  }
}

class SideBySide {
  private readonly before: Game;
  private after: Game;
  private readonly played: Step[] = [];
  private turns: { seat: number; command: Command; room: number }[] = [];

  constructor(
    old: World,
    private readonly upgraded: World,
    private readonly playtest: Playtest,
    private readonly standIns: readonly string[] | undefined,
  ) {
    [this.before, this.after] = [this.start(old), this.start(upgraded)];
    const { machine } = this.before;
    machine.observer = {
      step() {},
      turn: (seat, command) => void this.turns.push({ seat, command, room: machine.roomOf(seat) }),
    };
  }

  change(step: Step): void {
    for (const game of [this.before, this.after]) play(game, step);
    this.played.push(step);
  }

  /** The lines that do in the new world what this one does in the old. Undefined if none are found. */
  linesFor(line: string): string[] | undefined {
    this.turns = [];
    this.before.play(line);
    const wanted = stateOf(this.before);
    for (const lines of this.candidates(line)) {
      for (const each of lines) this.after.play(each);
      if (stateOf(this.after) === wanted) {
        this.played.push(...lines);
        return lines;
      }
      this.after = this.start(this.upgraded);
      for (const step of this.played) play(this.after, step);
    }
    return undefined;
  }

  private start(world: World): Game {
    const { players, seed } = this.playtest;
    return new Game(withVariant(world, variantOf(this.playtest)), { players, seed });
  }

  private *candidates(line: string): Generator<string[]> {
    const { players, machine } = this.after;
    const spoken = splitSpeaker(players, line);
    const said = (command: string): string => (spoken.seat < 0 ? command : `${players[spoken.seat]}: ${command}`);
    const { turns } = this;
    yield [line];
    if (this.standIns) return yield* this.standIns.map((each) => [said(each)]);
    const [first] = turns;
    const verb = first && builtInVerbs(1).named(first.command.verb);
    // Naming what isn't there took a turn, and no longer does. An `instead` may have been for its verb.
    const isMiss =
      first &&
      verb &&
      roleOf(verb) &&
      (first.command.subject === NOT_HERE ||
        (secondRoleOf(verb) && first.command.target === NOT_HERE && first.command.receiver < 0));
    if (isMiss) for (const pass of ['wait', 'look', `${verb.name} me`]) yield* [[line, said(pass)], [said(pass)]];
    else {
      yield turns.map(({ seat, command, room }) => {
        if (command.verb !== 'part') return said(idLineOf(machine, seat, command, room));
        return command.subject === NOT_HERE
          ? line
          : said(`${command.words} ${asId(machine.world.things[command.subject]!.id)}`);
      });
    }
  }
}

/** The steps of an entry of `commands`. A block of text is a command a line. */
function stepsIn(written: unknown): Step[] {
  const step = commandOf(written)!;
  return typeof step === 'string' && step.includes('\n') ? step.split('\n') : [step];
}

/** How many lines were rewritten, and the first that could not be made to do the same. */
interface CarriedOver {
  changed: number;
  stray?: string;
}

function rewriteCommands(revision: Revision, games: SideBySide): CarriedOver {
  const playtest = revision.data as Playtest;
  let [changed, shift] = [0, 0];
  for (const [index, written] of playtest.commands.entries()) {
    const steps = stepsIn(written);
    const lines: string[] = [];
    let stray: string | undefined;
    for (const step of steps) {
      if (typeof step !== 'string') games.change(step);
      else {
        const same = stray === undefined ? games.linesFor(step) : undefined;
        if (!same) stray ??= step;
        else if (String(same) !== step) changed++;
        lines.push(...(same ?? [step]));
      }
    }
    if (typeof steps[0] === 'string' && JSON.stringify(lines) !== JSON.stringify(steps)) {
      const values = steps.length > 1 ? [lines.join('\n')] : lines;
      const at = index + shift;
      if (values.length === 0) revision.take({ do: 'drop', path: ['commands', at] });
      else if (values[0] !== steps[0] || steps.length > 1)
        revision.take({ do: 'put', path: ['commands', at], value: values[0] });
      for (const [i, value] of values.slice(1).entries())
        revision.take({ do: 'insert', path: ['commands', at + i + 1], value });
      shift += values.length - 1;
    }
    if (stray !== undefined) return { changed, stray };
  }
  return { changed };
}

/**
 * Rewrites the saved playtests, so that they make the moves that they made in `old`. One that can't be played has no result.
 * @param standIns The lines to try in place of one that no longer does the same. By default, its own moves by id.
 */
export function carryPlaytestsOver(
  world: WorkingWorld,
  old: World,
  standIns?: readonly string[],
): [path: string, result: CarriedOver | undefined][] {
  const { loaded } = world;
  return loaded.playtests.map(({ path, data }) => {
    if (!data || !changesFit(loaded, data) || variantFault(old, variantOf(data))) return [path, undefined];
    const file = world.file(path);
    const revision = new Revision({ kind: 'game', file: path, data: file.entries[0]! }, file.content as MappingShape);
    const result = ifItStarts(() =>
      rewriteCommands(revision, new SideBySide(old, loaded.world, revision.data as Playtest, standIns)),
    );
    if (result && revision.steps.length) reviseFile(file, [revision]);
    return [path, result];
  });
}

export function strayInWords(path: string, line: string): string {
  return `${path} goes differently from ${quoted(line)} on. Play it, and see whether that is right.`;
}
