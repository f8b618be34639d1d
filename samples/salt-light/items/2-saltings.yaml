- id: pans
  name: the pans
  aliases: [pan, channel, brine]
  scenery: true
  description:
    - when: { flag: pans_flooded }
      text: Clean brine, ankle deep. This sun will never dry it; it will have to be boiled.
    - text: Nobody has let the sea into them for a good deal longer than a year.

- id: gate
  name: the sluice gate
  aliases: [spindle, oak gate]
  scenery: true
  description: The spindle wants a crank. With one, and with the tide high, you could OPEN the sluice.

- id: crank
  name: an iron crank
  aliases: [handle]
  description: It has a square socket, for the spindle of the sluice.

- id: pump
  name: the wind pump
  aliases: [arm, arms, sail, sails, windmill, pipe]
  scenery: true
  description:
    - when: { flag: pump_rigged }
      text: It clacks along, delighted with itself.
    - text: >-
        The bare arm is about six feet by four, and still has its lacings. You could TIE any stout cloth to it. Anyone who keeps beds would have some.

- id: kettle
  name: the kettle
  aliases: [firebox, fire, steam, crystals]
  scenery: true
  description:
    - when: { flag: salt_made }
      text: Crystals are forming on the brine, in little hollow pyramids.
    - when: { flag: fire_laid }
      text: The peat is laid. It wants only brine, from full pans and a working pump.
    - text: Scoured bright, and bone dry. There is no fuel under it.

- id: sacks
  name: the sacks
  aliases: [sack, lettering]
  scenery: true
  description: You turn one round. DOWNLAND WHITING COMPANY, it says. FOR CEILINGS.

- id: accounts
  type: readable
  name: the account book
  aliases: [ledger, nail]
  scenery: true
  description: &accounts >-
    Two years of “Doctor, for Annis”, and “Doctor again”, and “Sold the horse”. Then “Pans not worked, sat with A.”, for a whole summer. Then “Stone, 12 letters”. Yet the light had its full weight of salt every month.
  text: *accounts

- id: peat
  name: a creel of peat
  aliases: [turf, turves, fuel]
  description: Dry as cake. Enough for one good boiling.

- id: salt
  name: a crock of true salt
  description: >-
    Still warm. In the shadow of your hand it gives off a faint light of its own. It belongs in the lamp.
