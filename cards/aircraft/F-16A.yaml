type: F-16A
title: F-16A Fighting Falcon
callsign: F16
bloc: NATO
source: >-
  Carl Smeaton's second-edition card, as collected in Alan Watson's
  air-power-data. The gun's numbers to hit are those that the errata give
  another aircraft's 20 mm Vulcan, and the ban on ET turns when dirty is
  model-estimated from the briefing's G limit. Station numbers follow the
  rulebook's loads, and what each station takes is inferred from those loads.
origin: later
except:
  victory: rulebook
  gun to hit: estimate
  vas: estimate
  most missiles: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4.5  3.5  2.5
  mil:        2.5  2    1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 60 55 45
min speed:
  LO: 1    1.5  2
  ML: 1.5  2    2
  MH: 2    2    2.5
  HI: 2.5  2.5  3
  VH: 3    3.5  3.5
  EH: 3.5  4    NA
max speed:
  LO: 9    8    7.5
  ML: 10   8.5  8
  MH: 12   10   8.5
  HI: 13   11   9
  VH: 14   11.5 10
  EH: 14   12   NA
dive speed: 10 12 14 15 15 15 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 8    5    3
    ML: 7    5    2
    MH: 6    4    2
    HI: 5    3    2
    VH: 4    3    1
    EH: 2    1    NA
  other:
    LO: 3    2    1
    ML: 2    1    1
    MH: 2    1    1
    HI: 1.5  1    0.5
    VH: 1    1    0.5
    EH: 1    0.5  NA
drag:
  TT: 1    1    1
  HT: 1    1    2
  BT: 2    2    3
  ET: 3    3    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 6, 1/2: 14, pounds: 12000}

traits: [good supersonic maneuverer, reclined seat, rapid power response, high pitch rate, look down, auto track, hud interface, ir uncage]
visibility: 6
size: 0
vulnerability: 1
crew: 1
blind arcs: 30L
restricted arcs: none
vas: 0
gun: {to hit: 7 6 4, rating: 6, shots: 2.5}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: CA}
radar: {arc: 150+, search: 120 40, track: 120 30, lock-on: 8, targets: 1}
ecm: {rwr: A, dds: A}
victory: {points: 36 24 12 6, modifier: 0.80}

fuel: {internal: 350, burn: {ab: 10, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 425, allows: IRM}
  - {wings: 2 8, pounds: 450, allows: IRM}
  - {wings: 3 7, pounds: 2000, allows: IRM GP EP BB}
  - {wings: 4 6, pounds: 2500, allows: FT GP EP BB}
  - {body: 5, pounds: 1200, allows: FT EP BB}
missiles: AIM-9P AIM-9L AIM-9M
most missiles: 6
typical load: 1,2,8,9:AIM-9L 4,6:FT-1200 5:US-DJM-2
