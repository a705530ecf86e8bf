id: G-2
title: Neutral Starts, One on One
briefing: >-
  Two fighters meet on even terms for 15 game-turns. Besides the usual points
  for damage, each scores for every game-turn survived, every gun attack and
  every missile that launches. One side flies a NATO type and the other a Warsaw
  Pact one. An ECM pod works only after rules on 21.
map: {sheets: A B}
rules: {through: 13}
forces:
  choose:
    - {who: blue, missiles: 0, other stores: no}
    - {who: red, missiles: 0, other stores: no}
  opposed blocs: yes
  balance: yes
length: 15
knows:
  - {who: blue, whom: red, as: spotted}
  - {who: red, whom: blue, as: spotted}
score:
  - {who: blue, each: game-turn survived, points: 2, times enemy modifier: yes}
  - {who: red, each: game-turn survived, points: 2, times enemy modifier: yes}
  - {who: blue, each: gun attack, points: 1}
  - {who: red, each: gun attack, points: 1}
  - {who: blue, each: good launch, points: 1}
  - {who: red, each: good launch, points: 1}
setups:
  pass:
    about: in one hex, going opposite ways
    units:
      - {type: F-4E, side: blue, pilot: NATO, hex: A1913, facing: N, alt: 15, speed: 6}
      - {type: MiG-21MF, side: red, pilot: Warsaw Pact, hex: A1913, facing: S, alt: 15, speed: 6}
  offset:
    about: four hexes apart, going opposite ways
    units:
      - {type: F-4E, side: blue, pilot: NATO, hex: B0111, facing: W, alt: 15, speed: 6}
      - {type: MiG-21MF, side: red, pilot: Warsaw Pact, hex: B0115, facing: E, alt: 15, speed: 6}
  abeam:
    about: nine hexes apart, side by side
    units:
      - {type: F-4E, side: blue, pilot: NATO, hex: B0208, facing: W, alt: 15, speed: 6}
      - {type: MiG-21MF, side: red, pilot: Warsaw Pact, hex: B0217, facing: W, alt: 15, speed: 6}
  pass-missiles:
    about: as pass, with pods and up to four missiles each
    rules: {through: 19, on: 4.D 9.J 21.D simple-sighting}
    forces:
      choose:
        - {who: blue, missiles: 4, other stores: pods}
        - {who: red, missiles: 4, other stores: pods}
      opposed blocs: yes
      balance: yes
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: A1913, facing: N, alt: 15, speed: 6}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: A1913, facing: S, alt: 15, speed: 6}
  offset-missiles:
    about: as offset, with pods and up to four missiles each
    like: pass-missiles
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: B0111, facing: W, alt: 15, speed: 6}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B0115, facing: E, alt: 15, speed: 6}
  abeam-missiles:
    about: as abeam, with pods and up to four missiles each
    like: pass-missiles
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: B0208, facing: W, alt: 15, speed: 6}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B0217, facing: W, alt: 15, speed: 6}
