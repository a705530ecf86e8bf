type: F-14D
title: F-14D Super Tomcat
like: F-14A+
source: >-
  Model-estimated from the F-14A+ and the rulebook's briefing, which gives it
  a newer radar, better ECM and the AIM-120. The errata give its clean
  afterburner power.
origin: estimate
except:
  power ab CL: rulebook
  crew: rulebook
  vas: rulebook
  victory: rulebook

traits: [rapid power response, look down, auto track, track while scan, target id, hud interface, ir uncage]
irsts: 150+
vas: 6
gunsight: {TT: 0, HT: 0, BT: 1, ranging: IG}
radar: {arc: 150+, search: 500 70, track: 360 70, lock-on: 8, targets: 6}
ecm: {rwr: C, dds: B, djm: C}
victory: {points: 42 28 14 7, modifier: 0.95}

missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M AIM-54C AIM-120
typical load: 1,5:AIM-9M 1,5:AIM-120 2,4:FT-1200 6,7:AIM-54C 11:AIM-120
