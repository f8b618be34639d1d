# The board: nine tiles in a loop.
- id: goal
  name: Pick a Goal
  description: What should the program do next? Discard any card to decide, and move on.
  image: tiles/goal.svg
  tile: { column: 1, row: 0, colour: blue }
  exits: { next: example }

- id: example
  name: Find an Example
  description: How will you know that it works? Discard any card to settle on one, and move on.
  image: tiles/example.svg
  tile: { column: 2, row: 0, colour: blue }
  exits: { next: write_test }

- id: write_test
  name: Write the Test
  description: Put the example into code. Play Write Code to move on, or "skip ahead" to tile 7 for 3 risk.
  image: tiles/write_test.svg
  tile: { column: 3, row: 0, colour: orange }
  exits:
    next: no_build
    skip:
      to: make_pass
      effects: [{ addCounter: risk, by: 3 }, { announce: "{player} skips the failing test, for 3 risk." }]

- id: no_build
  name: It Won't Build
  description: The test calls code that isn't there. Predict that, and be right, or "skip ahead" to tile 7 for 2 risk.
  image: tiles/no_build.svg
  tile: { column: 3, row: 1, colour: red }
  exits:
    next: stub
    skip:
      to: make_pass
      effects: [{ addCounter: risk, by: 2 }, { announce: "{player} skips the failing test, for 2 risk." }]

- id: stub
  name: Stub It Out
  description: Write just enough for it to build. Play Write Code to move on, or "skip ahead" to tile 7 for 1 risk.
  image: tiles/stub.svg
  tile: { column: 3, row: 2, colour: orange }
  exits:
    next: red
    skip:
      to: make_pass
      effects: [{ addCounter: risk, by: 1 }, { announce: "{player} skips the failing test, for 1 risk." }]

- id: red
  name: See It Fail
  description: The test should fail, and for the reason that you expect. Predict that, and be right.
  image: tiles/red.svg
  tile: { column: 2, row: 3, colour: red }
  exits: { next: make_pass }

- id: make_pass
  name: Make It Pass
  description: Now write the real thing. Play Write Code to move on.
  image: tiles/make_pass.svg
  tile: { column: 1, row: 3, colour: orange }
  exits: { next: green }

- id: green
  name: See It Pass
  description: Every test should pass now. Predict that, and be right.
  image: tiles/green.svg
  tile: { column: 1, row: 2, colour: green }
  exits: { next: ship }

- id: ship
  name: Ship It
  description: Time to "commit". It scores if you have no risk, or if a die beats your risk. Then begin again on tile 1.
  image: tiles/ship.svg
  tile: { column: 0, row: 1, colour: purple }
  exits: { next: goal }
