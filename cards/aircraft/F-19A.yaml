type: F-19A
title: F-19A Stealth Fighter
callsign: F19
bloc: NATO
source: >-
  Model-estimated from Malcolm Pipes's FA-18A, as collected in Alan Watson's
  air-power-data, and from the rulebook's briefing: smaller, slower and harder
  to find. Its stealth, fuel and bays are model-estimated too, the bays from
  the rulebook's loads.
origin: estimate
except:
  victory: rulebook
  vas: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3    2.5  2
  mil:        2    1.5  1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 5.5
ceiling: 58   50   42
min speed:
  LO: 1.5  2    2
  ML: 2    2    2.5
  MH: 2    2.5  2.5
  HI: 2.5  3    3
  VH: 3    3.5  4
  EH: 3.5  4    NA
max speed:
  LO: 7.5  7    6.5
  ML: 8    7.5  7
  MH: 9    8    7
  HI: 10   9    7.5
  VH: 10   9    8
  EH: 10   9    NA
dive speed: 8.5 9 10 11 12 12 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 5    4    2
    ML: 4    3    2
    MH: 4    3    1.5
    HI: 3    2    1
    VH: 2    1    1
    EH: 1    1    NA
  other:
    LO: 2    2    1
    ML: 2    1    1
    MH: 1.5  1    0.5
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 0.5  0.5  NA
drag:
  TT: 1    1    1
  HT: 1    2    2
  BT: 2    3    4
  ET: 4    5    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 4, 1/2: 8, pounds: 6000}

traits: [rapid power response, look down, auto track, track while scan, target id, hud interface, ir uncage]
visibility: 5
size: 1
vulnerability: 0
crew: 1
blind arcs: 30
restricted arcs: none
vas: 10
gun: {to hit: 7 6 4, rating: 6, shots: 2.5}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 150 40, track: 120 40, lock-on: 8, targets: 1}
ecm: {rwr: C, dds: B, djm: C}
victory: {points: 45 30 15 8, modifier: 1.00}

stealth: {radar: 5, heat: 2}

fuel: {internal: 400, burn: {ab: 8, mil: 3, normal: 1.5, idle: 0}}
stations:
  - {body: 1 2 3 4, pounds: 500, allows: IRM AHM BB}
  - {body: 5 6, pounds: 500, allows: BAY BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-120
most missiles: 4
typical load: 1,2,3,4:AIM-120 5,6:Bay-fuel
