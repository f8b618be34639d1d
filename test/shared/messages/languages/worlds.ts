import { ARENA_WORLD } from '../../../support/arena-world.ts';
import { load, playable } from '../../../support/worlds.ts';
import { cardWorld } from '../../cards/card-game.ts';

export const TAGS = ['fr', 'es', 'ja'];

/** In French, Spanish and Japanese. An article comes before a `+`. */
const WORDS = {
  hall: ['Le vestibule', 'El vestíbulo', '玄関'],
  yard: ['La cour', 'El patio', '中庭'],
  cellar: ['La cave', 'El sótano', '地下室'],
  sword: ['une+épée', 'una+espada', '剣'],
  axe: ['une+hache', 'un+hacha', '斧'],
  gold_key: ['une+clé d’or', 'una+llave de oro', '金の鍵'],
  iron_key: ['une+clé de fer', 'una+llave de hierro', '鉄の鍵'],
  gloves: ['des+gants', 'unos+guantes', '手袋'],
  candle: ['une+bougie', 'una+vela', 'ろうそく'],
  chest: ['un+coffre', 'un+baúl', '箱'],
  coin: ['un+écu', 'una+moneda', 'コイン'],
  door: ['une+porte', 'una+puerta', '扉'],
  guard: ['un+garde', 'un+guardia', '番人'],
  ann: ['Anne', 'Ana', 'アン'],
  storm: ['l’orage', 'la tormenta', '嵐'],
  rain: ['« Il va pleuvoir. »', '«Va a llover.»', '「雨になるな」'],
  well: ['Eh bien ?', '¿Y bien?', '何か？'],
  where: ['Où étiez-vous ?', '¿Dónde estabas?', 'どこにいましたか？'],
  bye: ['Au revoir.', 'Adiós.', 'さようなら。'],
  done: ['Clic.', 'Clic.', 'カチッ。'],
  dial: ['composer <any number>', 'marcar <any number>', '<any number>を入力する'],
  rub: ['frotter <any thing>', 'frota <any thing>', '<any thing>を磨く'],
  mail: ['une+cotte de mailles', 'una+cota de malla', '鎖かたびら'],
  potion: ['une+potion', 'una+poción', '薬'],
  fire: ['Éclair', 'Relámpago', '稲妻'],
  goblin: ['Gobelin', 'Trasgo', 'ゴブリン'],
  troll: ['Troll', 'Trol', 'トロル'],
  ace: ['Étoile', 'Dragón', '星'],
  bee: ['Abeille', 'Abeja', '蜂'],
  cat: ['Chat', 'Gato', '猫'],
  main: ['Pioche', 'Mazo', '山'],
  hand: ['Main', 'Mano', '手札'],
};

function wordsIn(language) {
  const word = (id) => WORDS[id][TAGS.indexOf(language)];
  const named = (entry) => {
    const [name, article] = word(entry.id).split('+').reverse();
    return { ...entry, name, ...(article && { article, plural: article.endsWith('s') }) };
  };
  return { word, named };
}

function house(language) {
  const { word, named } = wordsIn(language);
  const items = [
    ...['sword', 'axe', 'gold_key', 'iron_key'].map((id) => ({ id })),
    { id: 'gloves', wearable: true },
    { id: 'candle', type: 'switchable' },
    { id: 'chest', type: 'container', key: 'gold_key', locked: true, contains: ['coin'] },
  ];
  return {
    game: { format: 2, language },
    rooms: [
      {
        id: 'hall',
        items: items.map(({ id }) => id),
        npcs: ['guard'],
        exits: { northeast: 'yard', west: { to: 'yard', door: 'door' }, down: 'cellar' },
      },
      { id: 'yard', npcs: ['ann'], exits: { southwest: 'hall', east: { to: 'hall', door: 'door' } } },
      { id: 'cellar', exits: { up: 'hall' } },
    ].map(named),
    items: [...items, { id: 'coin' }, { id: 'door', openable: true, scenery: true }].map(named),
    npcs: [
      {
        id: 'guard',
        topics: [{ id: 'storm', prompt: word('storm'), text: word('rain') }],
        moves: [{ when: [{ flag: 'dialled' }], follow: true }],
      },
      { id: 'ann', scene: 'ann' },
    ].map(named),
    actions: [
      {
        id: 'dial',
        phrases: [word('dial')],
        when: [{ test: '$number = 17' }],
        text: word('done'),
        effects: [{ setFlag: 'dialled' }],
      },
      { id: 'rub', phrases: [word('rub')], text: word('done') },
    ],
    scenes: [
      {
        id: 'ann',
        lines: [{ speaker: 'ann', text: word('well') }],
        choices: [
          { id: 'where', prompt: word('where'), lines: word('cellar') },
          { id: 'bye', prompt: word('bye'), end: true },
        ],
      },
    ],
  };
}

function arena(language) {
  const { named } = wordsIn(language);
  const { game, rooms, items, abilities, monsters, encounters } = ARENA_WORLD;
  return {
    game: { ...game, format: 2, language },
    rooms: rooms.map((room, i) => ({ ...room, name: named({ id: ['hall', 'yard', 'cellar'][i] }).name })),
    items: items.map(named),
    abilities: abilities.map(named),
    monsters: monsters.map(named),
    encounters,
  };
}

function table(language) {
  const { named } = wordsIn(language);
  const world = cardWorld({ game: { format: 2, language }, rules: { turn: { moves: 3 } } });
  const rooms = world.rooms.map((room, i) => ({ ...room, name: named({ id: ['hall', 'yard', 'cellar'][i] }).name }));
  const [cards, decks, zones] = [world.cards, world.decks, world.zones].map((list) => list.map(named));
  return { ...world, rooms, cards, decks, zones };
}

const known = new Map();

export function worldIn(language, name) {
  const key = `${language} ${name}`;
  if (!known.has(key)) known.set(key, playable(load({ house, arena, table }[name](language))));
  return known.get(key);
}
