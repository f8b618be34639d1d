import { expect, test } from 'vitest';
import { sampleTexts, textsOf } from '../../support/worlds.ts';
import { hostTable, RACE, refusal, settled } from '../support/table.ts';

const FACES = [...'abcdefghijkl'].map((letter) => `face_${letter}`);

/** Every card is unique, and its name, text and picture all hold its id. Hands of two are dealt in order, from a. */
function cardWorld({ hand = 'owner', modes = ['competitive'], secretOwner = 'player' } = {}) {
  return {
    ...textsOf({
      game: {
        title: 'Cards',
        flags: [{ id: 'done', scope: 'player' }],
        cards: { modes, turn: { moves: 1, draw: 'full', drawAt: 'end' } },
      },
      rooms: [
        { id: 'first', notes: 'AUTHORS NOTE', tile: { column: 0, row: 0 }, exits: { next: 'second' } },
        { id: 'second', tile: { column: 1, row: 0 } },
      ],
      zones: [
        { id: 'hand', limit: 2, seenBy: hand },
        { id: 'secret', owner: secretOwner, seenBy: 'owner' },
      ],
      cards: FACES.map((id) => ({
        id,
        name: `The ${id}`,
        description: `About ${id}`,
        text: `Now ${id} is played`,
        image: `${id}.svg`,
        playTo: 'secret',
      })),
      decks: [{ id: 'deck', shuffle: false, cards: FACES }],
      endings: [{ id: 'done', victory: true, scope: 'player', endScope: 'players', when: [{ flag: 'done' }] }],
      actions: [{ id: 'finish', phrases: ['finish'], effects: [{ setFlag: 'done' }] }],
    }),
    ...Object.fromEntries(FACES.map((id) => [`assets/${id}.svg`, `<svg id="${id}"/>`])),
  };
}

/** The letters of the cards that any frame has named. */
function facesSeenBy({ frames }) {
  const all = frames.join();
  return FACES.flatMap((id) => (all.includes(id) ? id.at(-1) : [])).join('');
}

/** ada holds a and b, and bo c and d. She plays a face down and draws e; he discards c and draws f. */
async function playRound(texts) {
  const table = await hostTable(texts);
  const { game, players } = await table.started(['ada', 'bo'], { observers: true });
  const [ada, bo] = players;
  const [observer, coach] = [await table.open(game), await table.coach(game)];
  await coach.ask('inspect', { game, seat: 0 });
  for (const line of ['hand', 'examine face_b', 'play face_a']) await ada.move(game, line);
  for (const line of ['table', 'discard face_c']) await bo.move(game, line);
  await settled(ada, observer, coach);
  return { table, game, ada, bo, observer, coach };
}

test('no frame names a card that is hidden from its reader, live or on coming back', async () => {
  const { table, game, ada, bo, observer, coach } = await playRound(cardWorld());
  expect([ada, bo, observer, coach].map(facesSeenBy)).toEqual(['abce', 'cdf', 'c', 'abcdefghijkl']);
  expect(facesSeenBy(await table.open(game, bo.person))).toBe('cdf');
  expect(facesSeenBy(await table.open(game))).toBe('c');
});

test('the same round with open hands names them to all', async () => {
  const { ada, bo, observer } = await playRound(cardWorld({ hand: 'everyone' }));
  expect([ada, bo, observer].map(facesSeenBy)).toEqual(['abcdef', 'abcdef', 'abcdef']);
});

test("a hidden card's picture is refused just as one that is not there", async () => {
  const { game, ada, bo, observer } = await playRound(cardWorld());
  const { base64 } = await ada.ask('asset', { game, name: 'face_b.svg' });
  expect(atob(base64)).toBe('<svg id="face_b"/>');
  expect(await ada.ask('asset', { game, name: 'face_b.svg', from: 1, length: 3 })).toEqual({
    base64: btoa('svg'),
    size: 18,
  });
  await bo.move(game, '{"image":"face_b.svg"}');
  for (const page of [bo, observer])
    for (const name of ['face_b.svg', 'face_z.svg', '../cards.yaml', 'cards.yaml'])
      expect(await page.send('asset', { game, name })).toMatchObject(refusal('refused', 'There is no picture'));
});

test.each([
  ['one player', ['ada'], {}],
  ['an ensemble', ['ada', 'bo'], { modes: ['ensemble'], secretOwner: 'workspace' }],
])('what only the owner sees is hidden from an observer of %s too', async (_, names, options) => {
  const table = await hostTable(cardWorld(options));
  const { game, players } = await table.started(names, { observers: true });
  const observer = await table.open(game);
  for (const line of ['hand', 'table', 'play face_a']) await players[0].move(game, line);
  await settled(observer);
  expect(observer.news.play.turns).toBe(1);
  expect(facesSeenBy(observer)).toBe('');
});

