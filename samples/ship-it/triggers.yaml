- id: bell
  when:
    - flag: timeboxed
    - any: [{ elapsed: rounds, atLeast: 12 }, { elapsed: minutes, atLeast: 20 }]
  effects: { setFlag: time_up }
