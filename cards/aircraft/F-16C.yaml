type: F-16C
title: F-16C Fighting Falcon
like: F-16A
source: >-
  Model-estimated from Carl Smeaton's second-edition F-16A, as collected in
  Alan Watson's air-power-data, and from the rulebook's briefing: a better
  radar, better ECM, the AIM-120, and no G limit when loaded.
origin: estimate
except:
  victory: rulebook

drag:
  ET: 3    3    4

traits: [good supersonic maneuverer, reclined seat, rapid power response, high pitch rate, look down, auto track, track while scan, target id, hud interface, ir uncage]
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 180 40, track: 140 40, lock-on: 8, targets: 2}
ecm: {rwr: C, dds: B, djm: B}
victory: {points: 40 27 13 7, modifier: 0.90}

stations:
  - {wings: 1 9, pounds: 425, allows: IRM AHM}
  - {wings: 2 8, pounds: 450, allows: IRM AHM}
  - {wings: 3 7, pounds: 2000, allows: IRM AHM GP EP BB}
  - {wings: 4 6, pounds: 2500, allows: FT GP EP BB}
  - {body: 5, pounds: 1200, allows: FT EP BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-120
typical load: 1,9:AIM-9M 2,3,7,8:AIM-120 4,6:FT-1200
