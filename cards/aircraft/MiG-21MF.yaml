type: MiG-21MF
title: MiG-21MF Fishbed J
callsign: MIG21
bloc: Warsaw Pact
source: >-
  J.D. Webster's second-edition card, as collected in Alan Watson's
  air-power-data. The victory point modifier follows the pattern of the
  rulebook's table. What each station takes is inferred from the rulebook's
  loads.
origin: later
except:
  victory modifier: estimate
  most missiles: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3.5  2.5  2.5
  mil:        1.5  1    1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 56   50   44
min speed:
  LO: 2    2    2.5
  ML: 2    2.5  2.5
  MH: 2.5  3    3
  HI: 3    3.5  4
  VH: 3.5  4    5
  EH: 4    4.5  NA
max speed:
  LO: 8    7    6
  ML: 8.5  7.5  6.5
  MH: 9    8    7
  HI: 10.5 9    8
  VH: 12   11   9
  EH: 11   10   NA
dive speed: 8.5 9 10 12 12 12 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 4    3    2
    ML: 4    3    1.5
    MH: 3    2    1.5
    HI: 2    1    1
    VH: 1    1    1
    EH: 1    1    NA
  other:
    LO: 2    1    1
    ML: 1    1    0.5
    MH: 1    1    0.5
    HI: 0.5  0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  0.5  NA
drag:
  TT: 1    1    1
  HT: 2    2    3
  BT: 4    4    4
  ET: 4    5    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 6, pounds: 4400}

traits: []
visibility: 5
size: 0
vulnerability: -2
crew: 1
blind arcs: 30
restricted arcs: 60 180L
vas: 0
gun: {to hit: 7 4 2, rating: 5, shots: 2}
gunsight: {TT: 0, HT: 2, BT: 3, ranging: RE}
radar: {arc: 180+, search: 48 12, track: 30 8, lock-on: 7, targets: 1}
ecm: {rwr: A}
victory: {points: 24 16 8 4, modifier: 0.55}

fuel: {internal: 220, burn: {ab: 6, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 5, pounds: 550, allows: IRM RHM EP BB}
  - {wings: 2 4, pounds: 1100, allows: IRM FT GP BB}
  - {body: 3, pounds: 1100, allows: FT EP}
missiles: AA-2B AA-2C AA-8A AA-8B
most missiles: 4
typical load: 1,5:AA-2C 2,4:AA-2B 3:FT-600
