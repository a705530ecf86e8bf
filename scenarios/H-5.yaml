id: H-5
title: Skirmish with the Infidels
briefing: >-
  Two Turkish Starfighters (blue) are testing the Soviet border, and three
  Flagons (red) have been sent up to meet them. Ground radar is talking to both
  sides, so all may maneuver from the start. The usual points decide it after 15
  game-turns.
map: {sheets: B D / A C, top: NNE}
rules: {through: 19, on: simple-sighting}
length: 15
units:
  - {type: F-104S, side: blue, pilot: NATO, hex: A1022, facing: NE, alt: 30, speed: 6,
     load: &starfighter "1,9:FT-600 2,8:Aspide 3,4,6,7:AIM-9P"}
  - {type: F-104S, side: blue, pilot: NATO, hex: A1123, facing: NE, alt: 30, speed: 6,
     load: *starfighter}
  - {type: SU-15F, side: red, pilot: Soviet, paint: silver, hex: D1009, facing: SW, alt: 20, speed: 5,
     load: &flagon "3,4:FT-600 2,5:2xAA-8A 1:AA-3A 6:AA-3B"}
  - {type: SU-15F, side: red, pilot: Soviet, paint: silver, hex: D1207, facing: SW, alt: 20, speed: 5,
     load: *flagon}
  - {type: SU-15F, side: red, pilot: Soviet, paint: silver, hex: D1101, facing: SW, alt: 10, speed: 5,
     load: "3,4:FT-600 1,6:AA-3A 2,5:AA-3B"}
