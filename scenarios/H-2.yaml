id: H-2
title: Syrian Hot Dogs, June 1982
briefing: >-
  Over the Bekaa Valley, two Israeli F-16s (blue) with two Sidewinders apiece
  run into four Syrian MiG-21s (red) whose pilots mean to stay and fight. The
  usual points decide it after 20 game-turns.
map: {sheets: A B}
length: 20
units:
  - {type: F-16A, side: blue, pilot: Israeli, hex: A1112, facing: E, alt: 20, speed: 7,
     load: &falcon "1,9:AIM-9L"}
  - {type: F-16A, side: blue, pilot: Israeli, hex: A1115, facing: E, alt: 22, speed: 7,
     load: *falcon}
setups:
  standard:
    about: all are in sight, and the MiGs fly straight and level on game-turn 1
    rules: {through: 17}
    more units:
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1513, facing: W, alt: 20, speed: 6,
         load: &fishbed "2,4:AA-2B 1,5:AA-8A"}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1611, facing: W, alt: 20, speed: 6,
         load: *fishbed}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1714, facing: W, alt: 25, speed: 6,
         load: *fishbed}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1815, facing: W, alt: 25, speed: 6,
         load: *fishbed}
    knows:
      - {who: blue, whom: red, as: spotted}
      - {who: red, whom: blue, as: spotted}
    forbid:
      - {who: red, to: maneuver, until: {turn: 2+}, why: on game-turn 1}
  variation:
    about: nobody is in sight, and the MiGs fly straight and level until they detect an enemy
    rules: {through: 19, on: simple-sighting}
    more units:
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1713, facing: W, alt: 20, speed: 6,
         load: *fishbed}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1811, facing: W, alt: 20, speed: 6,
         load: *fishbed}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B1914, facing: W, alt: 25, speed: 6,
         load: *fishbed}
      - {type: MiG-21MF-Export, side: red, pilot: Arab, hex: B2015, facing: W, alt: 25, speed: 6,
         load: *fishbed}
    forbid:
      - {who: red, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
