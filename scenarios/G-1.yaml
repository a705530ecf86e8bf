id: G-1
title: Defense and Attack, One on One
briefing: >-
  Blue starts on red's tail and has 10 game-turns to make that count. Besides
  the usual points for damage, the attacker scores for each shot taken and the
  defender for each game-turn survived. One side flies a NATO type and the other
  a Warsaw Pact one, either way round.
map: {sheets: A B}
length: 10
knows:
  - {who: blue, whom: red, as: spotted}
  - {who: red, whom: blue, as: spotted}
score:
  - {who: defender, each: game-turn survived, points: 2, times enemy modifier: yes}
  - {who: attacker, each: gun attack, points: 2, times enemy modifier: yes}
  - {who: attacker, each: launch attempt, points: 2, times enemy modifier: yes}
setups:
  guns:
    about: guns only, from close behind
    rules: {through: 13}
    forces:
      choose:
        - {who: blue, missiles: 0, other stores: no}
        - {who: red, missiles: 0, other stores: no}
      opposed blocs: yes
      balance: yes
    units:
      - {type: F-4E, side: blue, group: attacker, pilot: NATO, hex: B0713, facing: W, alt: 12, speed: 7}
      - {type: MiG-21MF, side: red, group: defender, pilot: Warsaw Pact, hex: B0513, facing: W, alt: 10, speed: 5.5}
  heat:
    about: up to four heat seeking missiles each, of type I or M
    rules: {through: 17}
    forces:
      choose:
        - {who: blue, missiles: 4, seekers: I M, other stores: no}
        - {who: red, missiles: 4, seekers: I M, other stores: no}
      opposed blocs: yes
      balance: yes
    units:
      - {type: F-16A, side: blue, group: attacker, pilot: NATO, hex: B0513, facing: W, alt: 15, speed: 6.5}
      - {type: MiG-29, side: red, group: defender, pilot: Warsaw Pact, hex: A1913, facing: W, alt: 15, speed: 5}
  radar:
    about: up to four missiles each, of any type
    rules: {through: 19, on: simple-sighting}
    forces:
      choose:
        - {who: blue, missiles: 4, other stores: no}
        - {who: red, missiles: 4, other stores: no}
      opposed blocs: yes
      balance: yes
    units:
      - {type: FA-18A, side: blue, group: attacker, pilot: NATO, hex: B0513, facing: NW, alt: 15, speed: 7}
      - {type: MiG-29, side: red, group: defender, pilot: Warsaw Pact, hex: A1915, facing: NW, alt: 15, speed: 6}
