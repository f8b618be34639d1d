# "hand" and "play" are built in. These entries set them up.
- { id: hand, name: Hand, limit: 5, seenBy: everyone }
- { id: play, name: In play }
- { id: neglect, name: Neglect }
- { id: result, name: Test run, owner: table }
