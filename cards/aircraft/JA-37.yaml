type: JA-37
title: JA-37 Viggen
callsign: JA37
bloc: NATO
source: >-
  Model-estimated from the second-edition community card for the Mirage IIIE
  and Carl Smeaton's F-16A, as collected in Alan Watson's air-power-data, and
  from the rulebook's briefing: a canard delta with a good look-down radar and
  a poor view astern.
origin: estimate
except:
  traits look down: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3.5  3    2.5
  mil:        1.5  1.5  1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 60 52 44
min speed:
  LO: 1.5  1.5  2
  ML: 1.5  2    2.5
  MH: 2    2.5  2.5
  HI: 2.5  3    3
  VH: 3    3.5  4
  EH: 4    4.5  NA
max speed:
  LO: 9    8    7
  ML: 9.5  8.5  7.5
  MH: 11   9.5  8
  HI: 12.5 10.5 8.5
  VH: 13.5 11.5 9
  EH: 13   11   NA
dive speed: 10 11 12 14 14 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 7    5    3
    ML: 6    4    2
    MH: 5    4    2
    HI: 4    3    1
    VH: 3    2    1
    EH: 1    1    NA
  other:
    LO: 2    2    1
    ML: 2    1    1
    MH: 1.5  1    0.5
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 0.5  0.5  NA
drag:
  TT: 1    1    2
  HT: 2    2    3
  BT: 3    3    4
  ET: 4    5    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 5, 1/2: 10, pounds: 13000}

traits: [supersonic delta, high pitch rate, look down, auto track, hud interface, ir uncage]
visibility: 7
size: 0
vulnerability: 0
crew: 1
blind arcs: 30 60
restricted arcs: none
vas: 0
gun: {to hit: 6 5 3, rating: 7, shots: 3}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: CA}
radar: {arc: 150+, search: 150 35, track: 120 30, lock-on: 8, targets: 1}
ecm: {rwr: B}
victory: {points: 32 21 10 5, modifier: 0.70}

fuel: {internal: 480, burn: {ab: 14, mil: 3, normal: 1.5, idle: 0}}
stations:
  - {wings: 1 7, pounds: 1000, allows: IRM EP BB}
  - {wings: 2 6, pounds: 2000, allows: IRM RHM GP EP BB}
  - {body: 3 5, pounds: 1100, allows: IRM GP EP BB}
  - {body: 4, pounds: 2700, allows: FT GP EP BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-4C AIM-26B Skyflash
most missiles: 6
typical load: 1:DJM-3 7:DDS-2 2,6:Skyflash 3,5:AIM-9L 4:FT-1500
