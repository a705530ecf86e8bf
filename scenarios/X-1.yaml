id: X-1
title: Mighty Mouse
briefing: >-
  A scenario of this program's own, for the second edition's rockets. In 1957 a
  Bear is crossing the Arctic coast, and a Scorpion and a Delta Dagger have
  nothing but rockets to stop it. Lock on early and run in gently, so that the
  autopilot can fly a collision course. Shoot the bomber down by the end of
  game-turn 6.
map: {sheets: A}
rules: {through: 18, on: rockets supersonic 9.G 9.H 9.I}
first: red
end:
  any:
    - count: {who: red, in play: 0}
    - count: {who: blue, in play: 0}
setups:
  solitaire:
    about: the bomber holds its course
    length: 6
    units:
      - {type: Tu-95, side: red, fly: straight, hex: A1002, facing: S, alt: 30, speed: 4.5}
      - {type: F-89D, side: blue, pilot: NATO, hex: A1025, facing: N, alt: 30, speed: 5}
      - {type: F-102A, side: blue, pilot: NATO, hex: A0204, facing: SE, alt: 32, speed: 6}
    outcomes:
      - if: {count: {who: red, in play: 0}}
        winner: blue
        say: You win. The Bear goes down on the ice.
      - winner: red
        say: You lose. The Bear flies on to the south.