test('an observer of cards hears of pawns and of cards face down, and not of comings and goings', async () => {
  const { game, ada, observer } = await playRound(cardWorld());
  await ada.move(game, 'go next');
  await settled(observer);
  expect(observer.story).toContain('ada plays a card.');
  expect(observer.story).toMatch(/ada moves to /);
  expect(observer.story).not.toMatch(/leaves|arrives/);
});

test('a finished player learns no card by watching', async () => {
  const { game, ada, bo } = await playRound(cardWorld());
  await ada.move(game, 'finish');
  await bo.move(game, 'play face_d');
  await settled(ada);
  expect(ada.news.game.players).toMatchObject([{ outcome: 'won' }, { outcome: null }]);
  expect(ada.story).toContain('bo plays a card.');
  expect(facesSeenBy(ada)).toBe('abce');
});

test("a game master's change names no card to the players, even from inside another rule", async () => {
  const { game, ada, observer, coach } = await playRound(cardWorld());
  const stack = { stack: 'deck', top: ['face_k'] };
  for (const change of [stack, { if: [{ hasCard: 'face_l' }], then: [stack] }])
    await coach.ask('change', { game, seat: 0, change, once: Object.keys(change)[0] });
  await settled(ada, observer);
  for (const page of [ada, observer]) expect(page.story.match(/The game master makes a change/g)).toHaveLength(2);
  expect([ada, observer].map(facesSeenBy)).toEqual(['abce', 'c']);
  expect(coach.story).toContain('The face_k');
});

test("no guest gets the seed, the world's source or its notes, all of which the host can have", async () => {
  const table = await hostTable();
  const { game, players } = await table.started(['ada', 'bo'], { observers: true });
  const observer = await table.open(game);
  for (const line of ['help', 'save', 'look', 'north', 'north']) await players[0].move(game, line);
  const { script } = await table.host.ask('script', { game, withFiles: true });
  await settled(players[1], observer);
  for (const secret of [
    `${script.seed}`,
    '"seed"',
    'AUTHORS NOTE',
    'UNSEEN ROOM',
    'rooms.yaml',
    'Green Gem',
    'inRoom',
  ]) {
    expect(table.host.frames.join()).toContain(secret);
    for (const page of [...players, observer]) expect(page.frames.join()).not.toContain(secret);
  }
});

test("an observer follows everyone's story and can't act; without leave to watch, a guest gets no story", async () => {
  const table = await hostTable(RACE);
  const open = await table.started(['ada', 'bo'], { observers: true });
  const shut = await table.started();
  const [observer, outsider] = [await table.open(open.game), await table.open(shut.game)];
  const framesBefore = outsider.frames.length;
  for (const { game, players } of [open, shut]) await players[0].move(game, 'north');
  await settled(observer, outsider, open.players[1]);
  expect(observer.passages.at(-1)).toMatchObject({ seat: 0, command: 'north', events: [{ id: 'yard' }] });
  expect(open.players[1].passages.at(-1)).toMatchObject({ command: '', events: [{ text: 'ada leaves.' }] });
  expect(outsider.news).toMatchObject({ play: null, passages: [] });
  expect(outsider.frames).toHaveLength(framesBefore);

  const { game } = open;
  for (const [name, input] of [
    ['move', { game, line: 'ada: south', once: 'a' }],
    ['change', { game, seat: 0, change: { moveTo: 'gate' }, once: 'a' }],
    ['playAgain', { game }],
  ])
    expect(await observer.send(name, input)).toMatchObject(refusal('not-allowed'));
  expect(table.server.table.games.get(game).play.inputs).toHaveLength(1);
});

test("a player can't speak for another, and nobody else hears a line that takes no turn", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const framesBefore = bo.frames.length;
  for (const line of ['bo: north', 'xyzzy', 'undo', 'restart']) await ada.move(game, line);
  await settled(bo);
  expect(ada.news.play.turns).toBe(0);
  expect(bo.frames).toHaveLength(framesBefore);
});

test('those who look on see the fighters of each room, a fight first, and a player only their own', async () => {
  const table = await hostTable(sampleTexts('goblin-maze'));
  const { game, players } = await table.started(['ada', 'bo'], { observers: true });
  const [ada, bo] = players;
  const [observer, coach] = [await table.open(game), await table.coach(game)];
  await coach.ask('open', { game });
  await bo.move(game, 'north');
  await settled(ada, observer, coach);
  const { monsters } = bo.news.play.own.scene.combat.fight;
  for (const { news } of [observer, coach])
    expect(news.play.watched.map(({ combat }) => [combat.me.name, combat.fight?.monsters])).toEqual([
      ['bo', monsters],
      ['ada', undefined],
    ]);
  expect(ada.frames.join()).not.toContain(monsters[0].key);
});

test('help offers nothing that a table refuses', async () => {
  const { game, players } = await (await hostTable()).started();
  await players[0].move(game, 'help');
  expect(players[0].story).toContain('The game: quests\n');
});
