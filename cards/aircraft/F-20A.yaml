type: F-20A
title: F-20A Tigershark
callsign: F20
bloc: NATO
source: >-
  Model-estimated from Carl Smeaton's second-edition F-16A, as collected in
  Alan Watson's air-power-data, and from the rulebook's briefing: smaller,
  very agile, short of range and a little less capable.
origin: estimate
except:
  victory: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4    3.5  2.5
  mil:        2    1.5  1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 56 52 44
min speed:
  LO: 1.5  1.5  2
  ML: 1.5  2    2
  MH: 2    2    2.5
  HI: 2.5  2.5  3
  VH: 3    3.5  3.5
  EH: 3.5  4    NA
max speed:
  LO: 8.5  8    7
  ML: 9.5  8.5  7.5
  MH: 11   9.5  8
  HI: 12.5 10.5 9
  VH: 13   11   9.5
  EH: 13   11   NA
dive speed: 10 11 13 14 14 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 8    5    3
    ML: 7    5    2
    MH: 6    4    2
    HI: 4    3    1.5
    VH: 3    2    1
    EH: 2    1    NA
  other:
    LO: 3    2    1
    ML: 2    1    1
    MH: 2    1    1
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 0.5  0.5  NA
drag:
  TT: 1    1    1
  HT: 1    1    2
  BT: 2    3    3
  ET: 3    4    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 10, pounds: 8000}

traits: [rapid power response, high pitch rate, look down, auto track, track while scan, hud interface, ir uncage]
visibility: 5
size: 0
vulnerability: 0
crew: 1
blind arcs: 30L
restricted arcs: 30
vas: 0
gun: {to hit: 6 4 3, rating: 5, shots: 3}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 140 30, track: 100 30, lock-on: 8, targets: 1}
ecm: {rwr: B, dds: B}
victory: {points: 36 24 12 6, modifier: 0.80}

fuel: {internal: 250, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 7, pounds: 250, allows: IRM}
  - {wings: 2 6, pounds: 1000, allows: IRM EP BB}
  - {wings: 3 5, pounds: 2200, allows: IRM RHM AHM FT GP BB}
  - {body: 4, pounds: 2700, allows: FT GP EP BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M AIM-120
most missiles: 6
typical load: 1,7:AIM-9L 2:US-DJM-2 3,5:AIM-120 4:FT-1200
