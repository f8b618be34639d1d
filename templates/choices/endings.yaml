# An ending needs no `when` if a choice names it.
- id: duet
  # To reach this one, choose 1 four times.
  title: A Duet
  outcome: won
  text: The guard's mother used to sing it. He forgets to ask for papers, and by morning you have had your first lesson.

- id: strangers
  title: Strangers Again
  outcome: won
  text: The guard takes a long time to believe you. At the next station she gets down, safe, and doesn't look back.

- id: alone
  title: A Compartment to Yourself
  outcome: lost
  text: They walk her along the platform, under the lamps. The violin goes on with you, in the luggage rack.
