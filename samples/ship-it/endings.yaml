- id: shipped
  title: Shipped
  victory: true
  scope: player
  othersOutcome: lost
  when: [{ notFlag: timeboxed }, { counter: commits, atLeast: 3 }]
  text: Three commits, all green. The release goes out with the name of {player} on it, and nobody has to stay late.

- id: ahead_at_the_bell
  title: Ahead at the Bell
  victory: true
  scope: player
  othersOutcome: lost
  when: [{ flag: time_up }, { most: commits }, { counter: commits, atLeast: 1 }]
  text: The timer rings. Nobody has shipped more than {player}.

- id: nothing_to_show
  title: Nothing to Show
  when: { flag: time_up }
  text: The timer rings, and not one commit has landed. The demo will be a slide.
