id: G-4
title: Section Tactics, Two on Two
briefing: >-
  Two pairs fight for 15 game-turns, loaded as they please. Besides the usual
  points for damage, a side scores for each game-turn that both its aircraft are
  in play, for every gun attack and for every missile that launches. One side
  flies NATO types and the other Warsaw Pact ones.
  An ECM pod works only after rules on 21.
map: {sheets: A B}
rules: {through: 19, on: 9.J 21.D simple-sighting}
forces:
  choose:
    - {who: blue}
    - {who: red}
  opposed blocs: yes
  balance: yes
length: 15
knows:
  - {who: blue, whom: red, as: spotted}
  - {who: red, whom: blue, as: spotted}
score:
  - {who: blue, each: game-turn survived, if: {count: {who: blue, in play: 2}}, once: yes, points: 1,
     times enemy modifier: yes, why: game-turn with both in play}
  - {who: red, each: game-turn survived, if: {count: {who: red, in play: 2}}, once: yes, points: 1,
     times enemy modifier: yes, why: game-turn with both in play}
  - {who: blue, each: gun attack, points: 1}
  - {who: red, each: gun attack, points: 1}
  - {who: blue, each: good launch, points: 1}
  - {who: red, each: good launch, points: 1}
setups:
  sandwich:
    about: blue closes on red from both sides
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: A1011, facing: NE, alt: 15, speed: 7}
      - {type: FA-18A, side: blue, pilot: NATO, hex: B1211, facing: NW, alt: 15, speed: 7}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: A1907, facing: S, alt: 15, speed: 5}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B0307, facing: S, alt: 17, speed: 5}
  trail:
    about: blue comes up on a pair that flies one behind the other
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: A1719, facing: NNE, alt: 12, speed: 7}
      - {type: FA-18A, side: blue, pilot: NATO, hex: A1820, facing: NNE, alt: 13, speed: 7}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: A1913, facing: W, alt: 10, speed: 6}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B0513, facing: W, alt: 5, speed: 6}
  neutral:
    about: head-on, from 36 hexes
    units:
      - {type: FA-18A, side: blue, pilot: NATO, hex: A0211, facing: E, alt: 20, speed: 5}
      - {type: FA-18A, side: blue, pilot: NATO, hex: A0214, facing: E, alt: 20, speed: 5}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B1811, facing: W, alt: 20, speed: 5}
      - {type: MiG-29, side: red, pilot: Warsaw Pact, hex: B1814, facing: W, alt: 20, speed: 5}
