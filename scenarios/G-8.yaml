id: G-8
title: Escort Mission!
briefing: >-
  Blue has 30 game-turns to see its strike or reconnaissance aircraft off the
  east edge of sheet D, and flies straight and level until it detects an enemy
  aircraft or missile. Red defends. Besides the usual points for damage, blue
  scores for a reconnaissance aircraft that gets across, and for each point of
  bombs that is carried across.
map: {sheets: A B C D}
rules: {through: 21, on: 9.J 21.D}
length: 30
units:
  - {type: SU-27, side: red, group: defender, pilot: Warsaw Pact, hex: D1011, facing: W, alt: 20, speed: 6}
  - {type: SU-27, side: red, group: defender, pilot: Warsaw Pact, hex: D1013, facing: W, alt: 20, speed: 6}
  - {type: SU-27, side: red, group: defender, pilot: Warsaw Pact, hex: D1015, facing: W, alt: 20, speed: 6}
forbid:
  - {who: blue, to: maneuver, until: {is: aware}, why: until blue detects an enemy}
score:
  - {who: blue, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: red, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
setups:
  strike:
    about: two fighters escort two to four bombers
    on die: 1-5
    forces:
      choose: [{who: red, count: 2-4}, {who: escort}, {who: strike, count: 2-4, missiles: 2, bombs: 5-8}]
      place:
        - {who: red, in: {sheets: D}, facing: W, near cruise: 0}
        - {who: escort, in: {sheets: A}, facing: E, speed: 6}
        - {who: strike, in: {sheets: A, columns: 0-2, levels: 1-25}, facing: E, speed: 6}
      balance: yes
      secret: yes
    more units:
      - {type: F-16A, side: blue, group: escort, pilot: NATO, hex: A1011, facing: E, alt: 18, speed: 6}
      - {type: F-16A, side: blue, group: escort, pilot: NATO, hex: A1015, facing: E, alt: 18, speed: 6}
      - {type: F-4E, side: blue, group: strike, pilot: NATO, hex: A0212, facing: E, alt: 15, speed: 6}
      - {type: F-4E, side: blue, group: strike, pilot: NATO, hex: A0214, facing: E, alt: 15, speed: 6}
    exits: [{name: east, sheet: D, edge: E, who: strike}]
    more score:
      - {who: strike, each: exit, points: 1, per: bomb carried, times enemy modifier: yes, why: bombs through}
  low-recon:
    about: two to four fighters escort one aircraft that starts low
    on die: 6-8
    forces:
      choose: [{who: red, count: 2-4}, {who: escort, count: 2-4}, {who: recon, missiles: 2}]
      place:
        - {who: red, in: {sheets: D}, facing: W, near cruise: 0}
        - {who: escort, in: {sheets: A}, facing: E, speed: 6}
        - {who: recon, in: {sheets: A, columns: 0-2, levels: 1-10}, facing: E, speed: 6}
      balance: yes
      secret: yes
    more units:
      - {type: F-15A, side: blue, group: escort, pilot: NATO, hex: A1011, facing: E, alt: 12, speed: 6}
      - {type: F-15A, side: blue, group: escort, pilot: NATO, hex: A1015, facing: E, alt: 12, speed: 6}
      - {type: F-4E-Recon, side: blue, group: recon, pilot: NATO, hex: A0213, facing: E, alt: 5, speed: 6}
    exits: [{name: east, sheet: D, edge: E, who: recon}]
    more score:
      - {who: recon, each: exit, points: 30, times enemy modifier: yes, why: reconnaissance through}
  high-recon:
    about: two to four fighters escort one aircraft that starts high
    like: low-recon
    on die: 9-10
    forces:
      choose: [{who: red, count: 2-4}, {who: escort, count: 2-4}, {who: recon, missiles: 2}]
      place:
        - {who: red, in: {sheets: D}, facing: W, near cruise: 0}
        - {who: escort, in: {sheets: A}, facing: E, speed: 6}
        - {who: recon, in: {sheets: A, columns: 0-2, levels: 16+}, facing: E, speed: 6}
      balance: yes
      secret: yes
    more units:
      - {type: F-15A, side: blue, group: escort, pilot: NATO, hex: A1011, facing: E, alt: 25, speed: 6}
      - {type: F-15A, side: blue, group: escort, pilot: NATO, hex: A1015, facing: E, alt: 25, speed: 6}
      - {type: F-4E-Recon, side: blue, group: recon, pilot: NATO, hex: A0213, facing: E, alt: 25, speed: 6}
