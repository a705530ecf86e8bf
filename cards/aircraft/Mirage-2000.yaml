type: Mirage-2000
title: Mirage 2000
callsign: MIRAGE
bloc: NATO
source: >-
  Model-estimated from Carl Smeaton's F-16A and the second-edition community
  card for the Mirage IIIE, as collected in Alan Watson's air-power-data, and
  from the rulebook's briefing: a fly-by-wire delta, powerful and agile, with
  modern radar and ECM.
origin: estimate
except:
  most missiles: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         4    3.5  2.5
  mil:        2    1.5  1
  idle:       0.5  0.5  1
  speedbrake: 0.5  1    1
cruise speed: 6
ceiling: 60 56 45
min speed:
  LO: 1    1.5  2
  ML: 1.5  2    2
  MH: 2    2    2.5
  HI: 2.5  2.5  3
  VH: 3    3.5  3.5
  EH: 3.5  4    NA
max speed:
  LO: 9    8    7
  ML: 10   9    7.5
  MH: 12   10   8.5
  HI: 13.5 11.5 9
  VH: 14.5 12   10
  EH: 14.5 12   NA
dive speed: 10 12 14 15 15 15 # LO to EH
climb speed: 4.5
climb:
  ab:
    LO: 7    5    3
    ML: 7    5    2
    MH: 6    4    2
    HI: 5    3    2
    VH: 4    3    1
    EH: 2    1    NA
  other:
    LO: 3    2    1
    ML: 2    1    1
    MH: 2    1    1
    HI: 1    1    0.5
    VH: 1    0.5  0.5
    EH: 1    0.5  NA
drag:
  TT: 1    1    1
  HT: 1    2    2
  BT: 3    3    4
  ET: 4    4    NA
rolls: {hfps: 1, decel: 1, vertical decel: 0}
load limits: {CL: 5, 1/2: 11, pounds: 13000}

traits: [rapid power response, high pitch rate, supersonic delta, look down, auto track, track while scan, hud interface, ir uncage]
visibility: 6
size: 0
vulnerability: 0
crew: 1
blind arcs: 30
restricted arcs: none
vas: 0
gun: {to hit: 6 4 2, rating: 6, shots: 3}
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 190 40, track: 140 40, lock-on: 8, targets: 1}
ecm: {rwr: C, dds: B, djm: C}
victory: {points: 38 25 12 6, modifier: 0.85}

fuel: {internal: 350, burn: {ab: 9, mil: 3, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 660, allows: IRM EP}
  - {wings: 2 8, pounds: 3900, allows: IRM RHM FT GP BB}
  - {body: 3 4 6 7, pounds: 880, allows: BB}
  - {body: 5, pounds: 3900, allows: RHM FT GP EP BB}
missiles: Magic-I Magic-II Super-530D
most missiles: 5
typical load: 1,9:Magic-II 2,8:Super-530D 5:FT-1700
