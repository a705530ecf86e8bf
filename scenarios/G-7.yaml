id: G-7
title: Interceptor!
briefing: >-
  Red's intruders cross from east to west, straight and level until they detect
  blue. Blue's two interceptors may fire only at an aircraft that they have
  identified or that has fired. The game lasts until every intruder is down or
  has left by the west or east edge. Red scores for each that leaves by the
  west, but only half for damage; blue scores for each that does not.
map: {sheets: D / C / B / A, top: E}
rules: {through: 21, on: 9.J 20.J 21.D 22.A}
units:
  - {type: MiG-23MF, side: red, group: intruder, pilot: Warsaw Pact, hex: D0910, facing: W, alt: 20, speed: 5.5}
  - {type: MiG-23MF, side: red, group: intruder, pilot: Warsaw Pact, hex: D1110, facing: W, alt: 20, speed: 5.5}
  - {type: MiG-23MF, side: red, group: intruder, pilot: Warsaw Pact, hex: D1310, facing: W, alt: 20, speed: 5.5}
forbid:
  - {who: red, to: maneuver, until: {is: aware}, why: until red detects an interceptor}
  - {who: blue, to: fire at unknown}
exits:
  - {name: west, sheet: A, edge: W, who: red}
  - {name: east, sheet: D, edge: E, who: red}
victory: {half for damage: red}
score:
  - {who: red, each: exit, name: west, points: 20, times enemy modifier: yes, why: intruder through}
  - {who: red, each: game end, if: {not: {left by: west}}, for: blue, points: 10, times enemy modifier: yes,
     why: intruder stopped}
  - {who: blue, each: start, once: yes, points: 10, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
end: {count: {who: red, in play: 0}}
setups:
  point-defense:
    about: the interceptors have just taken off
    on die: 1-5
    forces:
      choose: [{who: red, count: 2-4}, {who: blue}]
      place:
        - {who: red, in: {sheets: D, rows: 1-12, levels: 1-50}, facing: W, near cruise: 0}
        - {who: blue, in: {sheets: A, rows: 14-25, levels: 1}, facing: E}
      balance: yes
      secret: yes
    more units:
      - {type: F-14A, side: blue, group: interceptor, pilot: NATO, hex: A0915, facing: E, alt: 1, speed: 6}
      - {type: F-14A, side: blue, group: interceptor, pilot: NATO, hex: A1115, facing: E, alt: 1, speed: 6}
  patrol:
    about: the interceptors are on station
    on die: 6-10
    forces:
      choose: [{who: red, count: 2-4}, {who: blue}]
      place:
        - {who: red, in: {sheets: D, rows: 1-12, levels: 1-50}, facing: W, near cruise: 0}
        - {who: blue, in: {sheets: A, rows: 14-25, levels: 20-30}, facing: E}
      balance: yes
      secret: yes
    more units:
      - {type: F-14A, side: blue, group: interceptor, pilot: NATO, hex: A0915, facing: E, alt: 25, speed: 6}
      - {type: F-14A, side: blue, group: interceptor, pilot: NATO, hex: A1115, facing: E, alt: 25, speed: 6}
