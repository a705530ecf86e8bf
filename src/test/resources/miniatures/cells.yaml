# Made up for the tests. These are not the figures of any book.
movement: {B: 8 inches, D: 12, E: 24 inches}
fire:
  10: {inf-open: 70, ac4+: 5}
hq-move:
  A: {C: 2}
  C: {A: 7}
discovery:
  A: {C: 9}
control-state:
  +5 to +12: superiority
  -12 to -5: inferiority
air-cover:
  1 to 10: low
  11 to 20: high
airspace-presence:
  high: {superiority: 4, inferiority: 9}
  low: {inferiority: none}
airstrike-types:
  A: {precision: 2, area: any}
  C: {precision: 0, area: 1}
dice:
  hq-move: d10
  discovery: d10
  drone-teams: d6
  defensive-works: d6
  mine-density: d6
  minefield: d20
  heavy-fire: d10
drone-teams:
  -1 to 3: {A: 2, C: 1}
  4 to 8: {A: 3, C: 2}
awareness:
  A: {superiority: 5}
  C: {inferiority: 2}
troop-reaction:
  veteran: {flexible: bold}
  green: {rigid: wary, flexible: steady}
works-categories:
  categories: trenches, bunkers
defensive-works:
  1 to 3: {trenches bold: none, bunkers bold: none, trenches wary: 4 sections, bunkers wary: 1}
  4 to 6: {trenches bold: 2 sections, bunkers bold: 1, trenches wary: 8 sections, bunkers wary: 3}
mine-density:
  1 to 3: {bold: none, wary: 18}
  4 to 6: {bold: 19, wary: 15}
heavy-fire:
  1 to 6: no effect
  7 to 10: destroyed
