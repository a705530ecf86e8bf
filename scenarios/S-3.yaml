id: S-3
title: The Wrath of Islam!
briefing: >-
  Four Iranian Phantoms are racing west for Baghdad. One has an atomic bomb, and
  you cannot tell which. They neither dodge nor shoot. Your MiG-31 must bring
  down all four before any of them leaves by the west edge. That is very hard
  with one lock-on at a time: rules on 18.D 19.E lets the MiG hold several.
map: {sheets: D / C / B / A, top: E, bounded: yes}
rules: {through: 19, on: simple-sighting}
units:
  - {type: F-4E-Export, side: red, pilot: 3rd World, fly: non-evasive, hex: D0909, facing: W, alt: 1, speed: 8}
  - {type: F-4E-Export, side: red, pilot: 3rd World, fly: non-evasive, hex: D0603, facing: W, alt: 15, speed: 9}
  - {type: F-4E-Export, side: red, pilot: 3rd World, fly: non-evasive, hex: D1506, facing: W, alt: 8, speed: 9}
  - {type: F-4E-Export, side: red, pilot: 3rd World, fly: non-evasive, hex: D1202, facing: W, alt: 28, speed: 11}
  - {type: MiG-31, side: blue, pilot: Arab, hex: A1025, facing: E, alt: 10, speed: 6,
     load: "1,8:2xAA-8B 2,7:AA-10A 3,4,5,6:AA-9"}
forbid:
  - {who: red, to: fire}
exits:
  - {name: west, sheet: A, edge: W, who: red}
victory: {no bingo: yes}
end:
  any:
    - count: {who: red, in play: 0}
    - count: {who: red, if: {left by: west}, number: 1+}
outcomes:
  - if: {count: {who: red, destroyed: 4}}
    winner: blue
    say: You win. All four Phantoms are down, and the bomb with them.
  - winner: red
    say: You lose. A Phantom gets through to Baghdad.
