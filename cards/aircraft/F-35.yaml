type: F-35
title: F-35 Draken
callsign: F35
bloc: NATO
source: >-
  Model-estimated from the second-edition community card for the Mirage IIIE,
  as collected in Alan Watson's air-power-data, and from the rulebook's
  briefing: a double delta that turns well and carries a good load, with an
  old radar and heat seekers only.
origin: estimate
except:
  crew: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3    2.5  2
  mil:        1.5  1    1
  idle:       0.5  0.5  1
  speedbrake: 0.5  0.5  1
cruise speed: 6
ceiling: 58 50 42
min speed:
  LO: 1.5  2    2
  ML: 2    2    2.5
  MH: 2    2.5  3
  HI: 2.5  3    3.5
  VH: 3.5  4    4.5
  EH: 4    4.5  NA
max speed:
  LO: 8.5  7.5  6.5
  ML: 9    8    7
  MH: 10   9    7.5
  HI: 11.5 10   8
  VH: 13   10.5 8.5
  EH: 12   10   NA
dive speed: 9.5 10.5 12 13 14 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 5    4    2
    ML: 5    3    2
    MH: 4    2    1
    HI: 3    2    1
    VH: 2    1    0.5
    EH: 1    0.5  NA
  other:
    LO: 2    1    1
    ML: 2    1    1
    MH: 1    1    0.5
    HI: 1    0.5  0.5
    VH: 0.5  0.5  0.25
    EH: 0.5  0.25 NA
drag:
  TT: 1    1    2
  HT: 2    2    3
  BT: 3    4    5
  ET: 4    5    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 9, pounds: 9000}

traits: [supersonic delta, high pitch rate]
visibility: 6
size: 0
vulnerability: 0
crew: 1
blind arcs: 30
restricted arcs: 60
vas: 0
gun: {to hit: 6 3 2, rating: 6, shots: 2.5}
gunsight: {TT: 0, HT: 1, BT: 2, ranging: RE}
radar: {arc: 180+, search: 50 10, track: 30 10, lock-on: 6, targets: 1}
ecm: {rwr: A}
victory: {points: 21 14 7 4, modifier: 0.45}

fuel: {internal: 330, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 600, allows: BB}
  - {wings: 2 8, pounds: 1000, allows: EP BB}
  - {wings: 3 7, pounds: 1000, allows: IRM GP EP BB}
  - {body: 4 6, pounds: 2200, allows: IRM FT BB}
  - {body: 5, pounds: 2200, allows: FT GP EP BB}
missiles: AIM-9P AIM-9L AIM-9M
most missiles: 4
typical load: 3,7:AIM-9P 4,6:FT-600
