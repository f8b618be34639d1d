format: 2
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

# The stock replies, in the voice of the story.
messages:
  verb.detail: That is no part of your inquiry. You could EXAMINE it.
  drink.done: You are on duty.
  ask.silent: "{thing, capitalised} has nothing to say about that. TALK TO people, to see what they have."
  examine.oneself: An Assessor, Second Class, in the wrong shoes. You have closed nine lights, and never seen one lit.
  listen.alone: >-
    Under everything there is a low note, so steady that you had stopped hearing it. It is one wave, on the bar, about to break.
  smell.alone: Salt, peat smoke, and somebody's supper being kept warm.
  swim.alone: Your duties are set out in eleven paragraphs, and that is in none of them.
  jump.alone: Your duties are set out in eleven paragraphs, and that is in none of them.
  say.alone: Nothing answers, but you have the sense of having been added to a list.
  sing.alone: You sing a line or two, under your breath. It would go better with a listener.
  sleep.alone: Not here. It isn't night, for one thing.
  search.alone: An Assessor does not rummage. EXAMINE things, and they generally confess.
  dig.alone: Whatever needed digging here was dug last summer. You have only to TAKE things.
  eat.done: You find that you are exactly as hungry as you were when you landed, which is not quite enough.
  yes.alone: It is taken in the spirit in which it was meant.
  no.alone: It is taken in the spirit in which it was meant.
  exit.alone: On Ansey they give directions by the compass, even indoors. LOOK shows the ways on from here.
  enter.alone: On Ansey they give directions by the compass, even indoors. LOOK shows the ways on from here.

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
