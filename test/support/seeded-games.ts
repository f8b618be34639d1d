// Worlds and lines that depend on a seed alone. `released-games.json` was recorded from them, so they must never change.

import { createHash } from 'node:crypto';
import { GameStartError } from '../../shared/engine/game.ts';
import { TranscribedGame } from '../../shared/engine/transcribed-game.ts';

function dice(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * count);
  };
  const pick = (list) => list[below(list.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, i) => make(i));
  const maybe = (makers) =>
    Object.fromEntries(Object.entries(makers).flatMap(([key, make]) => (below(2) ? [[key, make()]] : [])));
  for (let i = 0; i < 5; i++) below(2);
  return { below, pick, some, maybe };
}

const ROOMS = ['hall', 'yard', 'cave'];
const LOOSE = ['gem', 'lamp', 'coin', 'note'];

/** A small world with every kind of condition, effect and text that format 1 has outside its optional parts. */
export function seededWorld(seed) {
  const { below, pick, some, maybe } = dice(seed);
  const [room, loose] = [() => pick(ROOMS), () => pick(LOOSE)];
  const [flag, counter, quest] = [
    ['red', 'blue', 'own'],
    ['oil', 'luck'],
    ['q0', 'q1'],
  ].map((ids) => () => pick(ids));
  const condition = (depth, mayAskReach) =>
    pick([
      () => ({ flag: flag() }),
      () => ({ notFlag: flag() }),
      () => ({ notFlag: flag() }),
      () => ({ hasItem: loose() }),
      () => ({ itemIn: loose(), ...(below(2) ? { room: room() } : { container: 'box' }) }),
      () => ({ itemOn: 'lamp' }),
      () => ({ npcIn: 'monk', ...maybe({ room }) }),
      () => ({ [pick(['inRoom', 'visited', 'entered'])]: room() }),
      () => ({ quest: quest(), is: pick(['inactive', 'active', 'completed', 'failed']) }),
      () => ({
        counter: pick(['oil', 'luck', 'turns', 'seat', 'playersLeft']),
        [pick(['atLeast', 'atMost', 'equals'])]: below(5),
      }),
      () => ({ isActor: below(2) === 0 }),
      () => (mayAskReach ? { inReach: loose() } : { visited: room() }),
      ...(depth < 2 ? ['all', 'any', 'not', 'everyone', 'anyone'] : []).map((key) => () => ({
        [key]: some(2, () => condition(depth + 1, mayAskReach)),
      })),
    ])();
  const when = () => [condition(0, true), ...some(below(2), () => condition(0, true))];
  const gate = () => [condition(0, false)];
  const line = () => pick([`Text ${below(99)}.`, '{player} has {counter:oil} and {counter:luck}.']);
  const text = () => (below(4) ? line() : [{ when: when(), text: line() }, ...some(1, () => ({ text: line() }))]);
  const outcome = () => pick(['won', 'lost', 'ended']);
  const scopes = () => maybe({ endScope: () => pick(['game', 'players']), othersOutcome: outcome });
  const effect = (depth) =>
    below(60) === 0
      ? { type: pick(['win-game', 'lose-game', 'end-game']), ...maybe({ ending: () => 'named' }), ...scopes() }
      : pick([
          () => ({ [pick(['setFlag', 'setFlag', 'clearFlag'])]: flag() }),
          () => ({ addCounter: counter(), by: pick([1, -1, 2]) }),
          () => ({ setCounter: counter(), to: below(7) }),
          () => ({ [pick(['giveItem', 'removeItem'])]: loose() }),
          () => (below(2) ? { moveItem: pick([...LOOSE, 'box']), to: room() } : { moveItem: loose(), into: 'box' }),
          () => ({ [pick(['switchOn', 'switchOff'])]: 'lamp' }),
          () => (below(4) ? { moveNpc: 'monk', to: room() } : { removeNpc: 'monk' }),
          () => (below(2) ? { moveTo: room() } : { say: text() }),
          () => ({ say: text() }),
          () => ({ [pick(['startQuest', 'completeQuest', 'failQuest'])]: quest() }),
          ...(depth < 2 ? [() => ({ if: when() }), () => ({ chance: pick([0, 30, 50, 100]) })] : []).map(
            (head) => () => ({
              ...head(),
              then: some(2, () => effect(depth + 1)),
              else: some(1, () => effect(depth + 1)),
            }),
          ),
        ])();
  const effects = () => some(2, () => effect(0));
  const answer = () => maybe({ when, text, effects });
  const gated = () => ({ ...answer(), ...maybe({ blockedText: text }) });
  const reactions = () => some(2, () => ({ ...answer(), block: below(3) === 0 }));
  const handled = () =>
    maybe({ description: text, onTake: reactions, onDrop: reactions, onExamine: () => some(2, answer) });
  const commands = () => pick([['take'], ['wait'], ['go up'], ['go', 'read'], ['a0'], ['use', 'a1', 'talk']]);
  const switching = () => maybe({ when, blockedText: text, onText: text, offText: text, effects, offEffects: effects });
  const image = () => 'assets/picture.png';
  return {
    game: {
      players: { turnOrder: pick(['free', 'free', 'rotate']) },
      startItems: ['coin'],
      flags: [{ id: 'own', scope: 'player' }],
      counters: [
        { id: 'oil', min: 0, max: 4 },
        { id: 'luck', scope: 'player', min: 0, max: 3 },
      ],
      ...maybe({ score: counter, welcomeMessage: text }),
    },
    rooms: ROOMS.map((id, i) => ({
      id,
      ...[{ items: ['lamp', 'statue', 'note'], npcs: ['monk'] }, { items: ['box'] }, {}][i],
      exits: {
        north: room(),
        south: room(),
        up: [
          { to: room(), ...gated() },
          ...some(1, () => (below(2) ? { to: room(), ...gated() } : { blockedText: text() })),
        ],
      },
      ...maybe({
        description: text,
        dark: () => (below(3) ? gate() : true),
        onEnter: () => some(1, () => effect(2)),
        instead: () =>
          some(2, () => ({ ...answer(), ...(below(4) ? { only: commands() } : { except: commands(), when: when() }) })),
      }),
    })),
    items: [
      { id: 'gem', name: 'Red Gem', ...gated(), ...handled(), ...maybe({ image }) },
      {
        id: 'lamp',
        name: 'Red Lamp',
        type: 'switchable',
        light: true,
        ...switching(),
        ...handled(),
        ...maybe({ image }),
      },
      { id: 'coin', ...handled() },
      { id: 'note', type: 'readable', ...gated(), ...maybe({ image }) },
      { id: 'statue', ...(below(2) ? { scenery: true } : { portable: false }), ...handled() },
      { id: 'box', type: 'container', contains: ['gem'], ...maybe({ openWhen: gate }) },
    ],
    npcs: [
      {
        id: 'monk',
        dialogue: some(2, answer),
        topics: some(3, () => ({
          id: pick(['tide', 'old_days']),
          ...answer(),
          ...maybe({ prompt: () => pick(['The sea', 'Home']) }),
        })),
        accepts: some(3, () => ({ item: loose(), ...answer() })),
      },
    ],
    actions: [['sing'], ['rub <lamp>'], [pick(['sing', 'take <gem>', 'wait', 'show <coin> to <monk>'])]].map(
      (phrases, i) => ({
        id: `a${i}`,
        phrases,
        ...gated(),
      }),
    ),
    quests: ['q0', 'q1'].map((id) => ({
      id,
      stages: some(3, () => maybe({ when, objective: text, effects })),
      ...maybe({ description: text, startWhen: when, failWhen: () => [...when(), ...when()], effects }),
    })),
    triggers: some(5, (i) => ({
      id: `t${i}`,
      when: when(),
      effects: effects(),
      ...maybe({ scope: () => 'player', recurring: () => true }),
    })),
    endings: [
      ...some(2, (i) => ({
        id: `e${i}`,
        when: [...when(), ...when(), { counter: 'turns', atLeast: below(30) }],
        outcome: outcome(),
        ...maybe({ scope: () => 'player', text }),
        ...scopes(),
      })),
      { id: 'named' },
    ],
  };
}

