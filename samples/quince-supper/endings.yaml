- id: case_closed
  title: Case Closed
  victory: true
  rank: Chief Inspector
  text: |
    You take him down behind the plough at midnight. He asks you to mind the step.

    {if seen(odile_grateful)}In spring a postcard comes from Lisbon, with two initials on it and no message.
    {else if seen(odile_letter)}The letter is read out in court, and the boat train leaves without them.
    {else}Lady Vane is gone by Thursday, and you never learn with whom.{end}

    {if seen(tansy_herbal)}Tansy goes to Kew, and names a very small foxglove after you.{else}Tansy goes to Kew. It is a year before people stop refusing her tea.{end} {if seen(rusk_debt)}Nobody asks the captain for the nine hundred pounds.{end} {if seen(grice_port)}Grice enters the arrest in the cellar book.{end}
- id: forty_beds
  title: Forty Beds
  outcome: ended
  rank: Accessory
  text: >-
    The certificate says heart failure, which is true of everyone. The old will stands, and the clinic builds a new wing.
    {if seen(tansy_herbal)}Tansy, who knows how tall he is, never speaks to you again.{else}The village goes on wondering about Tansy.{end}
    You do not eat quince any more.
- id: not_proven
  title: Not Proven
  outcome: ended
  rank: Right, for all the good it does
  text: >-
    The magistrate hears you out, and asks what else you have.
    {if not hasItem(vial)}You cannot show him the poison{if vial_smashed}, which is dust on a hearth{end}.{end}
    {if not hasItem(will)}You cannot tell him why a man would kill his oldest friend.{end}
    {if not hasItem(cellar_book) and not seen(rusk_window)}You cannot put the doctor in the room.{end}
    Every Christmas, Dr Pell sends you a jar of jelly.
- id: boat_train
  title: The Boat Train
  outcome: lost
  rank: Constable
  text: >-
    {if accused = wife}She goes without a word, and the captain at once confesses in her place.{else}He goes like a soldier, and she at once swears that it was her.{end}
    {if hasItem(letter)}The letter is enough to hold them both until summer.{else}It takes until summer to disbelieve them both.{end}
    By then the doctor has signed a great many certificates.
- id: easy_answer
  title: The Easy Answer
  outcome: lost
  rank: Constable
  text: >-
    {if accused = niece}Tansy asks who will water the seedlings.{else}Grice fetches your coat, and then his own.{end}
    Dr Pell gives evidence with great reluctance.
    {if accused = niece and seen(tansy_herbal)}You remember too late that she could not reach the shelf.
    {else if accused = butler and seen(grice_port)}You remember too late who carried the glass.{end}
- id: plough
  title: Behind the Plough
  outcome: lost
  rank: Snowed Under
  when: [{ test: turns >= 120 }]
  text: >-
    Lamps come up the drive, and five people fetch their coats.
    {if hasItem(vial) or hasItem(will)}You had a good deal in your pockets, and never rang the gong.{else}You have met them all, and found nothing.{end}
    The doctor offers you a lift.
