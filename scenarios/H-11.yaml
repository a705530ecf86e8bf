id: H-11
title: Ambush of the U.S.S. Kittyhawk!
briefing: >-
  Two Super Tomcats and two Hornets (blue) stand between their carrier and one
  wave of a Libyan raid (red): three Fitters on the deck, under six fighters.
  The Fitters fly themselves, 6 hexes west in each game-turn, and never defend;
  one that is crippled drops its load and runs south. Red scores 1 for each load
  point of bombs that crosses the west edge of sheet A, and blue 1 for each that
  does not. The game ends when no Fitter is left.
map: {sheets: A B C D}
rules: {through: 21, on: 21.D}
units:
  - {type: F-14D, side: blue, pilot: U.S., paint: grey, hex: A1010, facing: E, alt: 40, speed: 6,
     load: &tomcat "2,4:FT-1200 1,5:AIM-9M 1,5:AIM-120 6,7,8,9:AIM-54C"}
  - {type: F-14D, side: blue, pilot: U.S., paint: grey, hex: A1015, facing: E, alt: 40, speed: 6,
     load: *tomcat}
  - {type: FA-18A, side: blue, pilot: U.S., paint: grey, hex: A1512, facing: E, alt: 35, speed: 5,
     load: &hornet "3,7:FT-850 1,9:AIM-9M 2,4,6,8:AIM-7M"}
  - {type: FA-18A, side: blue, pilot: U.S., paint: grey, hex: A1514, facing: E, alt: 35, speed: 5,
     load: *hornet}
  - {type: Mirage-F1E, side: red, pilot: 3rd World, hex: D0508, facing: W, alt: 20, speed: 6,
     load: &mirage "1,7:Magic-II 3,5:Super-530D 4:FT-1700 2:French-DJM 6:DDS-2"}
  - {type: Mirage-F1E, side: red, pilot: 3rd World, hex: D0518, facing: W, alt: 20, speed: 6,
     load: *mirage}
  - {type: MiG-23MF, side: red, pilot: Arab, hex: D0612, facing: W, alt: 10, speed: 6,
     load: &flogger "2,4:2xAA-8B 1:AA-7A 5:AA-7B 3:FT-600"}
  - {type: MiG-23MF, side: red, pilot: Arab, hex: D0712, facing: W, alt: 10, speed: 6,
     load: *flogger}
  - {type: MiG-23MF, side: red, pilot: Arab, hex: D0714, facing: W, alt: 10, speed: 6,
     load: *flogger}
  - {type: MiG-23MF, side: red, pilot: Arab, hex: D0814, facing: W, alt: 10, speed: 6,
     load: *flogger}
  - {type: SU-22, side: red, group: strike, pilot: Arab, fly: straight, hex: D1810, facing: W, alt: 1, speed: 6,
     load: &fitter "1,3,4,6:5xBombs"}
  - {type: SU-22, side: red, group: strike, pilot: Arab, fly: straight, hex: D1910, facing: W, alt: 1, speed: 6,
     load: *fitter}
  - {type: SU-22, side: red, group: strike, pilot: Arab, fly: straight, hex: D1911, facing: W, alt: 1, speed: 6,
     load: *fitter}
forbid:
  - {who: strike, to: ecm, why: on its way to the carrier}
exits:
  - {name: west, sheet: A, edge: W, who: strike}
  - {name: south, sheet: A, edge: S, who: strike}
when:
  - at: scripted flight
    who: strike
    if: {damage: C, not: {is: fleeing}}
    say: gives up its attack, and turns for home
    flee: S
  # Crippled on the very flight that takes it over the edge.
  - {at: leaving, who: strike, if: {damage: C}, bombs: jettisoned}
score:
  - {who: strike, each: exit, name: west, points: 1, per: bomb carried, why: bomb points through to the carrier}
  - {who: strike, each: game end, name: west, for: blue, points: 1, per: bomb not exited, why: bomb points stopped}
end: {count: {who: strike, in play: 0}}
