- id: fresh_bread
  # Order is priority: flour that arrives as the last ember dies still wins, because this ending comes first.
  # To reach it: east, north, take flour, south, west, give flour to baker.
  title: Fresh Bread
  victory: true
  when: [{ quest: fetch_flour, is: completed }]
  text: The first loaf is out as the market bell rings, and the baker says that it is yours.

- id: cold_oven
  title: A Cold Oven
  victory: false
  when: [{ counter: embers, equals: 0 }]
  text: The last ember goes grey. There will be no bread at the market today.
