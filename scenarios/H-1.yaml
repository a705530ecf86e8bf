id: H-1
title: Gulf of Sidra, August 1981
briefing: >-
  Two Libyan Fitters (red) have come out to meet the Sixth Fleet, and their
  leader has just thrown away a missile head-on. Two Tomcats (blue) have 10
  game-turns to answer. Besides the usual points, each Fitter scores for every
  game-turn that it lives through.
map: {sheets: A B}
length: 10
knows:
  - {who: blue, whom: red, as: spotted}
  - {who: red, whom: blue, as: spotted}
setups:
  standard:
    about: Sidewinders only; a Fitter scores 1 a game-turn
    rules: {through: 17}
    units:
      - {type: F-14A, side: blue, pilot: U.S., paint: uncamouflaged, hex: B0215, facing: S, alt: 21, speed: 6,
         load: &tomcat "1,5:AIM-9L 2,4:FT-1200"}
      - {type: F-14A, side: blue, pilot: U.S., paint: uncamouflaged, hex: A1714, facing: S, alt: 22, speed: 6,
         load: *tomcat}
      - {type: SU-22, side: red, pilot: Arab, hex: B0215, facing: NNE, alt: 20, speed: 6,
         load: "1,6:FT-600 4:AA-2B"}
      - {type: SU-22, side: red, pilot: Arab, hex: B0215, facing: NNE, alt: 20, speed: 6,
         load: "1,6:FT-600 3,4:AA-2B"}
    score:
      - {who: red, each: game-turn survived, points: 1}
  variation:
    about: Sparrows as well; a Fitter scores 2 a game-turn from game-turn 5
    rules: {through: 19}
    units:
      - {type: F-14A, side: blue, pilot: U.S., paint: uncamouflaged, hex: B0215, facing: S, alt: 21, speed: 6,
         load: &sparrows "1,5:AIM-9L 2,4:FT-1200 6,7:AIM-7F"}
      - {type: F-14A, side: blue, pilot: U.S., paint: uncamouflaged, hex: A1714, facing: S, alt: 22, speed: 6,
         load: *sparrows}
      - {type: SU-22, side: red, pilot: Arab, hex: B0215, facing: NNE, alt: 20, speed: 6,
         load: "1,6:FT-600 4:AA-2B"}
      - {type: SU-22, side: red, pilot: Arab, hex: B0215, facing: NNE, alt: 20, speed: 6,
         load: "1,6:FT-600 3,4:AA-2B"}
    score:
      - {who: red, each: game-turn survived, if: {turn: 1-4}, points: 1}
      - {who: red, each: game-turn survived, if: {turn: 5+}, points: 2}
