id: G-3
title: Section Tactics, Two on One
briefing: >-
  Blue's pair takes on red's single fighter for 15 game-turns. Besides the usual
  points for damage, blue scores for each game-turn that both its aircraft are
  in play, and red twice as fast for each that it survives. One side flies NATO
  types and the other Warsaw Pact ones.
  An ECM pod works only after rules on 21.
map: {sheets: A B}
rules: {through: 17, on: 4.D 9.J 21.D}
forces:
  choose:
    - {who: blue, missiles: 4, other stores: pods}
    - {who: red, missiles: 4, other stores: pods}
  opposed blocs: yes
  balance: yes
length: 15
knows:
  - {who: blue, whom: red, as: spotted}
  - {who: red, whom: blue, as: spotted}
score:
  - {who: blue, each: game-turn survived, if: {count: {who: blue, in play: 2}}, once: yes, points: 1,
     times enemy modifier: yes, why: game-turn with both in play}
  - {who: red, each: game-turn survived, points: 2, times enemy modifier: yes}
setups:
  attacking:
    about: the pair comes up on the single's beam
    units:
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0416, facing: N, alt: 20, speed: 6}
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0717, facing: N, alt: 21, speed: 6}
      - {type: SU-27, side: red, pilot: Warsaw Pact, hex: B0409, facing: W, alt: 24, speed: 6}
  defending:
    about: the single dives on the pair
    units:
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0313, facing: W, alt: 18, speed: 6}
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0410, facing: W, alt: 18, speed: 6}
      - {type: SU-27, side: red, pilot: Warsaw Pact, hex: B0616, facing: NNW, alt: 22, speed: 6.5}
  neutral:
    about: they have just passed each other
    units:
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0214, facing: NNW, alt: 16, speed: 6}
      - {type: Lightning-F6, side: blue, pilot: NATO, hex: B0513, facing: NNW, alt: 18, speed: 6}
      - {type: SU-27, side: red, pilot: Warsaw Pact, hex: B0315, facing: SE, alt: 16, speed: 6}
  attacking-guns:
    about: as attacking, with guns only
    like: attacking
    forces: &guns
      choose:
        - {who: blue, missiles: 0, other stores: no}
        - {who: red, missiles: 0, other stores: no}
      opposed blocs: yes
      balance: yes
  defending-guns:
    about: as defending, with guns only
    like: defending
    forces: *guns
  neutral-guns:
    about: as neutral, with guns only
    like: neutral
    forces: *guns
