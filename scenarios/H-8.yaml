id: H-8
title: The Fire Spreads West
briefing: >-
  Four Marine Phantoms full of bombs, with two Hornets for escort (blue), are on
  their way to a battle in Turkey when four Flankers (red) cross their path.
  Each side flies straight and level until it detects the other. A Phantom that
  leaves by the east edge of sheet D scores 1 for each load point of bombs still
  aboard. Bombs are jettisoned a whole station at a time. The game lasts 30
  game-turns.
map: {sheets: A B C D}
length: 30
units:
  - {type: F-4S, side: blue, group: strike, pilot: U.S., paint: grey, hex: A0611, facing: E, alt: 10, speed: 5,
     load: &phantom "8,9:AIM-7M 1,5:FT-1200 2,3,4:8xBombs"}
  - {type: F-4S, side: blue, group: strike, pilot: U.S., paint: grey, hex: A0511, facing: E, alt: 10, speed: 5,
     load: *phantom}
  - {type: F-4S, side: blue, group: strike, pilot: U.S., paint: grey, hex: A0714, facing: E, alt: 10, speed: 5,
     load: *phantom}
  - {type: F-4S, side: blue, group: strike, pilot: U.S., paint: grey, hex: A0614, facing: E, alt: 10, speed: 5,
     load: *phantom}
  - {type: FA-18A, side: blue, pilot: U.S., paint: grey, hex: A0312, facing: E, alt: 15, speed: 5,
     load: &hornet "1,9:AIM-9L 5:FT-1700 2,4,6,8:AIM-7M"}
  - {type: FA-18A, side: blue, pilot: U.S., paint: grey, hex: A0314, facing: E, alt: 15, speed: 5,
     load: *hornet}
  - {type: SU-27, side: red, pilot: Soviet, paint: grey, hex: D1610, facing: W, alt: 15, speed: 6,
     load: &flanker "1,8:AA-8B 2,3:AA-10B 6,7:AA-10A 4,5:FT-1200"}
  - {type: SU-27, side: red, pilot: Soviet, paint: grey, hex: D1809, facing: W, alt: 18, speed: 6,
     load: *flanker}
  - {type: SU-27, side: red, pilot: Soviet, paint: grey, hex: D1615, facing: W, alt: 21, speed: 6,
     load: *flanker}
  - {type: SU-27, side: red, pilot: Soviet, paint: grey, hex: D1816, facing: W, alt: 24, speed: 6,
     load: *flanker}
forbid:
  - {who: blue, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
  - {who: red, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
exits:
  - {name: east, sheet: D, edge: E, who: strike}
score:
  - {who: strike, each: exit, name: east, points: 1, per: bomb carried, why: bomb points carried east}
