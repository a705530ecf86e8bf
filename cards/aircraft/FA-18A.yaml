type: FA-18A
title: FA-18A Hornet
callsign: F18
bloc: NATO
source: >-
  Malcolm Pipes's second-edition card, as collected in Alan Watson's
  air-power-data. The gun's numbers to hit are those that the errata give
  another aircraft's 20 mm Vulcan. Station numbers follow the rulebook's
  loads, and what each station takes is inferred from those loads.
origin: later
except:
  max speed LO CL: rulebook
  load limits 1/2: rulebook
  victory: rulebook
  gun to hit: estimate
  most missiles: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4    3    2.5
  mil:        2    1.5  1
  idle:       0.5  0.5  1
  speedbrake: 1    1    1
cruise speed: 5.5
ceiling: 60   56   49
min speed:
  LO: 1    1.5  2
  ML: 1.5  1.5  2
  MH: 1.5  1.5  2
  HI: 2    2    2.5
  VH: 2.5  3    3.5
  EH: 3    3.5  4
max speed:
  LO: 9    8    7
  ML: 10   9    8
  MH: 11   10   8
  HI: 11.5 10.5 9
  VH: 12   11   9
  EH: 12   11   9.5
dive speed: 11 12 12 13 14 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 8    8    3
    ML: 6    6    2
    MH: 6    4    2
    HI: 4    3    1
    VH: 3    2    1
    EH: 2    1    1
  other:
    LO: 3    2    1
    ML: 2    1    1
    MH: 2    1    1
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 1    0.5  0
drag:
  TT: 1    1    1
  HT: 1    1    2
  BT: 2    3    3
  ET: 3    4    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 6, 1/2: 12, pounds: 17000}

traits: [good supersonic maneuverer, rapid power response, high pitch rate, look down, auto track, track while scan, target id, hud interface, ir uncage]
visibility: 7
size: 0
vulnerability: 1
crew: 1
blind arcs: 30L
restricted arcs: none
vas: 0
gun: {to hit: 7 6 4, rating: 6, shots: 3}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 180 40, track: 120 40, lock-on: 8, targets: 1}
ecm: {rwr: B, dds: B, djm: B}
victory: {points: 36 24 12 6, modifier: 0.80}

fuel: {internal: 540, burn: {ab: 12, mil: 4, normal: 2, idle: 0}}
stations:
  - {wings: 1 9, pounds: 250, allows: IRM}
  - {wings: 2 8, pounds: 2500, rails: 2, allows: IRM RHM AHM EP BB}
  - {wings: 3 7, pounds: 3000, allows: FT GP EP BB}
  - {body: 4 6, pounds: 500, allows: RHM AHM}
  - {body: 5, pounds: 3000, allows: FT GP BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M AIM-120
most missiles: 8
typical load: 1,9:AIM-9L 3,7:FT-1200 4,6:AIM-7M
