import { word } from '../../../shared/messages/word.ts';
import type { GameSummary } from '../../../shared/table/protocol.ts';

/** Who has come and gone between two summaries of a game. Names are unique in a game, while seats shift until it starts. */
export function rosterNews(before: GameSummary, now: GameSummary): { name: string; text: string }[] {
  const named = ({ players }: GameSummary, name: string) => players.find((player) => player.name === name);
  const gone = before.players.flatMap(({ name }, seat) =>
    named(now, name)
      ? []
      : { name, text: seat === before.seat ? word('table.news.unseated') : word('table.news.left', { player: name }) },
  );
  const own = before.players[before.seat ?? -1]?.name;
  if (own !== undefined && now.seat === null && now.hasStarted && named(now, own))
    return [{ name: own, text: word('table.news.handedOver') }];
  const changed = now.players.flatMap(({ name, connected, outcome }, seat) => {
    const was = named(before, name);
    // Nobody waits for a player who has finished.
    if (seat === now.seat || outcome || was?.connected === connected) return [];
    return {
      name,
      text: word(`table.news.${!was ? 'joined' : connected ? 'back' : 'disconnected'}`, { player: name }),
    };
  });
  return [...gone, ...changed];
}
