import { realpath } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { MODES, type Mode } from '../../../shared/format/variant.ts';
import { modeOf } from '../../../shared/format/world/workspaces.ts';
import { languageOf } from '../../../shared/messages/language.ts';
import { setScreenLanguage } from '../../../shared/messages/word.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import { messageOf } from '../../failures.ts';
import { userDataFolder } from '../../installation.ts';
import type { HostedGame } from '../../table/hosted-game.ts';
import type { Table } from '../../table/table.ts';
import { closeOnSignal } from '../close-on-signal.ts';
import { inLanguage, type LanguageOption, languageOption } from '../language-option.ts';
import { wholeNumber } from '../options.ts';
import { type JsonOption, plain, print, printJson, warn } from '../output.ts';
import { withWorld } from '../world-argument.ts';

interface ServeOptions extends JsonOption, LanguageOption {
  port?: number;
  host?: string;
  name?: string;
  mode?: Mode;
  observers?: boolean;
}

/** A game of the first team that waits for players. One that was left waiting serves again, if it is what is asked for. */
function openGame(table: Table, { name, mode = modeOf(table.world), observers = false }: ServeOptions): HostedGame {
  const team = table.teams[0]?.id;
  const title = name?.trim().slice(0, TABLE_LIMITS.titleLength);
  const waiting = [...table.games.values()].filter(
    ({ status, record }) => status === 'waiting' && record.team === team && !record.after,
  );
  const same = waiting.findLast(
    ({ record }) => record.mode === mode && record.observers === observers && record.name === (title || record.name),
  );
  return same ?? table.create({ name: title || `Game ${table.games.size + 1}`, team, mode, observers });
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description("host a shared table for players' browsers")
    .argument('<WORLD>')
    .option('--port <N>', 'the port to serve on (default: the last one, or a free one)', wholeNumber(0, 65535))
    .option('--host <ADDRESS>', 'the address to listen on; 0.0.0.0 for every network (default: this computer only)')
    .option('--name <NAME>', 'the name of the game that is open at the start')
    .addOption(new Option('--mode <MODE>', 'how that game is played, where the world allows').choices(MODES))
    .option('--observers', 'let people with no seat watch that game')
    .addOption(languageOption("the table's language"))
    .action((typed: string, options: ServeOptions) =>
      withWorld(typed, options, async (argument) => {
        const { game: settings } = inLanguage(await argument.playable(), options.language).world;
        setScreenLanguage(languageOf(settings));
        // Loaded here, so that the other commands start without the server and SQLite.
        const { startTableServer } = await import('../../table/server.ts');
        const server = await startTableServer({
          source: await realpath(argument.path),
          files: (await argument.snapshot()).files,
          dataFolder: userDataFolder(),
          language: settings.translated && settings.language,
          host: options.host || undefined,
          port: options.port,
          onFault: (error) => warn(messageOf(error)),
        });
        const { table, reach } = server;
        let game: HostedGame;
        try {
          game = openGame(table, options);
        } catch (error) {
          await server.close();
          throw error;
        }
        closeOnSignal(server);

        const { handle, name } = game.record;
        const team = table.teams.find(({ id }) => id === game.record.team)!;
        const links = {
          link: server.link(team.key, handle),
          coachLink: server.link(team.coachKey),
          hostLink: server.link(table.hostKey),
        };
        const earlier = [...table.games.values()].filter(({ status }) => status === 'running').length;
        if (!reach.isLoopback) warn(reach.words);
        if (server.lostPort)
          warn(
            `Port ${server.lostPort}, which this table had last time, is in use. Earlier links and seats need that port.`,
          );
        if (options.json) return printJson({ ...links, handle, origins: reach.origins, reach: reach.words });
        print(
          [
            `${plain(table.title)}: "${plain(name)}" is open, with the handle ${handle}.`,
            `  For players: ${links.link}`,
            `  For a coach: ${links.coachLink}`,
            `  For you:     ${links.hostLink}`,
            ...(earlier
              ? [`${earlier === 1 ? '1 earlier game goes' : `${earlier} earlier games go`} on, at the same links.`]
              : []),
            "Your link starts games and makes more. To play, open the players' link too.",
            ...(reach.origins.length > 1 ? [`The table also answers at ${reach.origins.slice(1).join(' and ')}.`] : []),
            ...(reach.isLoopback ? [`${reach.words} To let others in, add --host 0.0.0.0.`] : []),
            'Ctrl+C stops the server. Games are kept, and go on when it is started again.',
          ].join('\n'),
        );
      }),
    );
}
