# A puzzle is written once, on the thing that it changes: OPEN SLUICE, TURN CRANK and
# PUT CRANK ON SPINDLE all come to the first entry of the gate.
- id: gate
  name: sluice gate
  aliases: [spindle, oak gate]
  scenery: true
  description: The spindle wants a crank. With one, and with the tide high, you could OPEN the sluice.
  on:
    - verb: [open, turn, use, put, fit, move]
      with: crank
      when: [{ notFlag: low_water }]
      text: >-
        The gate comes up groaning, and the sea shoulders in under it and runs along the channel, filling one pan after another with sky. You wind it shut again, and leave the crank on the spindle.
      effects: [{ setFlag: pans_flooded }, { removeItem: crank }]
    - verb: [open, turn, use, put, fit, move]
      with: crank
      text: There is only mud to let in. You could WAIT FOR TIDE.
    - verb: [open, turn, use, move, pull]
      text: >-
        {if pans_flooded}The pans are full.{else}The spindle won't turn by hand. The salter will have the crank.{end}

- id: crank
  name: iron crank
  aliases: [handle]
  description: It has a square socket, for the spindle of the sluice.
  text: It fits the sluice, west of the salt pans.

- id: pump
  name: wind pump
  aliases: [arm, arms, sail, sails, windmill, pipe]
  scenery: true
  description:
    - { when: { flag: pump_rigged }, text: "It clacks along, delighted with itself." }
    - text: >-
        The bare arm is about six feet by four, and still has its lacings. You could TIE any stout cloth to it. Anyone who keeps beds would have some.
  on:
    - verb: [tie, put, fit, use]
      with: sheet
      text: >-
        You lace the sheet to the bare arm. It fills, as if it had never been anything but a sail, and the pump takes your hat off and begins to turn.
      effects: [{ setFlag: pump_rigged }, { removeItem: sheet }]
    - verb: [tie, use, turn, push, turn on]
      text: "{if pump_rigged}It is going beautifully.{else}You need a stout cloth, about the size of a bedsheet.{end}"

- id: sheet
  name: linen sheet
  aliases: [bedsheet, cloth]
  description: Six feet by four, and as stout as sailcloth, which is what it used to be.
  onTake: [{ text: "You fold it under your arm, and resolve to put it on your expenses." }]
  text: Nothing here needs a sail.

- id: kettle
  aliases: [firebox, fire, steam, crystals]
  scenery: true
  description:
    - { when: { flag: salt_made }, text: "Crystals are forming on the brine, in little hollow pyramids." }
    - { when: { flag: fire_laid }, text: "The peat is laid. It wants only brine, from full pans and a working pump." }
    - text: Scoured bright, and bone dry. There is no fuel under it.
  on:
    - verb: [put, use, fill, burn]
      with: peat
      when: [{ flag: abel_confessed }]
      text: Abel takes it from you, and lays the turves under the kettle one by one, as if they might wake.
      effects: [{ setFlag: fire_laid }, { removeItem: peat }]
    - verb: [turn on, burn, fill, use]
      text: That is a salter's work, and Abel will do it, once he has what he needs. TALK TO him.

- id: peat
  name: creel of peat
  aliases: [turf, turves, fuel]
  description: Dry as cake. Enough for one good boiling.
  on:
    - { verb: [cut, dig], text: Whatever needed digging here was dug last summer. You have only to TAKE things. }
