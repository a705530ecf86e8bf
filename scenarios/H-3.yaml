id: H-3
title: Arabian Eagles, 1984
briefing: >-
  Two Iranian Phantoms (red) are running in low on a neutral tanker, and two
  Saudi Eagles (blue) have 15 game-turns to stop them. The Phantoms fly straight
  and level until one detects an enemy or comes within 10 hexes of the ship. A
  Phantom that crosses the ship's hex at level 5 or lower drops its bombs, and
  scores 1 for each of their load points.
map: {sheets: A B}
rules: {through: 19, on: simple-sighting}
length: 15
units:
  - {type: F-4E-Export, side: red, pilot: 3rd World, hex: B1804, facing: SW, alt: 4, speed: 7,
     load: &phantom "1,5:FT-1200 2,4:AIM-9P 2,4:8xBombs 8,9:AIM-7F"}
  - {type: F-4E-Export, side: red, pilot: 3rd World, hex: B1905, facing: SW, alt: 4, speed: 7,
     load: *phantom}
  - {type: F-15A, side: blue, pilot: Arab, paint: grey, hex: A0208, facing: E, alt: 10, speed: 6,
     load: &eagle "2,4:2xAIM-9P 3:FT-2200 6,7,8,9:AIM-7F"}
  - {type: F-15A, side: blue, pilot: Arab, paint: grey, hex: A0210, facing: E, alt: 10, speed: 6,
     load: *eagle}
markers:
  - {name: tanker, hex: A1118}
forbid:
  - who: red
    to: maneuver
    until: {any: [{is: aware}, {in: {hex: A1118, within: 10}}]}
    why: until its side detects an enemy or is within 10 hexes of the tanker
when:
  - name: bombing
    at: each move
    who: red
    if: {in: {hex: A1118, levels: 1-5}, is: carrying bombs}
    say: bombs the tanker
    bombs: delivered
score:
  - {who: red, each: trigger, name: bombing, points: 1, per: bomb carried, why: bomb points on the tanker}
