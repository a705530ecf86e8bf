type: F-89D
title: F-89D Scorpion
callsign: F89
bloc: NATO
source: >-
  J.D. Webster's second-edition card, as collected in Alan Watson's
  air-power-data. Its rockets are in fixed pods on the wing tips.
  The victory modifier is model-estimated.
origin: later
except:
  victory modifier: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         1    1    1
  mil:        1    1    0.5
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 4.5
ceiling: 49   45   40
min speed:
  LO: 1.5  1.5  2
  ML: 2    2    2
  MH: 2.5  2.5  2.5
  HI: 2.5  2.5  3
  VH: 3    3    3
  EH: 3    NA   NA
max speed:
  LO: 6.5  6    5.5
  ML: 6.5  6    5.5
  MH: 6    5.5  5
  HI: 6    5.5  5
  VH: 5.5  5    4.5
  EH: 5    NA   NA
dive speed: 7 7 6.5 6.5 6 6 # LO to EH
climb speed: 3.5
climb:
  ab:
    LO: 1    1    1
    ML: 1    1    1
    MH: 1    1    1
    HI: 0.5  0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  NA   NA
  other:
    LO: 0.5  0.5  0.5
    ML: 0.5  0.5  0.5
    MH: 0.5  0.5  0.5
    HI: 0.25 0.25 0.25
    VH: 0.25 0.25 0.25
    EH: 0.25 NA   NA
drag:
  TT: 0    0    1
  HT: 1    1    2
  BT: 2    2    2
rolls: {hfps: 1, decel: 1.5, vertical decel: 1}
load limits: {CL: 4, 1/2: 8, pounds: 4400}

traits: [high transonic drag, collision course]
visibility: 7
size: 0
vulnerability: 0
crew: 2
blind arcs: 30
vas: 0
rockets: 9
gunsight: {TT: 0, HT: 1, BT: 2, ranging: RE}
radar: {arc: 180+, search: 100 20, track: 40 8, lock-on: 7, targets: 1}
victory: {points: 12 8 4 2, modifier: 0.30}

fuel: {internal: 575, burn: {ab: 6, mil: 3, normal: 1, idle: 0}}
stations:
  - {wings: 1 2, pounds: 1600, allows: FT BB}
most missiles: 0
