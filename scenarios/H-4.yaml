id: H-4
title: The Fall of Kuwait
briefing: >-
  In a 1980 that never was, Iraq strikes south. Four Kuwaiti Lightnings (blue),
  two of them with hired British pilots, climb to meet two laden MiG-23s and
  their Mirage escort (red). The Iraqis fly straight and level until one detects
  an enemy. A MiG that leaves by the south edge of sheet A scores 1 for each
  load point of bombs still aboard. The game lasts 20 game-turns.
map: {sheets: B / A}
rules: {through: 19, on: simple-sighting}
length: 20
units:
  - {type: Mirage-F1E, side: red, pilot: Arab, hex: B1102, facing: S, alt: 20, speed: 5.5,
     load: &mirage "1,7:Magic-I 3,5:FT-1200 4:R530A"}
  - {type: Mirage-F1E, side: red, pilot: Arab, hex: B0901, facing: S, alt: 20, speed: 5.5,
     load: *mirage}
  - {type: MiG-23MF-Export, side: red, group: strike, pilot: Arab, hex: B1005, facing: S, alt: 10, speed: 5.5,
     load: &flogger "2,4:AA-2B 1,5:FT-600 3:10xBombs"}
  - {type: MiG-23MF-Export, side: red, group: strike, pilot: Arab, hex: B1104, facing: S, alt: 10, speed: 5.5,
     load: *flogger}
  - {type: Lightning-F53, side: blue, pilot: Arab, hex: A1022, facing: N, alt: 4, speed: 6.5,
     load: &lightning "1,2:Red-Top"}
  - {type: Lightning-F53, side: blue, pilot: Arab, hex: A0923, facing: N, alt: 4, speed: 6.5,
     load: *lightning}
  - {type: Lightning-F53, side: blue, pilot: British, hex: A1124, facing: N, alt: 4, speed: 6.5,
     load: *lightning}
  - {type: Lightning-F53, side: blue, pilot: British, hex: A1224, facing: N, alt: 4, speed: 6.5,
     load: *lightning}
forbid:
  - {who: red, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
exits:
  - {name: south, sheet: A, edge: S, who: strike}
score:
  - {who: strike, each: exit, name: south, points: 1, per: bomb carried, why: bomb points carried south}
