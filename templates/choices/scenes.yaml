- id: compartment
  lines:
    - You have had the compartment to yourself since the coast. At the last stop before the border, a woman gets in with a violin case.
    - { speaker: The woman, text: "If anybody asks, we have been travelling together. Do you mind?" }
  choices:
    # A choice that leads nowhere comes back to this list. With `once`, it is then gone.
    - id: case
      prompt: Ask what is in the case.
      once: true
      lines: { speaker: The woman, text: "A violin. People are always so disappointed." }
      choices: # Follow-ups. `back` returns to the list above.
        - id: play
          prompt: Ask her to play something.
          lines: She plays eight bars, very softly. It is a lullaby from the other side of the border.
          effects: [{ addCounter: trust }]
          back: true
        - id: doubt
          prompt: Say that you don't believe her.
          lines: She moves the case to the seat farthest from you.
          back: true
    - id: agree
      prompt: Say that you don't mind at all.
      effects: [{ addCounter: trust }]
      goto: border # Starts another scene.
    - id: sleep
      prompt: Pretend to be asleep.
      goto: border

- id: border
  lines:
    # A mark in braces shows a piece of text only while something holds.
    - "The train stops among fir trees. {if trust > 0}She has taken the seat beside you.{else}She is watching the door.{end}"
    - { speaker: The guard, text: "Is this lady with you?" }
  choices:
    - id: lullaby
      prompt: Hum the lullaby, and say that she is your teacher.
      when: [{ chose: play, in: compartment }] # On offer only to a player who asked her to play.
      effects: [{ type: win-game, ending: duet }]
    - id: vouch
      prompt: Say that she is.
      effects: [{ type: win-game, ending: strangers }]
    - id: deny
      prompt: Say that you have never seen her before.
      effects: [{ type: lose-game, ending: alone }]
