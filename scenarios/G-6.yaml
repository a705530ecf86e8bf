id: G-6
title: Hassling
briefing: >-
  It is still peacetime, and for 30 game-turns red probes blue's airspace. Red
  sets up first and tells blue its altitude band, then flies straight and level
  until it detects blue. Neither side may fire until its own roll clears it or
  the other has fired, and the side that fires first gives the other 20 points.
  Red scores for each aircraft that reaches row 14 of sheet A. Until a shot is
  fired, blue sends an intruder home, and scores, by ending two game-turns
  running on its tail: within 30 degrees, 6 hexes and 2 levels, pointing at it,
  and locked on if it is in cloud.
map:
  sheets: B C
  angled:
    - {hex: A1000, on: C0025, turned: 0}
    - {hex: D1025, on: C0000, turned: 0}
  top: E
rules: {through: 21, on: 9.J 21.D}
length: 30
forces:
  choose: [{who: red, count: 2-4}, {who: blue, count: 2-4}]
  place:
    - {who: red, in: {sheets: D, rows: 1-17}, one band: yes, tells band: yes}
    - {who: blue, in: {sheets: A, rows: 9-25}}
  balance: yes
  secret: yes
units:
  - {type: F-14A, side: blue, group: defender, pilot: NATO, hex: A0910, facing: E, alt: 20, speed: 6}
  - {type: F-14A, side: blue, group: defender, pilot: NATO, hex: A1110, facing: E, alt: 20, speed: 6}
  - {type: SU-27, side: red, group: intruder, pilot: Warsaw Pact, hex: D0916, facing: W, alt: 20, speed: 6}
  - {type: SU-27, side: red, group: intruder, pilot: Warsaw Pact, hex: D1116, facing: W, alt: 20, speed: 6}
forbid:
  - {who: red, to: maneuver, until: {is: aware}, why: until red detects a defender}
  - {who: red, to: fire, until: {any: [{flag: red cleared}, {fired: blue}]}, why: until red is cleared or blue fires}
  - {who: blue, to: fire, until: {any: [{flag: blue cleared}, {fired: red}]}, why: until blue is cleared or red fires}
when:
  # A side rolls once, by the most cautious of its pilots: western, then eastern, then any other.
  - at: flight phase begins
    who: red
    once: yes
    if:
      all:
        - &red-waits {not: {any: [{flag: red cleared}, {fired: blue}]}}
        - &red-western
          count:
            who: red
            if: &western {any: [{belongs to: U.S.}, {belongs to: NATO}, {belongs to: British}, {belongs to: French}]}
            number: 1+
    die: {for: clearance to fire, need: 1}
    raise: red cleared
  - at: flight phase begins
    who: red
    once: yes
    if:
      all:
        - *red-waits
        - not: *red-western
        - &red-eastern
          count:
            who: red
            if: &eastern {any: [{belongs to: Soviet}, {belongs to: Warsaw Pact}]}
            number: 1+
    die: {for: clearance to fire, need: 2}
    raise: red cleared
  - at: flight phase begins
    who: red
    once: yes
    if: {all: [*red-waits, {not: *red-western}, {not: *red-eastern}]}
    die: {for: clearance to fire, need: 3}
    raise: red cleared
  - at: flight phase begins
    who: blue
    once: yes
    if:
      all:
        - &blue-waits {not: {any: [{flag: blue cleared}, {fired: red}]}}
        - &blue-western {count: {who: blue, if: *western, number: 1+}}
    die:
      for: clearance to fire
      need: 0
      modifiers: &depth
        - {if: {count: {who: red, if: {in: {sheets: A}}, number: 1+}}, add: -2, why: an intruder is on sheet A}
        - {if: {count: {who: red, if: {in: {sheets: A, within: 10}}, number: 1+}}, add: -1,
           why: an intruder is within 10 hexes of sheet A}
    raise: blue cleared
  - at: flight phase begins
    who: blue
    once: yes
    if:
      all:
        - *blue-waits
        - not: *blue-western
        - &blue-eastern {count: {who: blue, if: *eastern, number: 1+}}
    die: {for: clearance to fire, need: 1, modifiers: *depth}
    raise: blue cleared
  - at: flight phase begins
    who: blue
    once: yes
    if: {all: [*blue-waits, {not: *blue-western}, {not: *blue-eastern}]}
    die: {for: clearance to fire, need: 2, modifiers: *depth}
    raise: blue cleared
  - name: penetration
    at: each move
    who: red
    if: {in: {sheets: A, rows: 14-25}, not: {raised: penetrated}}
    raise: penetrated
    say: has penetrated the defense zone
  - name: abort
    at: turn ends
    who: red
    if: {tailed by: blue, not: {any: [{fired: blue}, {fired: red}]}}
    remove: aborted
score:
  - {who: red, each: trigger, name: penetration, if: {not: {raised: penetrated}}, points: 20,
     times enemy modifier: yes, why: penetration}
  - {who: red, each: trigger, name: abort, for: blue, points: 10, times enemy modifier: yes, why: intruder aborted}
  - {who: blue, each: game end, if: {fired first: red}, once: yes, points: 20, why: red fired first}
  - {who: red, each: game end, if: {fired first: blue}, once: yes, points: 20, why: blue fired first}
  - {who: blue, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
  - {who: red, each: start, once: yes, points: 15, per: aircraft outnumbered by, times enemy modifier: yes,
     why: outnumbered}
