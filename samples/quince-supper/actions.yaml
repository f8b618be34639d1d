- id: ring
  phrases: [ring <any thing>, sound <any thing>]
  text: "{$noun} makes no sound worth hearing."
- id: time
  phrases: [time, what time is it]
  free: true
  text: It is {counter:8 + turns / 30}:{counter:turns * 2 % 60:00}. The plough comes at midnight.
