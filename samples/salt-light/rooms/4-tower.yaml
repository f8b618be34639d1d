- id: tower_foot
  name: Foot of the Tower
  region: Tower
  description:
    - when: { flag: maud_home }
      text: >-
        The coat has gone, and wet footprints go up the stair two at a time. Steps go down into the dark, and the garden is west.
    - text: >-
        A round, whitewashed room that makes a lot of your footsteps. A keeper's coat lies on the bottom stair, where somebody running let it fall. The stair winds up, steps go down into the dark, and the garden is west.
  items: [coat]
  exits:
    west: { to: garden, door: door }
    up: watch_room
    down: undercroft

- id: undercroft
  name: Undercroft
  region: Tower
  dark: true
  description: >-
    A dry vault cut in the rock. It holds one thing, a great slate bin, heaped with the salt that was delivered for the lamp on the last day. The steps go up.
  items: [bin]
  exits:
    up: tower_foot

- id: watch_room
  name: Watch Room
  region: Tower
  description: >-
    A stool, a window on the bar, and a sloping shelf with the keeper's log open on it. The Instructions to Keepers hang in a frame. A ladder goes up to the lamp, and the stair down.
  items: [log]
  details:
    - words: [instructions, instructions to keepers, frame]
      text: >-
        “I. FILL the lamp with true salt only. Test each delivery with vinegar, under which true salt lies quiet.

        II. See that the bull's-eye is in the lens. Without it there is a glow, but no beam to steer by.

        III. LIGHT the lamp ten minutes before the bell, for salt is slow to take.

        IV. The keeper shall not leave the light for any private feeling.”
    - words: [stool, window, shelf]
      text: >-
        From the stool, the window frames the gap in the bar exactly. She would have seen the sail from a long way off.
  exits:
    up: lamp_room
    down: tower_foot

- id: lamp_room
  name: Lamp Room
  region: Tower
  description:
    - when: [{ flag: lamp_lit }, { flag: eye_set }]
      text: >-
        The salt burns without a sound, too white to look at. The lens gathers all of it into one level beam, so solid that you duck. The gallery is east, and the ladder goes down.
    - when: { flag: lamp_lit }
      text: >-
        The salt burns without a sound, too white to look at, but the light spills out through the hole in the lens and goes everywhere, like milk. The gallery is east, and the ladder goes down.
    - when: { flag: eye_set }
      text: >-
        You stand inside the lens, a glass beehive twice your height, whole again and crowded with small sunsets. In the middle of it waits the lamp. The gallery is east, and the ladder goes down.
    - text: >-
        You stand inside the lens, a glass beehive twice your height, crowded with small sunsets. On the seaward side it has a round hole. In the middle of it all waits the lamp. The gallery is east, and the ladder goes down.
  items: [lamp, lens]
  exits:
    east: gallery
    down: watch_room

- id: gallery
  name: Gallery
  region: Tower
  description: >-
    {if lamp_lit and eye_set}The beam goes out over your head and lies along the channel like a ruled line. At the far end of it is the Patience. There is nothing left to do up here; the bell is on the Holm.{else}An iron balcony, and all Ansey below it. You can see the bar, a long white snarl, and the one dark gap in it, no wider than a street. The Patience is pointing a little to the left of the gap. Something is wedged in the rail.{end} The lamp room is west.
  items: [matchbox]
  details:
    - words: [gap, beam, snarl, channel]
      text:
        - when: [{ flag: lamp_lit }, { flag: eye_set }]
          text: The beam lies through the middle of it, with not a yard to spare on either side.
        - text: >-
            Forty yards of dark water in a mile of white. After sunset you could not tell it from the rest, without a beam to steer down.
  exits:
    west: lamp_room
