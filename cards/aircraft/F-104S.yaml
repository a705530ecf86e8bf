type: F-104S
title: F-104S Starfighter (interceptor)
callsign: F104
bloc: NATO
source: >-
  Model-estimated from J.D. Webster's second-edition F-104A, as collected in
  Alan Watson's air-power-data, and from the rulebook's briefing: the same
  fast and wide-turning airframe with a better radar. The errata trade its gun
  for radar missiles and 40 more fuel points.
origin: estimate
except:
  most missiles: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4    3.5  3
  mil:        2    2    1.5
  idle:       0.5  0.5  0.5
  speedbrake: 0.5  0.5  1
cruise speed: 6
ceiling: 59 52 44
min speed:
  LO: 2.5  2.5  2.5
  ML: 2.5  2.5  3
  MH: 3    3.5  3.5
  HI: 3.5  4    4
  VH: 4.5  4.5  4.5
  EH: 6    6    NA
max speed:
  LO: 9    7.5  7
  ML: 10.5 8.5  8
  MH: 12   9.5  9
  HI: 13   11.5 10
  VH: 13.5 11   10
  EH: 13.5 11   NA
dive speed: 9 10.5 12 13.5 13.5 13.5 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 7    5    3
    ML: 7    5    3
    MH: 6    4    2
    HI: 5    3    2
    VH: 4    2    1
    EH: 3    1    NA
  other:
    LO: 3    2    1
    ML: 2    2    1
    MH: 2    1    1
    HI: 2    1    0.5
    VH: 1    0.5  0.5
    EH: 1    0.5  NA
drag:
  TT: 2    2    2
  HT: 3    3    4
  BT: 5    6    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 8, pounds: 7800}

traits: [low transonic drag, good supersonic maneuverer, smokes, rapid accel, rapid power response]
visibility: 5
size: 0
vulnerability: 0
crew: 1
blind arcs: 30
restricted arcs: none
vas: 0
gunsight: {TT: 0, HT: 1, BT: 2, ranging: RE}
radar: {arc: 180+, search: 80 15, track: 60 15, lock-on: 7, targets: 1}
ecm: {rwr: A}
victory: {points: 22 15 7 4, modifier: 0.50}

fuel: {internal: 340, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 1300, allows: IRM FT}
  - {wings: 2 8, pounds: 1000, allows: IRM RHM BB}
  - {wings: 3 7, pounds: 1500, allows: IRM FT EP BB}
  - {body: 4 6, pounds: 300, allows: IRM}
  - {body: 5, pounds: 2200, allows: FT EP BB}
missiles: AIM-9P AIM-9L AIM-9M Aspide AIM-7F AIM-7M
most missiles: 6
typical load: 1,9:AIM-9L 2,8:Aspide 3:DJM-2 7:DDS-1 5:FT-1200 4,6:AIM-9L
