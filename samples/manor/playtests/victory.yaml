format: 1
name: The quickest win
commands:
  - "go #south"
  - "use #generator"
  - "go #north"
  - "take #lamp"
  - "give #lamp to #old_man"
expect:
  outcome: won
  ending: victory
  turns: 5
  rank: Keeper of the Manor
  quests: { restore_power: completed }
  prints: ["Quests completed: 1 / 1"]
