- id: signal
  title: Signal for Help
  description: A fire on the headland might bring a ship for whoever stays.
  stages:
    - objective: Find something to make fire with.
      when:
        - hasItem: matches
    - objective: Light the beacon on the headland.
      when:
        - flag: beacon_lit
  effects:
    - say: Firelight spills over the whole island.
