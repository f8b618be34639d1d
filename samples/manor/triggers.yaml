# A nudge for a player who lingers in the dark.
- id: thunder
  when:
    - counter: turns
      atLeast: 6
    - notFlag: power_on
  effects:
    - say: Thunder shakes the plates on the dresser. "The steps are to the south," the old man calls.
