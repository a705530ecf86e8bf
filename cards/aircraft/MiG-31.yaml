type: MiG-31
title: MiG-31 Foxhound A
callsign: MIG31
bloc: Warsaw Pact
source: >-
  Model-estimated from J.D. Webster's second-edition F-4E and AWG-9 radar, as
  collected in Alan Watson's air-power-data, and from the rulebook's briefing:
  very fast and high, too big to dogfight, with a long look-down radar that
  tracks several targets. Its stations are numbered as in the scenarios, which
  differ from the typical load.
origin: estimate
except:
  traits look down: rulebook
  crew: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3.5  3    3
  mil:        1.5  1.5  1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 70 66 60
min speed:
  LO: 2.5  2.5  3
  ML: 2.5  3    3
  MH: 3    3    3.5
  HI: 3.5  3.5  4
  VH: 4    4.5  4.5
  EH: 4.5  5    5.5
max speed:
  LO: 9    8.5  7.5
  ML: 10   9.5  8.5
  MH: 12   11   9.5
  HI: 14.5 13   11
  VH: 17   15   13
  EH: 17   15.5 13
dive speed: 9.5 11 13 15 17.5 18 # LO to EH
climb speed: 5
climb:
  ab:
    LO: 6    5    4
    ML: 6    5    3
    MH: 5    4    3
    HI: 4    4    2
    VH: 4    3    2
    EH: 3    2    1
  other:
    LO: 2    2    1
    ML: 2    1.5  1
    MH: 1.5  1    1
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 0.5  0.5  0.5
drag:
  TT: 2    2    3
  HT: 4    4    5
  BT: 6    NA   NA
rolls: {hfps: 1.5, decel: 1.5, vertical decel: 0.5}
load limits: {CL: 8, 1/2: 14, pounds: 14000}

traits: [look down, auto track, track while scan]
irsts: 180+
visibility: 9
size: -1
vulnerability: 0
crew: 2
blind arcs: 30 60
restricted arcs: 90L
vas: 0
gun: {to hit: 6 4 2, rating: 6, shots: 2}
gunsight: {TT: 1, HT: 2, BT: 3, ranging: RE}
radar: {arc: 150+, search: 400 50, track: 260 50, lock-on: 7, targets: 4}
ecm: {rwr: B, dds: B, djm: B}
victory: {points: 36 24 12 6, modifier: 0.80}

fuel: {internal: 1500, burn: {ab: 26, mil: 7, normal: 3, idle: 0}}
stations:
  - {wings: 1 8, pounds: 300, rails: 2, allows: IRM}
  - {wings: 2 7, pounds: 4000, allows: IRM RHM AHM FT EP}
  - {body: 3 4 5 6, pounds: 1000, allows: RHM AHM}
missiles: AA-8A AA-8B AA-9 AA-10A AA-10B
most missiles: 10
typical load: 2,7:FT-600 1,8:2xAA-8B 3,4,5,6:AA-9
