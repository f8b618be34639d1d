# "monsters" are always there, and "extras" are drawn by weight. Depth, the alarm and the difficulty add more.

- id: rats
  name: Rats
  text: The floor gets up and comes toward you.
  monsters: [rat]
  extras: [rat]
  minExtras: 0
  maxExtras: 2

- id: toll
  name: The toll-keeper
  text: '"Halt," says a colander. "Who goes there, and what have they got?"'
  monsters: [goblin]
  effects: [{ addCounter: alarm }]

- id: patrol
  name: A patrol
  text: A patrol comes round the corner, arguing about whose turn it is to be in front.
  monsters: [goblin]
  extras:
    - { monster: goblin, weight: 3 }
    - { monster: slinger, weight: 2 }
    - { monster: shaman, weight: 1 }
  effects: [{ addCounter: alarm }]

- id: ambush
  name: The ambush
  text: A nightshirt on the line whispers, "Now?" A pair of drawers says, "Now."
  monsters: [goblin, slinger]
  effects: [{ addCounter: alarm }]

- id: pack
  name: The hounds
  text: The chains, it turns out, are not fixed to anything.
  monsters: [{ monster: hound, count: 2 }]

- id: widow
  name: The Widow at home
  text: A guest! She lets herself down from the ceiling, rubbing several pairs of hands.
  monsters: [spider]
  scales: false

- id: cooks
  name: The kitchen staff
  text: '"Delivery!" shouts the cook. She means you.'
  monsters: [cook, rat]
  effects: [{ addCounter: alarm }]

- id: gaol
  name: The gaoler
  text: The gaoler heaves himself off his stool. "Checking in?"
  monsters: [gaoler]
  effects:
    - addCounter: alarm
    - say: Old Marl the sexton steps out of her cage. "Bronze draws lightning, dear," she says. "Hold your fingers so." And she goes home.
    - learn: spark

# "scales: false" keeps the last fight as it is written, however you got there.
- id: court
  name: The King and his court
  text: The gate slams. The King rises from the bath, facing the wrong way, and his shaman turns him round.
  monsters: [king, shaman]
  scales: false

- id: bodyguard
  name: The royal bodyguard
  monsters: [hound, goblin, slinger]
