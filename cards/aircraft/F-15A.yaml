type: F-15A
title: F-15A Eagle
like: F-15C
source: >-
  Model-estimated from the F-15C's card, itself an estimate. Following the
  rulebook's briefing it has an earlier radar, earlier ECM and less fuel.
origin: estimate
except:
  crew: rulebook
  victory: rulebook
  most missiles: rulebook

traits: [rapid power response, rapid accel, look down, auto track, hud interface, ir uncage]
gunsight: {TT: 0, HT: 0, BT: 1, ranging: CA}
radar: {arc: 150+, search: 260 40, track: 200 40, lock-on: 8, targets: 1}
ecm: {rwr: B, dds: B, djm: B}
victory: {points: 42 28 14 7, modifier: 0.95}

fuel: {internal: 580, burn: {ab: 18, mil: 4, normal: 2, idle: 0}}
stations:
  - {wings: 1 5, pounds: 1000, allows: EP BB}
  - {wings: 2 4, pounds: 5000, rails: 2, allows: IRM FT BB}
  - {body: 3, pounds: 4500, allows: FT EP BB}
  - {body: 6 7 8 9, pounds: 500, allows: RHM}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M
most missiles: 8
typical load: 2,4:2xAIM-9L 3:FT-2200 6,7,8,9:AIM-7F
