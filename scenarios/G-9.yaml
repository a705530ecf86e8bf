id: G-9
title: Patrol Encounters
briefing: >-
  Two patrols search the same sector for 30 game-turns, with no help from the
  ground. Each keeps to a route plotted beforehand, out to the far edge and
  back, until it detects an enemy aircraft or missile. Nobody may fire at an
  aircraft that is not identified and has not fired. A side scores for sweeping
  the other from the map, and whoever leaves it stays out.
map: {sheets: C D / A B, top: E, bounded: yes}
rules: {through: 21, on: 9.J 20.J 21.D 22.A}
length: 30
forces:
  choose: [{who: blue, count: 2-6, types: 2}, {who: red, count: 2-6, types: 2}]
  place:
    - {who: blue, in: {outermost: W, edge: W}, facing: E, near cruise: 0, spread: {hexes: 6, levels: 5}}
    - {who: red, in: {outermost: E, edge: E}, facing: W, near cruise: 0, spread: {hexes: 6, levels: 5}}
  balance: yes
  secret: yes
units:
  - {type: FA-18A, side: blue, pilot: NATO, hex: A0725, facing: E, alt: 15, speed: 5.5}
  - {type: FA-18A, side: blue, pilot: NATO, hex: A0825, facing: E, alt: 15, speed: 5.5}
  - {type: FA-18A, side: blue, pilot: NATO, hex: A0925, facing: E, alt: 15, speed: 5.5}
  - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: D1301, facing: W, alt: 15, speed: 6}
  - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: D1201, facing: W, alt: 15, speed: 6}
  - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: D1101, facing: W, alt: 15, speed: 6}
forbid:
  - {who: blue, to: leave route, until: {is: aware}, why: until blue detects an enemy}
  - {who: red, to: leave route, until: {is: aware}, why: until red detects an enemy}
  - {who: blue, to: fire at unknown}
  - {who: red, to: fire at unknown}
score:
  - {who: blue, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: red, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: blue, each: game end, if: {is: remaining, count: {who: red, remaining: 0}}, once: yes, points: 20,
     times enemy modifier: yes, why: swept the enemy from the map}
  - {who: red, each: game end, if: {is: remaining, count: {who: blue, remaining: 0}}, once: yes, points: 20,
     times enemy modifier: yes, why: swept the enemy from the map}
