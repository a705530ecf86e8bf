type: Tornado-F3
title: Tornado F.3
callsign: TORNADO
bloc: NATO
source: >-
  Model-estimated from J.D. Webster's second-edition F-4E and AWG-9 radar, as
  collected in Alan Watson's air-power-data, and from the rulebook's briefing:
  fast and heavy, no dogfighter, with a radar nearly as good as the F-14's. It
  also stands in for the strike Tornado of scenario H-13.
origin: estimate
except:
  crew: rulebook
  vas: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3    2.5  2.5
  mil:        1.5  1    1
  idle:       0.5  0.5  1
  speedbrake: 1    1    1
cruise speed: 5.5
ceiling: 55 50 43
min speed:
  LO: 1.5  2    2.5
  ML: 2    2.5  2.5
  MH: 2.5  3    3
  HI: 3    3.5  3.5
  VH: 4    4    4.5
  EH: 5    5    NA
max speed:
  LO: 9.5  8.5  7.5
  ML: 10   9    8
  MH: 11.5 10   8.5
  HI: 13   11.5 9
  VH: 14   12   9.5
  EH: 13   11   NA
dive speed: 10 11 13 14 15 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 5    4    3
    ML: 5    4    2
    MH: 4    3    2
    HI: 3    2    1
    VH: 2    1    1
    EH: 1    0.5  NA
  other:
    LO: 2    1.5  1
    ML: 2    1    1
    MH: 1    1    0.5
    HI: 1    0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  0.25 NA
drag:
  TT: 1    2    2
  HT: 2    3    3
  BT: 4    5    5
  ET: 5    NA   NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 6, 1/2: 12, pounds: 18000}

traits: [look down, auto track, track while scan, hud interface, ir uncage]
visibility: 7
size: 0
vulnerability: 0
crew: 2
blind arcs: 30
restricted arcs: 60L
vas: 3
gun: {to hit: 6 5 3, rating: 6, shots: 3}
gunsight: {TT: 0, HT: 1, BT: 2, ranging: CA}
radar: {arc: 150+, search: 320 50, track: 260 50, lock-on: 7, targets: 4}
ecm: {rwr: C, dds: B}
victory: {points: 34 23 11 6, modifier: 0.75}

fuel: {internal: 640, burn: {ab: 13, mil: 3, normal: 1.5, idle: 0}}
stations:
  - {wings: 1 4, pounds: 1000, allows: IRM EP BB}
  - {wings: 2 3, pounds: 4200, allows: IRM FT BB}
  - {body: 5 6 7 8, pounds: 2000, allows: RHM AHM BB}
missiles: AIM-9P AIM-9L AIM-9M Skyflash AIM-120
most missiles: 8
typical load: 2,3:AIM-9L 2,3:FT-1200 5,6,7,8:Skyflash
