type: F-4E
title: F-4E Phantom II
callsign: F4
bloc: NATO
source: >-
  J.D. Webster's second-edition card, as collected in Alan Watson's
  air-power-data. The gun's numbers to hit are those that the errata give
  another aircraft's 20 mm Vulcan. The scenarios give it decoys, but not the
  dispenser's model. Station numbers follow the rulebook's loads, and what
  each station takes is inferred from those loads.
origin: later
except:
  traits smokes: rulebook
  crew: rulebook
  vas: rulebook
  radar arc: rulebook
  victory: rulebook
  gun to hit: estimate
  ecm dds: estimate
  most missiles: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3    2.5  2
  mil:        1.5  1    1
  idle:       0.5  1    1
  speedbrake: 0.5  1    1
cruise speed: 5.5
ceiling: 60   50   40
min speed:
  LO: 2    2    2.5
  ML: 2    2.5  3
  MH: 2.5  3    3
  HI: 3    3    3.5
  VH: 3.5  4    4.5
  EH: 4.5  5    NA
max speed:
  LO: 8.5  7.5  6.5
  ML: 9    8    7
  MH: 10   9    7.5
  HI: 12   10   8
  VH: 14   12   9
  EH: 13   11   NA
dive speed: 9 10 12 14 15 14 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 6    4    2
    ML: 5    3    2
    MH: 4    3    2
    HI: 4    3    1
    VH: 2    1.5  1
    EH: 1    1    NA
  other:
    LO: 2    1.5  1
    ML: 2    1    1
    MH: 1.5  1    0.5
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 0.5  0.5  NA
drag:
  TT: 1    2    2
  HT: 2    3    4
  BT: 4    5    6
  ET: 5    NA   NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 8, 1/2: 14, pounds: 16000}

traits: [smokes, rapid power response]
visibility: 7
size: 0
vulnerability: 0
crew: 2
blind arcs: 30
restricted arcs: 60
vas: 7
gun: {to hit: 7 6 4, rating: 6, shots: 3}
gunsight: {TT: 0, HT: 1, BT: 2, ranging: RE}
radar: {arc: 150+, search: 100 20, track: 80 20, lock-on: 7, targets: 1}
ecm: {rwr: A, dds: A}
victory: {points: 30 20 10 5, modifier: 0.70}

fuel: {internal: 600, burn: {ab: 12, mil: 4, normal: 2, idle: 0}}
stations:
  - {wings: 1 5, pounds: 2700, allows: FT EP BB}
  - {wings: 2 4, pounds: 3000, rails: 2, allows: IRM EP BB}
  - {body: 3, pounds: 4500, allows: FT GP BB}
  - {body: 6 7, pounds: 500, allows: RHM EP}
  - {body: 8 9, pounds: 500, allows: RHM}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M
most missiles: 8
typical load: 1,5:FT-1200 2,4:2xAIM-9L 2:US-DJM-2 6,7,8,9:AIM-7F
