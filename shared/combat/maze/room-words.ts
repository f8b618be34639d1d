import type { Dice } from './dice.ts';

export interface RoomWords {
  name: string;
  description: string;
}

const PLACES = Object.entries({
  Cellar: 'Barrel hoops lie where the barrels rotted out of them.',
  Gallery: 'Empty niches run down both walls, each the size of a person.',
  Vault: 'Ribs of stone meet somewhere above the reach of your light.',
  Cistern: 'A narrow ledge runs round a tank of black water.',
  Chapel: 'Six benches face a wall from which something has been chiselled.',
  Forge: 'The anvil is still here, because nobody could steal it.',
  Library: 'The shelves hold nothing but the clasps of books.',
  Crypt: 'The stone lids are all in place. You count them twice.',
  Guardroom: 'A game of dice lies on the table, one throw from its end.',
  Pantry: 'Hooks hang from the beams, in order of size.',
  Stair: 'Twelve steps go down, and twelve go straight up again.',
  Cavern: 'The builders gave up here, and let the rock do as it liked.',
  Workshop: 'The outline of every missing tool is painted on the wall.',
  Dormitory: 'The bunks are too short for anyone you would care to meet.',
  Rotunda: 'The wall curves round, and hands you back your own footsteps.',
  Armoury: 'The racks have been picked as clean as a fish.',
  Bathhouse: 'A tiled whale smiles up from the bottom of a dry pool.',
  Court: 'A stone tree stands in the middle, with one stone apple.',
  Kitchen: 'The hearth could roast an ox, and the ox is still on the spit.',
  Well: 'A rope goes down a round shaft. It is pulled tight.',
});

const MOODS = Object.entries({
  Dripping: 'Water ticks from the roof like a slow clock.',
  Mossy: 'Moss has upholstered everything.',
  Scorched: 'Soot fans out across the floor from one clean spot.',
  Whispering: 'A draught keeps starting to say something.',
  Frozen: 'Frost furs the stones, and your breath hangs about.',
  Crooked: 'No two corners agree on which way is down.',
  Painted: 'Red hunters chase a red deer all round the ceiling.',
  Sunken: 'The floor has sagged into a shallow bowl.',
  Dusty: 'The dust is ankle deep, and there are tracks in it.',
  Glittering: 'Specks of mica wink wherever you look.',
  Silent: 'It is so quiet that you can hear yourself blink.',
  Tangled: 'Pale roots have let themselves in through the roof.',
  Rusty: 'The air tastes of old nails.',
  Smoky: 'Somebody put a fire out here, not long ago.',
  Broken: 'A crack as wide as your hand runs from wall to wall.',
  Webbed: 'Cobwebs stroke your face as you pass.',
  Humming: 'A low note comes up through the soles of your boots.',
  Chalked: 'Someone has counted days on the wall, and run out of wall.',
  Green: 'Toadstools give off a light like pond water.',
  Warm: 'The stones are warm, as if something large had been lying here.',
});

/** No two names are the same, and no place or mood comes again before all have been used. */
export function roomWords(count: number, dice: Dice): RoomWords[] {
  const [places, moods] = [dice.shuffled(PLACES), dice.shuffled(MOODS)];
  return dice.shuffled(
    Array.from({ length: count }, (_, i) => {
      const lap = Math.floor(i / places.length);
      const [place, sight] = places[i % places.length]!;
      const [mood, air] = moods[((i % places.length) + lap) % moods.length]!;
      const repeat = Math.floor(lap / moods.length);
      return { name: `${mood} ${place}${repeat ? ` ${repeat + 1}` : ''}`, description: `${sight} ${air}` };
    }),
  );
}
