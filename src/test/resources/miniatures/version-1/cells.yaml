# Cells from your own books. airsup rewrites this file, and keeps no comments.
format: 1
movement:
  B: 8 inches
  D: 12 inches
  E: 24 inches
fire:
  10:
    inf-open: 70
    ac4+: 5
hq-move:
  A:
    C: 2
  C:
    A: 7
discovery:
  A:
    C: 9
control-state:
  +5: superiority
  +6: superiority
  +7: superiority
  +8: superiority
  +9: superiority
  +10: superiority
  +11: superiority
  +12: superiority
  -12: inferiority
  -11: inferiority
  -10: inferiority
  -9: inferiority
  -8: inferiority
  -7: inferiority
  -6: inferiority
  -5: inferiority
air-cover:
  1: low
  2: low
  3: low
  4: low
  5: low
  6: low
  7: low
  8: low
  9: low
  10: low
  11: high
  12: high
  13: high
  14: high
  15: high
  16: high
  17: high
  18: high
  19: high
  20: high
airspace-presence:
  high:
    superiority: 4
    inferiority: 9
  low:
    inferiority: none
airstrike-types:
  A:
    precision: 2
    area: any
  C:
    precision: 0
    area: 1
drone-teams:
  -1:
    A: 2
    C: 1
  0:
    A: 2
    C: 1
  +1:
    A: 2
    C: 1
  +2:
    A: 2
    C: 1
  +3:
    A: 2
    C: 1
  +4:
    A: 3
    C: 2
  +5:
    A: 3
    C: 2
  +6:
    A: 3
    C: 2
  +7:
    A: 3
    C: 2
  +8:
    A: 3
    C: 2
awareness:
  A:
    superiority: 5
  C:
    inferiority: 2
troop-reaction:
  veteran:
    flexible: bold
  green:
    rigid: wary
    flexible: steady
works-categories:
  categories: 'trenches, bunkers'
defensive-works:
  1:
    trenches bold: none
    bunkers bold: none
    trenches wary: 4 sections
    bunkers wary: 1
  2:
    trenches bold: none
    bunkers bold: none
    trenches wary: 4 sections
    bunkers wary: 1
  3:
    trenches bold: none
    bunkers bold: none
    trenches wary: 4 sections
    bunkers wary: 1
  4:
    trenches bold: 2 sections
    bunkers bold: 1
    trenches wary: 8 sections
    bunkers wary: 3
  5:
    trenches bold: 2 sections
    bunkers bold: 1
    trenches wary: 8 sections
    bunkers wary: 3
  6:
    trenches bold: 2 sections
    bunkers bold: 1
    trenches wary: 8 sections
    bunkers wary: 3
mine-density:
  1:
    bold: none
    wary: 18
  2:
    bold: none
    wary: 18
  3:
    bold: none
    wary: 18
  4:
    bold: 19
    wary: 15
  5:
    bold: 19
    wary: 15
  6:
    bold: 19
    wary: 15
heavy-fire:
  1: no effect
  2: no effect
  3: no effect
  4: no effect
  5: no effect
  6: no effect
  7: destroyed
  8: destroyed
  9: destroyed
  10: destroyed
dice:
  hq-move: 10
  discovery: 10
  drone-teams: 6
  defensive-works: 6
  mine-density: 6
  minefield: 20
  heavy-fire: 10
