type: Mirage-IIIE
title: Mirage IIIE
callsign: MIRAGE
bloc: NATO
source: >-
  A second-edition card by the game's player community, as collected in Alan
  Watson's air-power-data. Its stations are model-estimated from the
  rulebook's loads.
origin: later
except:
  vas: estimate
  victory modifier: estimate
  stations: estimate
  most missiles: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         2.5  2    1.5
  mil:        1.5  1    1
  idle:       0.5  0.5  1
  speedbrake: 0.5  0.5  1
cruise speed: 6
ceiling: 54 48 40
min speed:
  LO: 2    2    2.5
  ML: 2    2.5  2.5
  MH: 2.5  3    3.5
  HI: 3    3.5  4
  VH: 3.5  4    4.5
  EH: 4.5  NA   NA
max speed:
  LO: 8.5  7.5  6
  ML: 9    8    6.5
  MH: 10   9    7.5
  HI: 11   10   8
  VH: 13   10.5 8.5
  EH: 14   NA   NA
dive speed: 10 11 12 13 14 15 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 4    3    2
    ML: 4    3    2
    MH: 2    1    1
    HI: 2    1    1
    VH: 1    1    0.5
    EH: 0.5  NA   NA
  other:
    LO: 2    1    1
    ML: 2    1    1
    MH: 1    0.5  0.5
    HI: 1    0.5  0.5
    VH: 0.5  0    0
    EH: 0    NA   NA
drag:
  TT: 1    2    2
  HT: 2    3    3
  BT: 3    4    5
  ET: 4    NA   NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 8, pounds: 8800}

traits: [supersonic delta]
visibility: 6
size: 0
vulnerability: 0
crew: 1
blind arcs: 30
restricted arcs: none
vas: 0
gun: {to hit: 6 3 2, rating: 6, shots: 3}
gunsight: {TT: 0, HT: 0, BT: 2, ranging: RE}
radar: {arc: 180+, search: 80 15, track: 50 12, lock-on: 7, targets: 1}
victory: {points: 22 14 7 3, modifier: 0.50}

fuel: {internal: 285, burn: {ab: 5, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 5, pounds: 370, allows: IRM}
  - {wings: 2 4, pounds: 3000, allows: FT GP BB}
  - {body: 3, pounds: 2600, allows: IRM RHM FT GP EP BB}
missiles: Magic-I Magic-II R530A R530B AIM-9P AIM-9L AIM-9M AIM-26B
most missiles: 3
typical load: 1,5:Magic-I 2,4:FT-600 3:R530A
