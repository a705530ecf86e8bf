id: G-5
title: Division Tactics
briefing: >-
  Two divisions of two to four fighters hunt each other for 15 game-turns,
  starting unseen at opposite ends. The side that rolls lower sets up first, in
  the east, and tells the other its altitude band. Besides the usual points for
  damage, a side scores for each game-turn that all its aircraft are in play,
  for every gun attack and for every missile that launches. One side flies NATO
  types and the other Warsaw Pact ones.
map: {sheets: A B / C D, top: E}
rules: {through: 21, on: 9.J 21.D}
length: 15
score:
  - {who: blue, each: game-turn survived, if: {count: {who: blue, if: {not: {is: in play}}, number: 0}}, once: yes,
     points: 1, why: game-turn with all in play}
  - {who: red, each: game-turn survived, if: {count: {who: red, if: {not: {is: in play}}, number: 0}}, once: yes,
     points: 1, why: game-turn with all in play}
  - {who: blue, each: gun attack, points: 1}
  - {who: red, each: gun attack, points: 1}
  - {who: blue, each: good launch, points: 1}
  - {who: red, each: good launch, points: 1}
setups:
  blue-first:
    about: blue sets up first, in the east
    on lower roll: blue
    forces:
      choose: [{who: blue, count: 2-4}, {who: red, count: 2-4}]
      place:
        - {who: blue, in: {sheets: A B, rows: 1-4}, facing: W, near cruise: 1, one band: yes, tells band: yes}
        - {who: red, in: {sheets: C D, rows: 21-25}, facing: E, near cruise: 1, one band: yes}
      opposed blocs: yes
      balance: yes
      secret: yes
    units:
      - {type: F-4F, side: blue, pilot: NATO, hex: A1703, facing: W, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: A1903, facing: W, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: B0103, facing: W, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: B0303, facing: W, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: C1723, facing: E, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: C1923, facing: E, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: D0123, facing: E, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: D0323, facing: E, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
  red-first:
    about: red sets up first, in the east
    on lower roll: red
    forces:
      choose: [{who: red, count: 2-4}, {who: blue, count: 2-4}]
      place:
        - {who: red, in: {sheets: A B, rows: 1-4}, facing: W, near cruise: 1, one band: yes, tells band: yes}
        - {who: blue, in: {sheets: C D, rows: 21-25}, facing: E, near cruise: 1, one band: yes}
      opposed blocs: yes
      balance: yes
      secret: yes
    units:
      - {type: F-4F, side: blue, pilot: NATO, hex: C1723, facing: E, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: C1923, facing: E, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: D0123, facing: E, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: F-4F, side: blue, pilot: NATO, hex: D0323, facing: E, alt: 20, speed: 5.5, load: "2,4:2xAIM-9L"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: A1703, facing: W, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: A1903, facing: W, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: B0103, facing: W, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
      - {type: MiG-21N, side: red, pilot: Warsaw Pact, hex: B0303, facing: W, alt: 20, speed: 6, load: "1,2,4,5:AA-8B"}
