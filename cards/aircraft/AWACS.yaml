type: AWACS
title: AWACS
callsign: AWACS
bloc: NATO
source: >-
  Scenario H-10 gives its speeds, climb, size, visibility, vulnerability, ECM
  and victory points. What else a card needs is model-estimated for a
  converted airliner that holds one speed.
origin: estimate
except:
  traits: rulebook
  fixed speed: rulebook
  climb ab: rulebook
  climb other: rulebook
  visibility: rulebook
  size: rulebook
  vulnerability: rulebook
  ecm: rulebook
  victory points: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         0    0    0
  mil:        0    0    0
  idle:       0    0    0
  speedbrake: 0    0    0
cruise speed: 6
ceiling: 45 45 45
min speed:
  LO: 4    4    4
  ML: 4    4    4
  MH: 4    4    4
  HI: 4    4    4
  VH: 4    4    4
  EH: 4    4    4
max speed:
  LO: 6    6    6
  ML: 6    6    6
  MH: 6    6    6
  HI: 6    6    6
  VH: 6    6    6
  EH: 6    6    6
dive speed: 6 6 6 6 6 6 # LO to EH
fixed speed: 6 5 4 # whole, heavily damaged, crippled
climb speed: 4
climb:
  ab:
    LO: 0.5  0.5  0.5
    ML: 0.5  0.5  0.5
    MH: 0.5  0.5  0.5
    HI: 0.5  0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  0.5  0.5
  other:
    LO: 0.5  0.5  0.5
    ML: 0.5  0.5  0.5
    MH: 0.5  0.5  0.5
    HI: 0.5  0.5  0.5
    VH: 0.5  0.5  0.5
    EH: 0.5  0.5  0.5
drag: {}
rolls: {hfps: 0, decel: 0, vertical decel: 0}
load limits: {CL: 0, 1/2: 0, pounds: 0}

traits: [sturdy, never engages, twin dispensers]
visibility: 10
size: -3
vulnerability: 0
crew: 4
blind arcs: 30 60
restricted arcs: 90
vas: 0
gunsight: {}
ecm: {rwr: B, dds: A, djm: C}
victory: {points: 50 33 17 8, modifier: 1.10}

fuel: {internal: 7000, burn: {ab: 8, mil: 8, normal: 6, idle: 0}}
most missiles: 0
