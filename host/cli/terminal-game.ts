import { clearLine, createInterface, cursorTo } from 'node:readline';
import type { Exchange, Game } from '../../shared/engine/game.ts';
import type { GameEvent } from '../../shared/engine/machine/events.ts';
import { renderEvents } from '../../shared/engine/text/transcript.ts';
import type { Styled } from '../../shared/format/composing.ts';
import { stretchesOf } from '../../shared/format/composing.ts';
import { word } from '../../shared/messages/word.ts';
import { surroundingsOf } from '../../shared/seats/surroundings.ts';
import { HOST_PARTS } from '../parts.ts';
import { startClock } from './game-clock.ts';
import { colours, plain, print } from './output.ts';
import { pipedLines } from './piped-lines.ts';

const WIDEST = 100;

/** A terminal would break lines in the middle of words. */
function wrapped(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(20, Math.min(WIDEST, process.stdout.columns || WIDEST) - 1);
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) +`, 'gu'), '$1\n');
}

/** The stretches of an event's text that have emphasis. */
function styledIn(event: GameEvent): Styled[] {
  if (event.type === 'room' || event.type === 'quest') return [{ text: event.description, emphasis: event.emphasis }];
  if (event.type === 'choices') return event.choices.map(({ prompt: text, emphasis }) => ({ text, emphasis }));
  return event.type === 'finale' ? event.sections : event.type === 'story' ? [event] : [];
}

function withEmphasis(text: string, event: GameEvent): string {
  return styledIn(event).reduce((whole, part) => {
    if (!part.emphasis) return whole;
    const stretches = stretchesOf(part).map(({ text: words, italic, bold }) => {
      const slanted = italic ? colours.italic(plain(words)) : plain(words);
      return bold ? colours.bold(slanted) : slanted;
    });
    return whole.replace(plain(part.text), () => stretches.join(''));
  }, text);
}

function coloured(raw: string, event: GameEvent): string {
  const text = wrapped(withEmphasis(plain(raw), event));
  switch (event.type) {
    case 'room': {
      const exits = wrapped(plain(word('room.exits', { exits: event.exits })));
      return text.replace(/^.*/, colours.bold).replace(exits, colours.dim);
    }
    case 'quest':
      return text.replace(/^.*/, colours.cyan);
    case 'choices':
      return text.replace(/^\d+\./gm, colours.cyan);
    case 'story':
      return event.speaker ? text.replace(/^[^:]*:/, colours.bold) : text;
    case 'finale':
      return text.replace(/^═+\n.*\n═+$/gm, (banner) => colours.bold(colours.yellow(banner)));
    case 'part':
      return HOST_PARTS[event.part].colour?.(text, event) ?? text;
    case 'error':
      return colours.red(text);
    default:
      return text;
  }
}

function show(game: Game, { events, seat }: Pick<Exchange, 'events' | 'seat'>): void {
  const text = renderEvents(events, game, seat, coloured);
  if (text) print(`${text}\n`);
  if (!process.stdout.isTTY) return;
  for (const { name } of game.machine.world.parts) {
    const more = HOST_PARTS[name].afterLine?.(game.machine, events);
    if (more) print(`${more}\n`);
  }
}

function prompt({ players }: Game, seat: number): string {
  return colours.green(players.length > 1 ? `${plain(players[seat]!)}> ` : '> ');
}

/** Plays standard input's lines until they or the game end. `shown` prints each command and what came of it. */
export async function playPiped(game: Game, shown: boolean): Promise<void> {
  if (shown) show(game, { events: game.opening, seat: -1 });
  if (game.isOver) return;
  for await (const line of pipedLines(process.stdin)) {
    if (line.trim() === '') continue;
    const exchange = game.play(line);
    if (shown) {
      print(prompt(game, exchange.seat) + plain(exchange.command));
      show(game, exchange);
    }
    if (exchange.quit || game.isOver) return;
  }
}

/** Goes on after an ending, for `undo` and `restart`, until the player quits. */
export async function playInteractively(game: Game): Promise<void> {
  const hint = (text: string): void => print(colours.dim(`${wrapped(plain(text))}\n`));
  const [, player] = game.players;
  hint(player ? word('terminal.welcomeAll', { player }) : word('terminal.welcome'));
  show(game, { events: game.opening, seat: -1 });
  const terminal = createInterface({ input: process.stdin, output: process.stdout, historySize: 500 });
  const ask = (): void => {
    if (game.isOver) hint(word('terminal.over', { alone: game.players.length === 1 }));
    else {
      for (const { name } of game.machine.world.parts) {
        const text = HOST_PARTS[name].beforePrompt?.(surroundingsOf(game.machine, game.defaultSeat, true));
        if (text) print(colours.cyan(wrapped(plain(text))));
      }
    }
    terminal.setPrompt(prompt(game, game.defaultSeat));
    terminal.prompt(true);
  };
  const onMinute = (exchange: Exchange): void => {
    if (exchange.events.length === 0) return;
    cursorTo(process.stdout, 0);
    clearLine(process.stdout, 0);
    show(game, exchange);
    ask();
  };
  let stopClock = startClock(game, onMinute);
  ask();
  try {
    for await (const line of terminal) {
      const exchange = game.play(line);
      show(game, exchange);
      if (exchange.quit) return terminal.close();
      if (exchange.replaced) {
        stopClock();
        stopClock = startClock(game, onMinute);
      }
      ask();
    }
  } finally {
    stopClock();
  }
  // Ctrl+C and Ctrl+D leave the cursor after the prompt.
  print('');
}
