- id: open_door
  phrases: [open <door_out>, open <door_in>]
  when: [{ notFlag: door_open }]
  blockedText: It is already open.
  text: You open the door.
  effects: [{ setFlag: door_open }]
- id: close_door
  phrases: [close <door_out>, close <door_in>, shut <door_out>, shut <door_in>]
  when: [{ flag: door_open }]
  blockedText: It is already closed.
  text: You close the door.
  effects: [{ clearFlag: door_open }]
- id: open_trap
  phrases: [open <trap_top>, open <trap_under>]
  when: [{ notFlag: trap_open }, { flag: trap_unlocked }]
  blockedText: [{ when: [{ flag: trap_open }], text: It is already open. }, { text: It is locked. }]
  text: You heave the trapdoor open.
  effects: [{ setFlag: trap_open }]
- id: close_trap
  phrases: [close <trap_top>, close <trap_under>, shut <trap_top>, shut <trap_under>]
  when: [{ flag: trap_open }]
  blockedText: It is already closed.
  text: You close the trapdoor.
  effects: [{ clearFlag: trap_open }]
- id: unlock_trap
  phrases:
    [
      unlock <trap_top>,
      unlock <trap_under>,
      unlock <trap_top> with <key>,
      unlock <trap_under> with <key>,
      use <key> on <trap_top>,
      use <key> on <trap_under>,
    ]
  when: [{ hasItem: key }, { notFlag: trap_unlocked }]
  blockedText: [{ when: [{ flag: trap_unlocked }], text: It is not locked. }, { text: You have no key. }]
  text: The lock turns.
  effects: [{ setFlag: trap_unlocked }]
- id: lock_trap
  phrases: [lock <trap_top>, lock <trap_under>, lock <trap_top> with <key>, lock <trap_under> with <key>]
  when: [{ hasItem: key }, { flag: trap_unlocked }, { notFlag: trap_open }]
  blockedText: You can't lock it now.
  text: You lock it.
  effects: [{ clearFlag: trap_unlocked }]
