id: H-12
title: Cutthroat! The Baltic Front
briefing: >-
  For three players. Danes, Soviets and Swedes meet over the straits off
  Copenhagen, and each side is the enemy of both the others. A side flies
  straight and level until it detects anyone. The points for an aircraft go to
  the side that damaged it last, and those for a missile that misses to the side
  that it was fired at. After 20 game-turns the best score is measured against
  the second best.
map: {sheets: A B}
rules: {through: 21, on: 21.D}
length: 20
units:
  - {type: F-104G, side: Danes, pilot: NATO, hex: A1017, facing: E, alt: 18, speed: 6,
     load: &starfighter "1,9:FT-600 5:DDS-1 3,4,6,7:AIM-9P"}
  - {type: F-104G, side: Danes, pilot: NATO, hex: A0818, facing: E, alt: 20, speed: 6,
     load: *starfighter}
  - {type: F-16A, side: Danes, pilot: NATO, hex: B1916, facing: W, alt: 15, speed: 6,
     load: "1,9:AIM-9L 2,8:AIM-9P 4,6:FT-1200"}
  - {type: MiG-21bis, side: Soviets, pilot: Soviet, hex: A1905, facing: SE, alt: 20, speed: 6,
     load: &fishbed "1,5:AA-2C 2,4:2xAA-8A 3:FT-600"}
  - {type: MiG-21bis, side: Soviets, pilot: Soviet, hex: A1705, facing: SE, alt: 20, speed: 6,
     load: *fishbed}
  - {type: MiG-21bis, side: Soviets, pilot: Soviet, hex: A1303, facing: SE, alt: 15, speed: 6,
     load: *fishbed}
  - {type: JA-37, side: Swedes, pilot: Swedish, hex: B0924, facing: N, alt: 25, speed: 6,
     load: &viggen "1,7:AIM-9P 2,6:Skyflash 4:FT-1200 3:DDS-1 5:DJM-2"}
  - {type: JA-37, side: Swedes, pilot: Swedish, hex: B1124, facing: N, alt: 25, speed: 6,
     load: *viggen}
  - {type: J-35F, side: Swedes, pilot: Swedish, hex: B1508, facing: W, alt: 12, speed: 6,
     load: "4,6:AIM-4C 3,7:AIM-26B 5:DDS-1"}
forbid:
  - {who: Danes, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
  - {who: Soviets, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
  - {who: Swedes, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
victory: {last damager: yes}
