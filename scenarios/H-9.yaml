id: H-9
title: The Hills Are Alive
briefing: >-
  A Warsaw Pact exercise has spilled into Austria, and four Drakens (blue) take
  on six MiG-23s (red). Nobody has an enemy in sight, but ground control lets
  all maneuver from the start. Austria begins with 20 points for being the
  injured party. The game lasts 20 game-turns.
map: {sheets: A B C}
length: 20
units:
  - {type: F-35, side: blue, pilot: NATO, hex: B0503, facing: E, alt: 30, speed: 7,
     load: &draken "3,4,6,7:AIM-9L"}
  - {type: F-35, side: blue, pilot: NATO, hex: B0302, facing: E, alt: 30, speed: 7,
     load: *draken}
  - {type: F-35, side: blue, pilot: NATO, hex: B0325, facing: NE, alt: 10, speed: 7,
     load: *draken}
  - {type: F-35, side: blue, pilot: NATO, hex: B0124, facing: NE, alt: 10, speed: 7,
     load: *draken}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C0811, facing: W, alt: 20, speed: 6,
     load: &flogger "1:AA-7A 5:AA-7B 2,4:2xAA-8A", set: flares 10 chaff 5}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C1010, facing: W, alt: 20, speed: 6,
     load: *flogger, set: flares 10 chaff 5}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C0814, facing: W, alt: 20, speed: 6,
     load: *flogger, set: flares 10 chaff 5}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C1015, facing: W, alt: 20, speed: 6,
     load: *flogger, set: flares 10 chaff 5}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C1813, facing: W, alt: 30, speed: 6,
     load: *flogger, set: flares 10 chaff 5}
  - {type: MiG-23MF, side: red, pilot: Warsaw Pact, hex: C1913, facing: W, alt: 30, speed: 6,
     load: *flogger, set: flares 10 chaff 5}
score:
  - {who: blue, each: start, once: yes, points: 20, why: world opinion}
