- id: overcoat
  name: porter's overcoat
  aliases: [coat] # Other words that a player may call it by.
  description: It hangs over a chair, heavier on one side than the other.
  portable: false
  onExamine:
    # The flag makes this happen only once. A flag needs no declaration, and starts clear.
    - when: [{ notFlag: key_found }]
      text: You go through the pockets, and come away with a brass key.
      effects:
        - giveItem: key
        - setFlag: key_found

- id: key
  # No room lists the key, so it is out of play until the overcoat gives it up.
  name: brass key
  description: Its label says STREET.
  # `on` answers a verb. The first entry that fits and holds takes the place of the usual result.
  on:
    - verb: use
      when: [{ inRoom: lobby }, { isLocked: street_door }]
      text: The lock resists, then turns.
      effects:
        - open: street_door

- id: street_door
  # An item is a door because an exit names it. Players can open, close, lock and unlock it with no more said.
  name: street door
  description: Someone on the staff must have a key.
  locked: true
  key: key
