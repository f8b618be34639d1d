- id: true_salt
  title: Full Weight
  description: The lamp's salt is chalk.
  startWhen: [{ flag: chalk_found }]
  stages:
    - objective: Ask the salter about the chalk. He is out west, past the sea wall.
      when: [{ flag: abel_confessed }]
    - objective: Open the sluice at high water, put a sail on the pump, and bring Abel peat.
      when: [{ flag: pans_flooded }, { flag: pump_rigged }, { flag: fire_laid }]
    - objective: Collect the salt from the boiling house.
      when: [{ flag: salt_made }]

- id: big_glass
  title: The Big Glass
  description: Somebody has borrowed the bull's-eye from the lens.
  startWhen: [{ any: [{ visited: lamp_room }, { flag: saw_drawings }, { flag: tib_confessed }] }]
  stages:
    - objective: Find out who took it, and where it is now.
      when: [{ any: [{ flag: tib_confessed }, { flag: seal_moved }] }]
    - objective: Learn the seal's song, and sing it in her cave at low water.
      when: [{ flag: seal_moved }]
    - objective: Put the bull's-eye back in the lens.
      when: [{ flag: eye_set }]

- id: evening_post
  title: The Evening Post
  description: The keeper has shut herself away on the Holm.
  startWhen: [{ any: [{ flag: met_maud }, { flag: read_log }, { flag: letter_released }] }]
  stages:
    - objective: Read the keeper's log, and ask her about it.
      when: [{ flag: maud_confessed }]
    - objective: Find the two others who blame themselves, and tell Maud of each.
      when: [{ flag: told_chalk }, { flag: told_glass }]
    - objective: Bring her a word from her son.
      when: [{ flag: maud_home }]

- id: nightfall
  title: Ten Past Six
  description: Seven men are waiting for a light.
  startWhen: [{ flag: knows_story }]
  stages:
    - objective: Get into the tower, east of the village.
      when: [{ visited: tower_foot }]
    - objective: Find out what the lamp needs, and light it.
      when: [{ flag: lamp_lit }]
    - objective: Find the bell's clapper, somewhere on the Holm.
      when: [{ flag: clapper_found }]
    - objective: Hang it in the curfew bell, and ring in the night.
      when: [{ any: [{ flag: bell_rung }, { flag: horn_blown }] }]
