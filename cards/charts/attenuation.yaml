# 2e-14.6: how missiles lose speed. UH is level 61 and up, for this chart only.
source: >-
  The tables are lost from J.D. Webster's second-edition excerpts in Air Power
  17, and are restored from the later edition's oldest form.
origin: later
tenths: # the factor on game-turns 1 to 5 of the flight, and from 6 on
  LO: 6  6 6 7 8 8
  ML: 7  7 6 7 8 8
  MH: 8  7 6 7 8 8
  HI: 8  8 7 8 8 8
  VH: 9  8 7 8 8 9
  EH: 9  9 8 8 9 9
  UH: 10 9 9 9 9 9
speeds: # minimum, maneuver and maximum
  LO: 2 4  24
  ML: 3 5  26
  MH: 3 6  28
  HI: 4 7  30
  VH: 4 8  32
  EH: 5 10 34
  UH: 7 14 36