const ALONE =
  'l,i,z,g,inv,look around,help,quests,take all,drop all,undo,save,load,xyzzy,take,go,put,give,ask,talk,wait here,go nowhere';
const WITH_NOUNS = [
  ...'take %,take %,get %,pick % up,grab %,take % from %,drop %,put % down,x %,look at %,look %,look under %,inspect %'.split(
    ',',
  ),
  ...'use %,use %,read %,use % on %,put % in %,put % into %,put %,give % to %,give % %,offer % to %,talk to %,greet %,kick %'.split(
    ',',
  ),
];
const OF_PARTS = {
  combat:
    'attack,attack,attack,attack,hit 1,defend,flee,row back,row front,stats,difficulty hard,equip %,wear %,take off %,remove %,drink %,cast,peek north,peek',
  cards:
    'play 1,play 1,play 2,play 3,discard 1,discard 2,draw,draw,end turn,pass,hand,table,board,rules,play,x tile 1,clock 3',
};

/** What a player might type now: sense and nonsense, about what the last room's text showed. */
function nextLine({ below, pick }, world, room, players) {
  const near = [...room.items, ...room.npcs].map(({ id }) => id);
  const thing = () => pick([...world.items, ...world.npcs, { id: 'it' }, { id: 'red' }, { id: pick(players) }]);
  const noun = () => (near.length && below(2) ? pick(near) : below(4) ? thing().id : String(thing().name ?? 'him'));
  const npc = pick(world.npcs.filter(({ id }) => near.includes(id)));
  const ofParts = Object.keys(OF_PARTS).flatMap((part) => (world.game[part] ? OF_PARTS[part].split(',') : []));
  const exit = () => (room.exits.length ? `${pick(['', '', 'go ', 'climb '])}${pick(room.exits)}` : 'up');
  const lines = [
    exit,
    exit,
    () => pick(ALONE.split(',')),
    ...Array(4).fill(() => pick(WITH_NOUNS)),
    () => pick(pick(world.actions)?.phrases ?? ['wait']).replace(/[<>]/g, ''),
    () => (npc ? `ask ${npc.id} about ${pick(npc.topics ?? [])?.[pick(['id', 'prompt'])] ?? 'it'}` : 'ask % about %'),
    ...Array(ofParts.length ? 8 : 0).fill(() => pick(ofParts)),
    ...Array(world.abilities.length ? 1 : 0).fill(() => `cast ${pick(world.abilities).id}`),
  ];
  return pick(lines)().replace(/%/g, noun);
}

