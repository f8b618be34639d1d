format: 1
title: The Salt Light
author: The Worldwright authors
x-summary: An hour on an island where night won't fall. Puzzles, people and a tide.
welcomeMessage: >-
  The light on Ansey has been dark for a year, and the Commissioners of Lights have sent you to close it. One signature, and home by supper.


  You left the mainland at nine in the morning, and the crossing takes an hour. You would like somebody to explain why the sun is setting.


  (Talk to people, and examine what catches your eye. Type QUESTS for what is in hand, THINK for a nudge, and WAIT FOR TIDE to let the water turn. Nothing ends the story without warning you first.)
startRoom: jetty
startItems: [order]
players: { min: 1, max: 1 }

counters:
  - { id: tide, initial: 8, min: 0, max: 18 } # turns until the water turns

ranks:
  perfect: Friend of Ansey
  victory: Keeper of the Light
  other: Assessor, Second Class

# Notes for a narrator. Players never see them as they are.
endGame:
  win:
    endCondition: win
    instructions: >-
      Begin with the stroke of the bell. Land on relief, and on how good ordinary darkness is. Bring all seven of the crew ashore, even where the player only hears it.
  lose:
    endCondition: lose
    instructions: >-
      Begin with the last thing that the player did. Land on sorrow, never on horror. Nobody on Ansey says a hard word.
  end:
    endCondition: end
    instructions: >-
      Begin with the last thing that the player did. Land on something left unfinished, and pass no judgement on it.
