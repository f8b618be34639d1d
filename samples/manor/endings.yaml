# The order is the priority: the first ending that holds is the one reached.
- id: victory
  title: A Light in the Window
  victory: true
  when:
    - flag: manor_secured
    - inRoom: kitchen
  text: >-
    The old man reads aloud while the kettle warms. From the road, Harrow Manor is one green window in all that weather, and you are on the right side of it.

- id: fled
  title: Into the Storm
  victory: false
  when:
    - flag: fled
  text: >-
    You are soaked before you reach the gate. When you look back there is nothing to see: no house, no window, and no one who will come before Sunday.
