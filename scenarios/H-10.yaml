id: H-10
title: AWACS Defense, North Sea
briefing: >-
  As the war opens, two Foxhounds and two Flagons (red) come in high and fast
  for a British AWACS, which has two Tornados and two Phantoms (blue) to guard
  it. Blue always knows where red is. Red flies straight and level until it
  detects an enemy. The AWACS is worth 50 points. It holds one speed, makes only
  EZ turns and slides, has one VFP a game-turn, and may use its decoys and
  jammer but never engage. The game lasts 30 game-turns.
map: {sheets: D / C / B / A, top: NE}
length: 30
units:
  - {type: AWACS, side: blue, pilot: British, paint: uncamouflaged, hex: A1005, facing: SW, alt: 30, speed: 6}
  - {type: Tornado-F3, side: blue, pilot: British, paint: grey, hex: B0523, facing: NE, alt: 40, speed: 6,
     load: &tornado "2,3:FT-1200 2,3:AIM-9L 5,6,7,8:Skyflash", set: chaff 10 flares 5}
  - {type: Tornado-F3, side: blue, pilot: British, paint: grey, hex: B1523, facing: NE, alt: 40, speed: 6,
     load: *tornado, set: chaff 10 flares 5}
  - {type: F-4K, side: blue, pilot: British, hex: A0905, facing: SW, alt: 35, speed: 6,
     load: &phantom "1,5:FT-1200 2,4:2xAIM-9L 6,7,8,9:Skyflash", set: chaff 10 flares 5}
  - {type: F-4K, side: blue, pilot: British, hex: A0905, facing: SW, alt: 35, speed: 6,
     load: *phantom, set: chaff 10 flares 5}
  - {type: MiG-31, side: red, pilot: Soviet, paint: silver, hex: D1001, facing: SW, alt: 55, speed: 10,
     load: &foxhound "2,7:FT-850 1,8:2xAA-8B 3,4,5,6:AA-9", set: chaff 15 flares 0}
  - {type: MiG-31, side: red, pilot: Soviet, paint: silver, hex: D0901, facing: SW, alt: 55, speed: 10,
     load: *foxhound, set: chaff 15 flares 0}
  - {type: SU-15F, side: red, pilot: Soviet, paint: silver, hex: D1010, facing: SW, alt: 50, speed: 10,
     load: &flagon "1:AA-3A 6:AA-3B 2,5:2xAA-8B 3,4:FT-600"}
  - {type: SU-15F, side: red, pilot: Soviet, paint: silver, hex: D1010, facing: SW, alt: 50, speed: 10,
     load: *flagon}
knows:
  - {who: blue, whom: red, as: detected}
forbid:
  - {who: red, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
