- id: first_star
  title: The First Star
  outcome: won
  when: [{ flag: horn_blown }]
  text: >-
    You hear the wave break, on the other side of the hill, and then for a long time only wind. Then, very small, a noise like a school being let out.


    “That's all seven,” says Enoch. “They'd not make that row for six.” The gale goes over the top of the quarry and leaves you both alone. The beam stands out overhead with the rain going through it; and then the cloud tears, just over the notch, and there it is, rather yellow.


    “There,” he says, as if he had cut it himself. You hold the rug on. Towards four, when they are shouting again at the inn, you notice that you are doing it for nobody.


    You missed the boat coming in, and are told about it for the rest of your life. In the spring you come back, and borrow a chisel. WITH A FRIEND, it says, running slightly downhill.
  rank: Good Company

- id: salt_light
  title: The Salt Light
  outcome: won
  when: [{ chose: ring, in: at_the_rope }]
  text: >-
    The wave falls. A year of gale arrives all at once, and through the middle of it, level as a shelf, lies the beam. You see the brown sail stagger, and come round two points, and go through the gap like thread.


    By the time you get across, they are all on the quay. Abel Gossage has the rope. Tib is asleep on a heap of nets, in the dark, at last. Davy Tarrow cannot understand the fuss. “She was a bit late with it,” he says; and then somebody shouts from the inn, and he runs.


    It is a girl, at ten past four. You carry the news up the tower yourself. Maud hears it without taking her eyes from the lamp, and writes in the log, “Lit at 6.10. Delayed.” Then she asks whether you know how to boil an egg.


    On the line left for your name you put, “In use.”

- id: new_keeper
  title: The New Keeper
  outcome: won
  when: [{ flag: bell_rung }, { flag: lamp_lit }, { flag: eye_set }]
  text: >-
    The wave falls, the gale comes down, and the Patience runs in along the beam with all seven aboard. There is a child born at the inn before morning.


    Maud Tarrow stays just long enough to count them ashore. Dunnock says that she sat in the bow with her back to the island, and left no address. Davy walks up to the tower most evenings, to ask you what he did.


    For someone has to keep it, and you have read the Instructions. You are never a minute late. But you go over that blot in the log, on long nights, and think that there was one more thing on Ansey that could have been mended.

- id: poor_light
  title: By a Poor Light
  outcome: ended
  rank: Friend in Need
  when: [{ flag: bell_rung }, { flag: lamp_lit }]
  text: >-
    The wave falls. There is a great soft glow on the headland, enough to show Davy Tarrow where the rocks are, but not the gap. He does the next best thing, and drives her on to the sands.


    The village wades out in a chain and gets all seven, one with a leg that will never be right. By morning the Patience is on Mr Crake's shelves, under Cordage and Spars.


    Everyone is very grateful. On the shingle a child in one boot watches them carry the pieces past, and doesn't say anything, then or later.

- id: dark_water
  title: Dark Water
  outcome: lost
  when: [{ flag: bell_rung }]
  text: >-
    Night falls on Ansey like a dropped tray. You hear the wave break, a year late, and inside that sound another, shorter one.


    In the morning, which is beautiful, they send to the mainland for someone to cut seven slates. Hester clears the long table, one place at a time, and brings you your bill. There is nothing on it.

- id: receivers_share
  title: The Receiver's Share
  outcome: lost
  rank: Forty Pounds the Richer
  text: >-
    You are on the quay when the bell rings, and so you see all the faces just before it becomes too dark to.


    Mr Crake is scrupulous. Everything that comes ashore is dried and listed and put in its box. He was right that they would begin to grieve; he is right about most things. You have the forty pounds still. There has never seemed to be anything that it was for.

- id: signed
  title: Signed and Sealed
  outcome: ended
  text:
    - when: { flag: lamp_lit }
      text: >-
        You sign on your knee, in the stern, by the light of the lamp that you are certifying to be dark. It burns there yet, in broad sunset, showing the way to a boat that doesn't come. It wanted only somebody to ring a bell.
    - text: >-
        You sign on your knee, in the stern. Half a mile out the sun jumps up the sky, and it is an ordinary Tuesday.


        The Commissioners are pleased, and in time you are made First Class. You take a house that faces east. Even so, on certain evenings, at about ten past six, you find that you have stopped with your fork in the air.

- id: long_evening
  title: The Long Evening
  outcome: ended
  rank: Permanent Guest
  text: >-
    Only for a minute, you think. The light lies across the quilt, and the swifts go by, and downstairs someone is laying a table. Nothing has been lost yet. Nothing ever need be.


    After a while Hester comes up and takes off your shoes, and moves you through to the back, with the man who came about the drains.

- id: kept
  title: What the Flood Keeps
  outcome: lost
  when: [{ inRoom: swatch }, { notFlag: low_water }]
  text: >-
    The flood comes into the Swatch from both ends. You turn to run, and there seems to be plenty of time; and then there is more; and then there is nothing else.


    They can see you through the telescope, a small figure in the wrong shoes, with one foot lifted. Hester lays an eighth place.
