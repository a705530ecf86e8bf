id: S-1
title: Border Clash
briefing: >-
  A lost MiG-21 has strayed over the border, and your Phantom is behind it. The
  MiG flies first in each game-turn. Shoot it down with guns by the end of
  game-turn 6, or it gets home.
map: {sheets: A}
rules: {through: 10}
forces:
  choose:
    - {who: blue, missiles: 0, other stores: no}
first: red
end:
  any:
    - count: {who: red, in play: 0}
    - count: {who: blue, in play: 0}
setups:
  solitaire:
    about: the Evasive Movement Table flies the MiG
    length: 6
    units:
      - {type: MiG-21MF, side: red, pilot: Warsaw Pact, fly: evasive, hex: A1016, facing: N, alt: 10, speed: 5}
      - {type: F-4F, side: blue, pilot: NATO, hex: A1020, facing: N, alt: 12, speed: 6}
    outcomes:
      - if: {count: {who: red, in play: 0}}
        winner: blue
        say: You win. The MiG is down on your side of the border.
      - winner: red
        say: You lose. The MiG gets home, with a story for the newspapers.
  two-player:
    about: a second player flies the MiG, and wins by lasting 10 game-turns or scoring more
    length: 10
    units:
      - {type: MiG-21MF, side: red, pilot: Warsaw Pact, hex: A1016, facing: N, alt: 10, speed: 5}
      - {type: F-4F, side: blue, pilot: NATO, hex: A1020, facing: N, alt: 12, speed: 6}
    outcomes:
      - if: {count: {who: red, in play: 1}}
        winner: red
        say: Red wins. The MiG has survived.
      - if: {leads: red}
        winner: red
        say: Red wins. The MiG is down, but has scored more.
      - winner: blue
        say: Blue wins. The MiG is down.
