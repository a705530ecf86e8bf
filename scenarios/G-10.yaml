id: G-10
title: Air Superiority
briefing: >-
  Up to twelve fighters a side, in flights of two to four, contest one sector
  for 30 game-turns. Each side's first flight enters at once, and each other on
  the game-turn that a die shows. A flight goes straight and level until it
  detects an enemy aircraft or missile, or crosses the middle. Whoever leaves
  the map stays out, and the last side on it scores 20 points.
map: {sheets: C D / A B, top: E, bounded: yes}
rules: {through: 21, on: 9.J 21.D}
length: 30
forces:
  choose:
    - {who: blue, count: 2-12, types: 2, flights: yes}
    - {who: red, count: 2-12, types: 2, flights: yes}
  place:
    - {who: blue, in: {outermost: W, edge: W}, spread: {hexes: 5, levels: 2}}
    - {who: red, in: {outermost: E, edge: E}, spread: {hexes: 5, levels: 2}}
  balance: yes
  secret: yes
units:
  - {type: F-4E, side: blue, group: blue-flight-1, pilot: NATO, hex: A1325, facing: E, alt: 20, speed: 6}
  - {type: F-4E, side: blue, group: blue-flight-1, pilot: NATO, hex: A1525, facing: E, alt: 20, speed: 6}
  - {type: F-4E, side: blue, group: blue-flight-2, pilot: NATO, hex: B0525, facing: E, alt: 20, speed: 6}
  - {type: F-4E, side: blue, group: blue-flight-2, pilot: NATO, hex: B0725, facing: E, alt: 20, speed: 6}
  - {type: MiG-29, side: red, group: red-flight-1, pilot: Warsaw Pact, hex: C1301, facing: W, alt: 20, speed: 6}
  - {type: MiG-29, side: red, group: red-flight-1, pilot: Warsaw Pact, hex: C1501, facing: W, alt: 20, speed: 6}
  - {type: MiG-29, side: red, group: red-flight-2, pilot: Warsaw Pact, hex: D0501, facing: W, alt: 20, speed: 6}
  - {type: MiG-29, side: red, group: red-flight-2, pilot: Warsaw Pact, hex: D0701, facing: W, alt: 20, speed: 6}
forbid:
  - {who: blue, to: maneuver, until: {any: [{is: aware}, {in: {outermost: E}}]}, freed: by group,
     why: until its flight detects an enemy or crosses the middle}
  - {who: red, to: maneuver, until: {any: [{is: aware}, {in: {outermost: W}}]}, freed: by group,
     why: until its flight detects an enemy or crosses the middle}
score:
  - {who: blue, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: red, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: blue, each: game end, if: {is: remaining, count: {who: red, remaining: 0}}, once: yes, points: 20,
     why: last on the field}
  - {who: red, each: game end, if: {is: remaining, count: {who: blue, remaining: 0}}, once: yes, points: 20,
     why: last on the field}
