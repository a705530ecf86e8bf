type: MiG-21bis
title: MiG-21bis Fishbed L
callsign: MIG21
bloc: Warsaw Pact
source: >-
  The second-edition card from Air Power Journal 43, as collected in Alan
  Watson's air-power-data. Load point limits and stations are model-estimated
  from the MiG-21MF to fit the rulebook's loads, and one dive speed is raised
  to match the level speed.
origin: later
except:
  load limits CL: estimate
  load limits 1/2: estimate
  dive speed MH: estimate
  vas: estimate
  victory modifier: estimate
  stations: estimate
  most missiles: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3    2.5  2.5
  mil:        1.5  1    1
  idle:       0.5  0.5  1
  speedbrake: 0.5  0.5  0.5
cruise speed: 6
ceiling: 56 48 44
min speed:
  LO: 2    2    2.5
  ML: 2.5  2.5  2.5
  MH: 2.5  3    3
  HI: 3    3    3.5
  VH: 3.5  4    4
  EH: 4.5  5    NA
max speed:
  LO: 8.5  8    7.5
  ML: 9.5  9.5  7
  MH: 11.5 11   6.5
  HI: 13   11.5 6.5
  VH: 13   11   6.5
  EH: 13.5 10.5 NA
dive speed: 8.5 9.5 11.5 13.5 13.5 13.5 # LO to EH
climb speed: 5
climb:
  ab:
    LO: 7    6    4
    ML: 6    6    3
    MH: 6    5    2
    HI: 5    4    1.5
    VH: 3    2    1
    EH: 2    1    NA
  other:
    LO: 3    3    1.5
    ML: 2    2    1
    MH: 2    2    1
    HI: 1.5  1    0.5
    VH: 1    1    NA
    EH: 1    0.5  NA
drag:
  TT: 1    1    2
  HT: 2    2    3
  BT: 4    4    NA
  ET: 4    NA   NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 6, pounds: 3930}

traits: [supersonic delta]
visibility: 5
size: 0
vulnerability: -2
crew: 1
blind arcs: 30
restricted arcs: 60 180L
vas: 0
gun: {to hit: 6 3 1, rating: 5, shots: 2}
gunsight: {TT: 0, HT: 1, BT: 2, ranging: RE}
radar: {arc: 180+, search: 54 12, track: 36 8, lock-on: 7, targets: 1}
ecm: {rwr: B}
victory: {points: 24 16 8 4, modifier: 0.55}

fuel: {internal: 264, burn: {ab: 5.5, mil: 1.5, normal: 1, idle: 0}}
stations:
  - {wings: 1 5, pounds: 1100, allows: IRM RHM FT GP EP BB}
  - {wings: 2 4, pounds: 300, rails: 2, allows: IRM BB}
  - {body: 3, pounds: 1100, allows: FT EP}
missiles: AA-2B AA-2C AA-8A AA-8B
most missiles: 6
typical load: 1,5:AA-2C 2,4:2xAA-8A 3:FT-600
