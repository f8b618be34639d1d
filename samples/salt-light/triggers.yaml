# The tide is a clock: `tide` runs down by one a turn, and at 0 the water turns and winds it up again.
- id: tide_runs
  recurring: true
  when: [{ test: tide > 0 }]
  effects: [{ addCounter: tide, by: -1 }]

- id: ebb
  recurring: true
  when: [{ test: tide = 0 }, { notFlag: low_water }]
  effects:
    - setFlag: low_water
    - setCounter: tide
      to: 18
    - say:
        - when: { inRoom: well_house }
          text: The well draws a long breath, and the water sinks out of sight. The tide is out.
        - when: { any: [{ inRoom: net_lane }, { inRoom: landing }] }
          text: The sea draws off, and the causeway comes up stone by stone. The tide is out.
        - when: { inRoom: shingle }
          text: The sea backs away, uncovering rocks to the east and sand to the south. The tide is out.
        - text: All round the island there is a long sigh. The tide is out.

- id: flood_warning
  recurring: true
  when:
    - { test: tide = 4 }
    - flag: low_water
    - any:
        [{ inRoom: causeway }, { inRoom: rock_pools }, { inRoom: cave_mouth }, { inRoom: gullet }, { inRoom: parlour },
         { inRoom: ribbed_sands }, { inRoom: cockle_bank }, { inRoom: old_bones }, { inRoom: last_perch },
         { inRoom: swatch }]
  effects:
    - say: A thread of cold water finds your shoe. The tide is on its way back.

- id: flood
  recurring: true
  when: [{ test: tide = 0 }, { flag: low_water }]
  effects:
    - clearFlag: low_water
    - setCounter: tide
      to: 12
    - say:
        - when: { inRoom: well_house }
          text: >-
            The well breathes out, and the water climbs the shaft to the very brim, bringing up whatever floats. The tide is in.
        - when: { inRoom: sluice }
          text: The sea comes over the mud at a walking pace, and leans on the gate. The tide is in.
        - text: The gulls all go up together. The tide is in.

- id: washed_ashore
  recurring: true
  when:
    - notFlag: low_water
    - any: [{ inRoom: rock_pools }, { inRoom: cave_mouth }, { inRoom: gullet }, { inRoom: parlour }]
  effects:
    - say: >-
        It takes you behind the knees, bundles you along like washing, and leaves you on the stones with everything that you were holding.
    - moveTo: shingle

- id: chased_off_causeway
  recurring: true
  when: [{ notFlag: low_water }, { inRoom: causeway }]
  effects:
    - say: You run for it, from post to post, and reach the village wet to the waist.
    - moveTo: net_lane

- id: boiling
  when: [{ inRoom: boiling_house }, { flag: pans_flooded }, { flag: pump_rigged }, { flag: fire_laid }]
  effects:
    - say: >-
        Brine is knocking in the pipe. Abel lights the peat, and for what would elsewhere be hours he skims and rakes, and seems to get larger. At last he fills a crock, tastes a grain, and has to turn away for a moment. “Full weight,” he says, and gives it to you.
    - giveItem: salt
    - setFlag: salt_made

- id: swatch_warning
  when: [{ inRoom: swatch }]
  effects:
    - say: >-
        Your watch has begun to tick about once a breath. If you are standing here when the tide turns, you always will be.

- id: chased_off_sands
  recurring: true
  when:
    - notFlag: low_water
    - any: [{ inRoom: ribbed_sands }, { inRoom: cockle_bank }, { inRoom: old_bones }, { inRoom: last_perch }]
  effects:
    - say: >-
        It comes over the sands faster than you have moved in years, but you manage, and fall up the beach a yard ahead of it.
    - moveTo: shingle

- id: mason_coughs
  when: [{ inRoom: slate_road }]
  effects: [{ say: "Somewhere beyond the hill, somebody coughs, and waits, and coughs again. You had thought that everyone on Ansey was facing the other way." }]

- id: mason_remembered
  when: [{ flag: bell_rung }, { flag: met_enoch }]
  effects: [{ say: "You think of a kitchen chair, on the other side of the island, with the best view of it." }]
