- id: overcoat
  name: Porter's Overcoat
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

# No room lists the key, so it is out of play until the overcoat gives it up.
- id: key
  name: Brass Key
  description: Its label says STREET.
  # `when`, `text` and `effects` say what `use key` does.
  when: [{ inRoom: lobby }, { notFlag: door_unlocked }]
  blockedText: There is nothing here to unlock.
  text: The lock resists, then turns.
  effects:
    - setFlag: door_unlocked
