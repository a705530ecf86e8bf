type: F-102A
title: F-102A Delta Dagger
callsign: F102
bloc: NATO
source: >-
  J.D. Webster's second-edition card, as collected in Alan Watson's
  air-power-data. Stations 2 to 4 are its weapon bays.
  The victory modifier is model-estimated.
origin: later
except:
  victory modifier: estimate

# Rows of three are CL, 1/2 and DT.
power:
  ab:         2.5  2    2
  mil:        1    1    1
  idle:       0.5  0.5  0.5
  speedbrake: 0.5  0.5  1
cruise speed: 5.5
ceiling: 55   53   50
min speed:
  LO: 1.5  2    2
  ML: 2    2.5  2.5
  MH: 2.5  2.5  2.5
  HI: 2.5  3    3
  VH: 3.5  3    3.5
  EH: 3    3.5  3.5
max speed:
  LO: 7    7    6.5
  ML: 7.5  7    6.5
  MH: 8    6.5  6
  HI: 8    6.5  6
  VH: 8    6.5  6
  EH: 7.5  6    6
dive speed: 7.5 8 9 9.5 10 10 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 3    2    2
    ML: 3    2    2
    MH: 2    2    1
    HI: 2    1    1
    VH: 2    1    1
    EH: 1    1    1
  other:
    LO: 1    1    1
    ML: 1    1    1
    MH: 1    1    0.5
    HI: 0.5  0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  0.5  0.5
drag:
  TT: 0    0    1
  HT: 1    1    2
  BT: 2    2    3
  ET: 3    NA   NA
rolls: {hfps: 1, decel: 1.5, vertical decel: 0.5}
load limits: {CL: 3, 1/2: 6, pounds: 4000}

traits: [smokes, low transonic drag, poor supersonic maneuverer, supersonic delta, collision course]
visibility: 7
size: 0
vulnerability: -1
crew: 1
blind arcs: 30 60
vas: 0
rockets: 2
gunsight: {}
radar: {arc: 180+, search: 90 10, track: 40 8, lock-on: 7, targets: 1}
victory: {points: 20 14 6 2, modifier: 0.45}

fuel: {internal: 340, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 5, pounds: 1500, allows: FT}
  - {body: 2 3 4, pounds: 280, rails: 2, allows: IRM RHM}
missiles: AIM-4C AIM-26B
most missiles: 6
typical load: 2,4:AIM-4C