/** All that one game showed, and its state every few lines. It starts with the `lead`, a way deep into a large world. */
export function recordGame(world, seed, length, lead = []) {
  const roll = dice(seed);
  const { min = 1, max = 3 } = world.game.players ?? {};
  const count = lead.length ? min : min + roll.below(Math.min(max, min + 2) - min + 1);
  const players = ['ada', 'bo', 'cy', 'di', 'ed', 'flo'].slice(0, count);
  let game: TranscribedGame;
  try {
    game = new TranscribedGame(world, { players, seed });
  } catch (error) {
    if (error instanceof GameStartError) return [error.message];
    throw error;
  }
  const record = [];
  const rooms = players.map(() => ({ items: [], npcs: [], exits: [] }));
  const note = (events) => {
    for (const event of events) {
      record.push(`${event.type} ${event.audience} ${event.text ?? ''} ${event.media?.image ?? ''}`);
      if (event.type === 'room') rooms[Math.log2(event.audience)] = event;
    }
  };
  const noteState = () => record.push(JSON.stringify({ ...game.report(), transcript: '' }));
  note(game.opening);
  for (const line of lead.slice(0, roll.below(lead.length))) note(game.play(line).events);
  for (let i = 0; i < length; i++) {
    const seat = roll.below(5) ? game.defaultSeat : roll.below(count);
    const line = game.isOver && roll.below(2) ? 'restart' : nextLine(roll, world, rooms[seat], players);
    record.push(`> ${players[seat]}: ${line}`);
    note(game.playAs(seat, line).events);
    if (i % 10 === 9) noteState();
  }
  return [...record, game.report().transcript];
}

export function digestOf(records) {
  return createHash('sha256').update(JSON.stringify(records)).digest('hex').slice(0, 16);
}
