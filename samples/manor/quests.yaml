- id: restore_power
  title: Restore the Power
  description: The house is dark, and the old man can't manage the steps.
  stages:
    - objective: Start the generator.
      when:
        - flag: power_on
    - objective: Give the old man the lamp.
      when:
        - flag: lamp_given
  effects:
    - setFlag: manor_secured
