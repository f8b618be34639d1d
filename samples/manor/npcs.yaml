- id: old_man
  name: Old Man
  aliases: [harrow, mr harrow]
  description: He sits very upright in the corner, with a blanket over his knees and a book he can't read.
  dialogue:
    - when: [{ flag: power_on }]
      text: '"That''s the sound I like. Now, if you would just give me the lamp."'
    - text: '"You''re not Nell. No matter. The generator is down the steps, and my knees are not."'
  topics:
    - id: nell
      prompt: Nell
      text: '"My daughter. She writes me orders and calls them letters."'
    - id: storm
      prompt: the storm
      text: '"It will have the bridge by midnight. I shouldn''t go out in it."'
  accepts:
    - item: lamp
      when: [{ flag: power_on }]
      text: He sets the lamp at his elbow and finds his page.
      effects:
        - setFlag: lamp_given
