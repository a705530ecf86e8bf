type: F-15C
title: F-15C Eagle
callsign: F15
bloc: NATO
source: >-
  Model-estimated from Carl Smeaton's F-16A and Malcolm Pipes's FA-18A, as
  collected in Alan Watson's air-power-data, and from the rulebook's briefing:
  faster, higher and larger than either, with a longer radar. Fuel and
  stations are model-estimated too, the stations from the rulebook's loads.
origin: estimate
except:
  victory: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4.5  4    3
  mil:        2.5  2    1.5
  idle:       0.5  0.5  1
  speedbrake: 1    1    1.5
cruise speed: 6
ceiling: 65   60   50
min speed:
  LO: 1.5  1.5  2
  ML: 1.5  2    2
  MH: 2    2    2.5
  HI: 2.5  2.5  3
  VH: 3    3    3.5
  EH: 3.5  4    4.5
max speed:
  LO: 9    8.5  7.5
  ML: 10.5 9.5  8
  MH: 12.5 11   9
  HI: 14   12   10
  VH: 16   13   11
  EH: 15   13   10
dive speed: 10 12 14 15 16 16 # LO to EH
climb speed: 5
climb:
  ab:
    LO: 8    6    4
    ML: 8    6    3
    MH: 7    5    3
    HI: 5    4    2
    VH: 4    3    2
    EH: 3    2    1
  other:
    LO: 3    3    2
    ML: 3    2    1
    MH: 2    2    1
    HI: 2    1    1
    VH: 1    1    0.5
    EH: 1    0.5  0.5
drag:
  TT: 1    1    1
  HT: 1    2    2
  BT: 2    3    3
  ET: 4    4    5
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 8, 1/2: 14, pounds: 16000}

traits: [rapid power response, rapid accel, look down, auto track, track while scan, target id, hud interface, ir uncage]
visibility: 8
size: -1
vulnerability: 1
crew: 1
blind arcs: 30L
restricted arcs: none
vas: 0
gun: {to hit: 7 6 4, rating: 6, shots: 4.5}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 300 50, track: 240 50, lock-on: 8, targets: 1}
ecm: {rwr: C, dds: B, djm: C}
victory: {points: 45 30 15 8, modifier: 1.00}

fuel: {internal: 670, burn: {ab: 18, mil: 4, normal: 2, idle: 0}}
stations:
  - {wings: 1 5, pounds: 1000, allows: AHM EP BB}
  - {wings: 2 4, pounds: 5000, rails: 2, allows: IRM AHM FT BB}
  - {body: 3, pounds: 4500, allows: FT EP BB}
  - {body: 6 7 8 9, pounds: 500, allows: RHM AHM}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M AIM-120
most missiles: 10
typical load: 1,2,4,5:AIM-120 6,7,8,9:AIM-120
