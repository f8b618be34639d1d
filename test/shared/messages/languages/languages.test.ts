import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { renderEvents } from '../../../../shared/engine/text/transcript.ts';
import { allStockMessages, messageFault } from '../../../../shared/load/read/check-message.ts';
import { languageOf, stockMessagesIn } from '../../../../shared/messages/language.ts';
import { lineInWords } from '../../../../shared/rules/grammar/id-lines.ts';
import { slotsIn, typedMessages } from '../../../../shared/rules/grammar/translated-verbs.ts';
import { lineByIds, surroundingsOf } from '../../../../shared/seats/surroundings.ts';
import { TAGS, worldIn } from './worlds.ts';

const UNREAD = /^(parser\.(tryHelp|tryNoun|understoodSoFar|actionNotHere)|thing\.notHere|go\.unknownWay)$/;

function isRead(game, line) {
  return !game.play(line).events.some(({ message }) => UNREAD.test(message?.id));
}

function buttonsOf(game) {
  const scene = surroundingsOf(game.machine, 0, true);
  const lines = [...scene.exits, ...scene.commands, ...scene.things.flatMap(({ commands }) => commands)];
  return {
    scene,
    lines,
    prompts: [scene, ...scene.things].flatMap(({ prompts }) => prompts.map(({ label }) => label)),
  };
}

/** What a line of a transcript shows: `> ` is typed, and `? ` asks for the buttons or for how a kept line reads. */
function replyTo(game, world, line) {
  if (line === '? buttons') return [...buttonsOf(game).lines, ...buttonsOf(game).prompts].join(' | ');
  return line[0] === '?' ? lineInWords(world, line.slice(2)) : renderEvents(game.play(line.slice(2)).events, game);
}

describe.each(TAGS)('%s', (tag) => {
  const messages = stockMessagesIn(tag);
  const language = languageOf({ language: tag });

  test('has every stock message, no other, and none with a fault', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(allStockMessages()).sort());
    expect(Object.entries(messages).flatMap(([id, text]) => messageFault(id, text) ?? [])).toEqual([]);
  });

  test('has each verb with every set of slots that English has', () => {
    const setsIn = (lines) => [...new Set(lines.split(';').map(slotsIn))].sort();
    for (const [id, english] of Object.entries(typedMessages()))
      expect(setsIn(messages[id]), id).toEqual(setsIn(english));
  });

  test('understands the commands that help names', () => {
    const world = worldIn(tag, 'house');
    const [sword, guard] = [world.items[0].name, world.npcs[0].name];
    const filled = (usage) =>
      usage
        .replace(/ ?[(（].*/, '')
        .replace(/SORTIE.*|SALIDA.*|〈出口〉/, language.choices('word.north')[0])
        .replace(/OBJETO?|〈物〉/g, sword)
        .replace(/NOM(BRE)?|〈人〉/, guard);
    const listed = (text) => text.split(/[:：]/)[1].split(/[,、]/);
    const others = new Game(world).play('help').events[0].message.args.lines.find(({ id }) => id === 'help.others');
    const lines = [
      ...Object.keys(messages).flatMap((id) => (id.startsWith('usage.') ? filled(language.word(id)) : [])),
      ...['help.game', 'help.state'].flatMap((id) => listed(language.word(id))),
      ...others.args.verbs,
    ];
    expect(lines.length).toBeGreaterThan(60);
    expect(lines.filter((line) => !isRead(new Game(world), line.trim()))).toEqual([]);
  });

  test.each(['house', 'arena'])('in the %s, typing what a button says does what the button does', (name) => {
    const world = worldIn(tag, name);
    for (const before of ['look', 'take all']) {
      const after = (...lines) => {
        const game = new Game(world, { seed: 1 });
        for (const line of [before, ...lines]) game.play(line);
        return game;
      };
      const { scene, lines } = buttonsOf(after());
      for (const line of lines) {
        const [typed, tapped] = [line, lineByIds(scene, line)].map((each) => after(each).inputsFrom(0));
        expect(typed, line).toEqual(tapped);
      }
    }
  });

  // The lines are taken from the transcript itself. `vitest --update` writes the replies anew.
  test.each(['house', 'arena', 'table'])('the %s plays as its transcript says, and replays', async (name) => {
    const path = `transcripts/${tag}-${name}.txt`;
    const lines = readFileSync(new URL(path, import.meta.url), 'utf8').match(/^[>?] .*/gm);
    const world = worldIn(tag, name);
    const game = new Game(world, { seed: 1 });
    const transcript = lines.map((line) => `${line}\n${replyTo(game, world, line)}\n`).join('\n');
    await expect(transcript).toMatchFileSnapshot(path);
    expect(new Game(world).restore(game.saved())).toBeUndefined();
  });
});
