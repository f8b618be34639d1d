import { splitSpeaker } from '../../../../shared/engine/roster.ts';
import { FORMAT_1_VERBS } from '../../../../shared/rules/verbs/main-verbs.ts';
import type { Surroundings } from '../../../../shared/seats/surroundings.ts';

const TAKING_NO_TURN = ['quests', 'help', 'undo', 'restart'];
const MOST = 8;

/** They need no thing, and so suit any player who may take a turn. */
function shortLines(): string[] {
  return [
    ...FORMAT_1_VERBS.flatMap(({ name, noun }) => (noun ? [] : name)),
    ...FORMAT_1_VERBS.flatMap(({ name, all }) => (all ? `${name} all` : [])),
    'again',
  ];
}

/**
 * The lines that what was typed may be the beginning of, best first. Each typed word may be cut short: "gi la ol".
 * @param partLines The commands of the world's optional parts.
 */
export function completionsOf(
  typed: string,
  scene: Surroundings,
  players: readonly string[],
  partLines: readonly string[] = [],
): string[] {
  const { seat, command } = splitSpeaker(players, typed);
  const speaker = seat < 0 ? '' : `${players[seat]}: `;
  const words = command.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  const lines = [
    ...scene.exits,
    ...scene.exits.map((exit) => `go ${exit}`),
    ...partLines,
    ...scene.things.flatMap(({ commands }) => commands),
    ...scene.phrases,
    ...(scene.mayMove ? shortLines() : []),
    ...TAKING_NO_TURN,
  ];
  const fits = (line: string): boolean => {
    const [verb = '', ...rest] = line.toLowerCase().split(' ');
    let next = 1;
    for (const word of rest) if (next < words.length && word.startsWith(words[next]!)) next++;
    return verb.startsWith(words[0]!) && next === words.length && line.toLowerCase() !== words.join(' ');
  };
  return [...new Set(lines.filter(fits))].slice(0, MOST).map((line) => speaker + line);
}
