id: H-13
title: Eating Dirt
briefing: >-
  German Phantoms must get four Tornados (blue) past four Flankers (red), under
  the SAMs of both armies. Whoever ends a flight phase above level 1 draws a SAM
  on a roll of twice its level or less; going back to level 1 shakes it off.
  Blue scores 1 for each load point of bombs that leaves by the SSE edge of
  sheet D, and red 2 for each that does not. Red's safe way out is the north
  edge of B. Blue's are the west edge of A, the south edge of C and the SSE edge
  of D. At any other edge, flak hits on 4 or less with a rating of 7. The game
  lasts 20 game-turns.
map:
  sheets: B C / - A
  top: E
  angled:
    - {hex: D1000, on: C1005, turned: -120}
  bounded: yes
rules: {through: 21, on: 21.D}
length: 20
units:
  - {type: SU-27, side: red, pilot: Soviet, hex: B0604, facing: SSW, alt: 1, speed: 5,
     load: &flanker "1,8:AA-8B 4,5:FT-1200 2,3,6,7:AA-10B"}
  - {type: SU-27, side: red, pilot: Soviet, hex: B0703, facing: SSW, alt: 1, speed: 5,
     load: *flanker}
  - {type: SU-27, side: red, pilot: Soviet, hex: B1015, facing: S, alt: 1, speed: 5,
     load: *flanker}
  - {type: SU-27, side: red, pilot: Soviet, hex: B1017, facing: S, alt: 1, speed: 5,
     load: *flanker}
  - {type: F-4F, side: blue, pilot: NATO, paint: grey, hex: C1502, facing: NNW, alt: 1, speed: 4.5,
     load: &phantom "1,5:FT-1200 2,4:2xAIM-9L 6:DJM-1"}
  - {type: F-4F, side: blue, pilot: NATO, paint: grey, hex: C1603, facing: NNW, alt: 1, speed: 4.5,
     load: *phantom}
  - {type: F-4F+, side: blue, group: escort, pilot: NATO, paint: grey, hex: A0725, facing: E, alt: 1, speed: 6,
     load: &upgrade "1,5:FT-1200 2,4:2xAIM-9L 6,7,8,9:AIM-120", set: enters 3}
  - {type: F-4F+, side: blue, group: escort, pilot: NATO, paint: grey, hex: A0925, facing: E, alt: 1, speed: 6,
     load: *upgrade, set: enters 3}
  - {type: Tornado-F3, side: blue, group: strike, pilot: NATO, hex: A1325, facing: E, alt: 1, speed: 6,
     load: &tornado "1:AIM-9L 4:DJM-2 2,3:FT-1200 5,6,7,8:3xBombs", set: enters 5}
  - {type: Tornado-F3, side: blue, group: strike, pilot: NATO, hex: A1525, facing: E, alt: 1, speed: 6,
     load: *tornado, set: enters 5}
  - {type: Tornado-F3, side: blue, group: strike, pilot: NATO, hex: A1325, facing: E, alt: 1, speed: 6,
     load: *tornado, set: enters 6}
  - {type: Tornado-F3, side: blue, group: strike, pilot: NATO, hex: A1525, facing: E, alt: 1, speed: 6,
     load: *tornado, set: enters 6}
forces:
  place:
    - {who: escort, in: {sheets: A, edge: W, levels: 1}, speed: 6}
    - {who: strike, in: {sheets: A, edge: W, levels: 1}, speed: 6}
exits:
  - {name: north, sheet: B, edge: N, who: red}
  - {name: SSE, sheet: D, edge: SSE, who: blue}
  - {name: west, sheet: A, edge: W, who: blue}
  - {name: south, sheet: C, edge: S, who: blue}
when:
  - at: leaving
    if: {left by: off the map}
    die: {for: antiaircraft fire, need: 4}
    hit: 7
  # The rulebook names the AA-7A, but a SAM that needs a lock-on homes by radar.
  - at: flight phase ends
    who: blue
    if: {in: {levels: 2+}}
    die: &sam {for: SAM lock-on, need: 2, per level: yes}
    launch: {missile: AA-7B, side: red, from: {sheets: B, edge: N}}
  - at: flight phase ends
    who: red
    if: {in: {levels: 2+}}
    die: *sam
    launch:
      missile: AIM-7F
      side: blue
      from: [{sheets: A, edge: W}, {sheets: C, edge: S, rows: 11-25}, {sheets: D, edge: SSE}]
score:
  - {who: strike, each: exit, name: SSE, points: 1, per: bomb carried, why: bomb points through}
  - {who: strike, each: game end, name: SSE, for: red, points: 2, per: bomb not exited, why: bomb points stopped}
