import { assetKey } from '../../shared/format/assets.ts';
import { quoted } from '../../shared/format/problems.ts';
import { word } from '../../shared/messages/word.ts';
import {
  handleOf,
  type Role,
  type TableInput,
  type TableOutputs,
  type TableRequestName,
} from '../../shared/table/protocol.ts';
import type { Audience } from './audience.ts';
import type { HostedGame } from './hosted-game.ts';
import { refuseIf, TableRefusal } from './refusal.ts';
import type { Table } from './table.ts';
import type { Visitor } from './visitor.ts';

export type VisitorRequest = Exclude<TableRequestName, 'hello'>;
export type Answers = { [Name in VisitorRequest]: (input: TableInput<Name>) => TableOutputs[Name] };

const EVERYONE: Role[] = ['guest', 'coach', 'host'];

/** Who may ask what. A game master plays only by joining through the team's link, and then sees no more than a player. */
export const ALLOWED: Record<VisitorRequest, Role[]> = {
  open: EVERYONE,
  asset: EVERYONE,
  start: ['guest', 'host'],
  join: ['guest'],
  leave: ['guest'],
  move: ['guest'],
  playAgain: ['guest'],
  inspect: ['coach', 'host'],
  change: ['coach', 'host'],
  ticket: ['coach', 'host'],
  create: ['host'],
  unseat: ['host'],
  close: ['host'],
  report: ['host'],
  script: ['host'],
};

/** What a visitor's requests do, once they have been checked. */
export function answersFor(table: Table, audience: Audience, visitor: Visitor): Answers {
  const { person } = visitor;
  // Another team's game is answered just as one that doesn't exist.
  const find = (typed: string): HostedGame => {
    const game = table.games.get(handleOf(typed));
    if (game && visitor.maySee(game)) return game;
    throw new TableRefusal(word('table.refusal.noSuchGame', { handle: quoted(typed) }), 'no-such-game');
  };
  const changingRoster = (handle: string, change: (game: HostedGame) => void): null => {
    const game = find(handle);
    change(game);
    audience.rosterChanged(game);
    return null;
  };
  const playing = (handle: string, play: (game: HostedGame) => void): null => {
    const game = find(handle);
    const { outcomes } = game;
    play(game);
    audience.played(game, outcomes);
    return null;
  };

  return {
    open({ game: handle, ticket }) {
      try {
        const game = handle === null ? undefined : find(handle);
        if (game && ticket !== undefined) {
          refuseIf(visitor.pass.role !== 'guest' && word('table.refusal.notAGuest'), 'not-allowed');
          table.redeem(game, ticket, person);
        }
        audience.show(visitor, game);
      } catch (error) {
        audience.show(visitor, undefined);
        throw error;
      }
      return null;
    },
    join({ game: handle, name }) {
      const game = find(handle);
      game.join(person, name);
      audience.show(visitor, game);
      return null;
    },
    leave: ({ game }) => changingRoster(game, (found) => found.leave(person)),
    start: ({ game }) =>
      changingRoster(game, (found) => {
        refuseIf(!visitor.mayStart(found) && word('table.refusal.hostStarts'), 'not-allowed');
        found.start();
      }),
    move: ({ game, line, once }) => playing(game, (found) => found.move(person, line, once)),
    playAgain({ game: handle }) {
      const game = table.playAgain(find(handle), person);
      audience.show(visitor, game);
      return { game: game.record.handle };
    },
    asset({ game, name, from = 0, length = Infinity }) {
      const bytes = visitor.knownAssets.has(assetKey(name)) ? find(game).world.assets.get(assetKey(name)) : undefined;
      if (!bytes) throw new TableRefusal(word('table.refusal.noSuchAsset', { name: quoted(name) }));
      return { base64: Buffer.from(bytes.subarray(from, from + length)).toString('base64'), size: bytes.length };
    },
    inspect({ game: handle, seat, filter = '' }) {
      const game = find(handle);
      if (visitor.game !== game) audience.show(visitor, game);
      visitor.inspecting = seat === null ? undefined : { seat, filter };
      audience.tellGame(visitor, game);
      return null;
    },
    change: ({ game, seat, change, once }) => playing(game, (found) => found.change(person, seat, change, once)),
    ticket({ game: handle, seat }) {
      const game = find(handle);
      const { key } = table.teams.find(({ id }) => id === game.record.team)!;
      return { key, ticket: table.ticketFor(game, seat) };
    },
    create(wish) {
      const game = table.create(wish);
      audience.rosterChanged(game);
      audience.refreshLobbies();
      return { game: game.record.handle };
    },
    unseat: ({ game, seat }) => changingRoster(game, (found) => found.leave(found.seats[seat]?.person ?? '')),
    close: ({ game }) => changingRoster(game, (found) => found.close()),
    report: ({ game }) => find(game).report(),
    script({ game, withFiles, from }) {
      const { play } = find(game);
      if (!play) throw new TableRefusal(word('table.refusal.notStarted'));
      const script = { ...play.script, inputs: play.inputs.slice(from) };
      return { script, files: withFiles ? [...play.playable.loaded.files.values()] : null };
    },
  };
}
