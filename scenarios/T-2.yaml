id: T-2
title: Check Ride
briefing: >-
  Take the MiG-29 through five check points in order, each at its own altitude.
  It is enough to be in the hex at that level for a moment, even halfway through
  a VFP. You pass if you reach the last by game-turn 8.
map: {sheets: A}
rules: {through: 8}
length: 10
units:
  - {type: MiG-29, side: red, hex: A1021, facing: N, alt: 15, speed: 6}
markers:
  - {name: point 1, hex: A1017, alt: 22}
  - {name: point 2, hex: A1517, alt: 10}
  - {name: point 3, hex: A1715, alt: 16}
  - {name: point 4, hex: A1313, alt: 8}
  - {name: point 5, hex: A1409, alt: 15}
course:
  who: red
  gates:
    - through: point 1
    - through: point 2
    - through: point 3
    - through: point 4
    - through: point 5
end:
  any:
    - course flown: yes
    - count: {who: red, in play: 0}
outcomes:
  - if: {course flown: yes, turn: 1-8}
    winner: red
    say: You win. Dimitri passes his check ride.
  - if: {course flown: yes, turn: 9}
    say: You lose. One game-turn late, Dimitri fails, and there goes his promotion.
  - if: {course flown: yes, turn: 10}
    say: You lose. Two game-turns late, Dimitri forfeits his promotion and his wedding.
  - if: {count: {who: red, in play: 0}}
    say: You lose. Dimitri has wrecked the MiG.
  - say: You lose. With the course unfinished, Dimitri is given a desk for a year.
