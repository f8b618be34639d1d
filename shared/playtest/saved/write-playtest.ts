import type { Splice } from '../../edits/edit.ts';
import { reviseFile } from '../../edits/revising/revise.ts';
import { Revision } from '../../edits/revising/revision.ts';
import { WorkingWorld } from '../../edits/revising/working-world.ts';
import type { Path } from '../../format/kinds.ts';
import { PLAYTEST_FORMAT } from '../../format/schemas/playtest.ts';
import { type Variant, variantOf } from '../../format/variant.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { PlaytestFile } from '../../load/read-playtest.ts';
import { type MappingShape, valueAt } from '../../shapes/shape.ts';
import type { Recording } from '../recording/recording.ts';
import { ruleAsText } from '../recording/typed-rules.ts';
import type { Mismatch } from './expectations.ts';

/** What a new playtest expects: enough to notice a change of course, and not so much that every edit fails it. */
function expectationsOf({ game, players }: Recording): Record<string, unknown> {
  const report = game.report();
  const quests = Object.entries(report.quests).filter(([, state]) => state !== 'inactive');
  const { status, turns, outcome, ending, flags, counters } = report;
  return {
    status,
    turns,
    ...(status === 'over' ? { outcome, ending } : { flags, ...(Object.keys(counters).length > 0 && { counters }) }),
    ...(quests.length > 0 && { quests: Object.fromEntries(quests) }),
    players: report.players.map((player) => ({
      room: player.room,
      inventory: player.inventory,
      ...(players.length > 1 && { outcome: player.outcome, ending: player.ending }),
    })),
  };
}

/** The file for a playthrough. */
export function playtestText(name: string, recording: Recording, namesPlayers: boolean, variant: Variant = {}): string {
  const { players, seed } = recording;
  const several = players.length > 1;
  const commands = recording.inputs.map((input) =>
    'change' in input
      ? { change: input.change, ...(several && { player: players[input.seat] }) }
      : several
        ? `${players[input.seat]}: ${input.command}`
        : input.command,
  );
  const expect = Object.entries(expectationsOf(recording)).map(([key, value]) =>
    key === 'players'
      ? `  players:${(value as unknown[]).map((player) => `\n    - ${ruleAsText(player)}`).join('')}`
      : `  ${key}: ${ruleAsText(value)}`,
  );
  const lines = [
    `format: ${PLAYTEST_FORMAT}`,
    `name: ${ruleAsText(name)}`,
    ...(namesPlayers || several ? [`players: ${ruleAsText(players)}`] : []),
    `seed: ${seed}`,
    ...Object.entries(variantOf(variant)).map(([key, value]) => `${key}: ${ruleAsText(value)}`),
    `commands:${commands.map((command) => `\n  - ${ruleAsText(command)}`).join('') || ' []'}`,
    'expect:',
    ...expect,
  ];
  return `${lines.join('\n')}\n`;
}

/** A playtest's text with another `name`, and all else as it was. */
export function renamedPlaytest(loaded: LoadedWorld, path: string, name: string): string {
  const file = new WorkingWorld(loaded).file(path);
  const [data] = file.entries;
  if (!data) throw new Error(`${path} can't be read. Mend it first.`);
  const revision = new Revision({ kind: 'game', file: path, data }, file.content as MappingShape);
  revision.take({ do: 'put', path: ['name'], value: name });
  reviseFile(file, [revision]);
  return file.text;
}

function without(value: unknown, steps: Set<string | number | undefined>): unknown {
  return Array.isArray(value)
    ? value.filter((_, i) => !steps.has(i))
    : Object.fromEntries(Object.entries(value as object).filter(([key]) => !steps.has(key)));
}

/** The splices that make a playtest expect what happens now. Only the values that are wrong change. */
export function acceptingSplices(file: PlaytestFile, text: string, mismatches: Mismatch[]): Splice[] {
  const expect = structuredClone(file.data!.expect);
  const rewritten = new Map<string, Path>();
  const removed = new Map<string, Set<string | number | undefined>>();
  for (const { path, actual } of mismatches) {
    const parent = path.slice(0, -1);
    if (actual !== undefined) Object.defineProperty(valueAt(expect, parent), path.at(-1)!, { value: actual });
    else removed.set(JSON.stringify(parent), (removed.get(JSON.stringify(parent)) ?? new Set()).add(path.at(-1)));
    const changed = actual === undefined ? parent : path;
    rewritten.set(JSON.stringify(changed), changed);
  }
  const accepted = (path: Path): unknown => {
    const value = valueAt(expect, path);
    if (typeof value !== 'object' || value === null) return value;
    const inner = Array.isArray(value)
      ? value.map((_, i) => accepted([...path, i]))
      : Object.fromEntries(Object.keys(value).map((key) => [key, accepted([...path, key])]));
    return without(inner, removed.get(JSON.stringify(path)) ?? new Set());
  };
  // A key with no value has no place of its own, so the mapping around it is written anew.
  const places = [...rewritten.values()].map((path) => file.placeOf(['expect', ...path])!);
  const outermost = places.filter(
    (place, i) =>
      !places.some(
        (other, j) =>
          (other.path.length < place.path.length || j < i) && other.path.every((step, k) => step === place.path[k]),
      ),
  );
  return outermost
    .map(({ path, key, value, alias }) => {
      const own = alias ?? value;
      const end = own.start + text.slice(own.start, own.end).trimEnd().length;
      const written = ruleAsText(accepted(path.slice(1)));
      return key ? { start: key.end, end, text: `: ${written}` } : { start: own.start, end, text: written };
    })
    .sort((a, b) => a.start - b.start);
}
