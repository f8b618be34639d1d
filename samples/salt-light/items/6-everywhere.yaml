# Scenery that is seen from many rooms. What belongs to one room is among the `details` of that room.
- id: sun
  aliases: [sunset, sky]
  description: >-
    {if inRoom(quarry_floor) or inRoom(morning_side)}The sun is behind the hill. The sky here is the colour of the inside of a mussel, and quite empty, so far.{else}It is a quarter sunk, and the colour of a coal, and you are beginning to think that it looks tired.{end}
  foundIn:
    [jetty, quay, net_lane, market, steep_street, sea_wall, salt_pans, sluice, wind_pump, reeds, peat_cutting,
     sheep_down, burying_ground, lookout, garden, cliff_steps, lamp_room, gallery, slipway, shingle, rock_pools,
     causeway, landing, chapel_yard, ribbed_sands, cockle_bank, old_bones, last_perch, swatch, slate_road, quarry_floor,
     morning_side]

- id: sea
  aliases: [water, waves]
  description: It is red on top and black underneath. To know what it is up to, type TIDE.
  foundIn: [jetty, quay, net_lane, sea_wall, sluice, lookout, cliff_steps, gallery, slipway, shingle, causeway, landing]
  on:
    - verb: [enter, swim, jump, drink]
      text: Your duties are set out in eleven paragraphs, and that is in none of them.

- id: patience
  name: the Patience
  aliases: [sail, boat, bar]
  description:
    - when: { any: [{ inRoom: swatch }, { inRoom: last_perch }, { inRoom: gallery }] }
      text: >-
        Forty feet of tarred larch, with her bow in the air. One of the crew has lost his cap, and it hangs a yard behind his head.
    - text: >-
        Out on the bar, one brown sail leans at an angle that no sail could keep up. There is a telescope at the lookout, on the headland.
  foundIn:
    [jetty, quay, sea_wall, sheep_down, lookout, cliff_steps, watch_room, gallery, slipway, shingle, landing,
     ribbed_sands, last_perch, swatch]

- id: tower
  aliases: [lighthouse]
  description: >-
    {if lamp_lit}It is lit. You did that.{else}Ninety feet of whitewash, on the east end of the island. The file calls it surplus.{end}
  foundIn: [jetty, quay, sheep_down, burying_ground, lookout, garden, cliff_steps, shingle, landing, bell_house]

- id: village
  aliases: [island, ansey, roofs]
  description: >-
    Forty roofs, all red on one side. The smoke has been going straight up for so long that it looks load-bearing.
  foundIn: [jetty, quay, net_lane, market, steep_street, sea_wall, sheep_down, gallery, landing]

- id: birds
  aliases: [swifts, starlings, curlews, gulls]
  plural: true
  description: They know that something is wrong, and are going round to tell each other.
  foundIn: [jetty, quay, steep_street, sea_wall, reeds]

- id: plants
  aliases: [primroses, flowers, reeds, thorn, tree, weed, grass, turf]
  plural: true
  description: Whatever opens at dusk has done very well here. The rest is holding on.
  foundIn: [garden, reeds, sheep_down, chapel_yard, slipway, cave_mouth, causeway]

- id: stairs
  aliases: [stair, steps, ladder]
  plural: true
  description: Ansey is largely made of steps. Where there are some, UP and DOWN will do.
  foundIn: [inn, bedroom, steep_street, cliff_steps, shingle, tower_foot, undercroft, watch_room, lamp_room]
