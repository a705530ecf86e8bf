id: H-15
title: Towering Inferno
briefing: >-
  The best fighters of both sides fight for the sky over the front: F-19s, F-15s
  and F-16s (blue) against Foxhounds and Fulcrums (red). A side that is alone in
  the air when the game ends scores 50. The game lasts 30 game-turns. The set-up
  as we have it is 8 aircraft against 5, and favors blue; if your booklet lists
  more, add them with place.
map: {sheets: A B / C D, top: E}
length: 30
units:
  - {type: F-19A, side: blue, pilot: U.S., paint: grey, hex: C1518, facing: SSE, alt: 35, speed: 4,
     load: &stealth "1,2,3,4:AIM-120 5,6:Bay-fuel"}
  - {type: F-19A, side: blue, pilot: U.S., paint: grey, hex: C1020, facing: SSE, alt: 40, speed: 4,
     load: *stealth}
  - {type: F-15C, side: blue, pilot: U.S., paint: grey, hex: C1905, facing: SE, alt: 12, speed: 6,
     load: &eagle "2,4:2xAIM-9M 1,5,6,7,8,9:AIM-120"}
  - {type: F-15C, side: blue, pilot: U.S., paint: grey, hex: D0205, facing: E, alt: 8, speed: 7,
     load: *eagle}
  - {type: F-15C, side: blue, pilot: U.S., paint: grey, hex: D1513, facing: NNE, alt: 20, speed: 7,
     load: *eagle}
  - {type: F-15C, side: blue, pilot: U.S., paint: grey, hex: D1710, facing: NNE, alt: 20, speed: 7,
     load: *eagle}
  - {type: F-16C, side: blue, pilot: U.S., paint: grey, hex: A1921, facing: S, alt: 12, speed: 4.5,
     load: &falcon "3,7:AIM-120 4,6:FT-1200 1,2,8,9:AIM-9M"}
  - {type: F-16C, side: blue, pilot: U.S., paint: grey, hex: A1819, facing: SE, alt: 15, speed: 4.5,
     load: *falcon}
  - {type: MiG-31, side: red, pilot: Soviet, paint: grey, hex: B0901, facing: W, alt: 50, speed: 6,
     load: &foxhound "1,8:2xAA-8B 2,3,4,5,6,7:AA-9"}
  - {type: MiG-31, side: red, pilot: Soviet, paint: grey, hex: B1301, facing: W, alt: 55, speed: 6,
     load: *foxhound}
  - {type: MiG-29, side: red, pilot: Soviet, hex: C1703, facing: NNW, alt: 18, speed: 5,
     load: &fulcrum "1,6:2xAA-8B 2,5:AA-10B 3,4:FT-1200"}
  - {type: MiG-29, side: red, pilot: Soviet, hex: C1508, facing: W, alt: 15, speed: 6,
     load: *fulcrum}
  - {type: MiG-29, side: red, pilot: Soviet, hex: B0324, facing: W, alt: 10, speed: 7,
     load: *fulcrum}
score:
  - {who: blue, each: game end, once: yes, if: {is: remaining, count: {who: red, remaining: 0}}, points: 50, why: the sky swept}
  - {who: red, each: game end, once: yes, if: {is: remaining, count: {who: blue, remaining: 0}}, points: 50, why: the sky swept}
setups:
  standard:
    about: no reinforcements
  variation:
    about: four MiG-29s join on game-turn 3, six F-16s on 4, and two SU-27s on 5
    more units:
      - {type: MiG-29, side: red, group: fulcrums, pilot: Soviet, hex: A1701, facing: W, alt: 15, speed: 6,
         load: *fulcrum, set: enters 3}
      - {type: MiG-29, side: red, group: fulcrums, pilot: Soviet, hex: A1901, facing: W, alt: 15, speed: 6,
         load: *fulcrum, set: enters 3}
      - {type: MiG-29, side: red, group: fulcrums, pilot: Soviet, hex: B0101, facing: W, alt: 17, speed: 6,
         load: *fulcrum, set: enters 3}
      - {type: MiG-29, side: red, group: fulcrums, pilot: Soviet, hex: B0301, facing: W, alt: 17, speed: 6,
         load: *fulcrum, set: enters 3}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: C1725, facing: E, alt: 15, speed: 6,
         load: *falcon, set: enters 4}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: C1825, facing: E, alt: 15, speed: 6,
         load: *falcon, set: enters 4}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: C1925, facing: E, alt: 16, speed: 6,
         load: *falcon, set: enters 4}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: D0125, facing: E, alt: 16, speed: 6,
         load: *falcon, set: enters 4}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: D0225, facing: E, alt: 17, speed: 6,
         load: *falcon, set: enters 4}
      - {type: F-16C, side: blue, group: falcons, pilot: U.S., paint: grey, hex: D0325, facing: E, alt: 17, speed: 6,
         load: *falcon, set: enters 4}
      - {type: SU-27, side: red, group: flankers, pilot: Soviet, hex: A0012, facing: S, alt: 25, speed: 6,
         load: &flanker "1,8:AA-8B 4,5:FT-1200 2,3,6,7:AA-10B", set: enters 5}
      - {type: SU-27, side: red, group: flankers, pilot: Soviet, hex: B2012, facing: N, alt: 25, speed: 6,
         load: *flanker, set: enters 5}
    forces:
      place:
        - {who: fulcrums, in: {outermost: E, edge: E, levels: 1-19}, spread: {hexes: 6, levels: 5}}
        - {who: falcons, in: {outermost: W, edge: W, levels: 1-19}, spread: {hexes: 6, levels: 5}}
        - who: flankers
          in: [{sheets: A, edge: N, levels: 1-29}, {sheets: B, edge: S, levels: 1-29}]
