type: F-4F+
title: F-4F+ Phantom II (upgraded)
like: F-4F
source: >-
  Model-estimated from J.D. Webster's second-edition F-4E and Malcolm Pipes's
  FA-18A, as collected in Alan Watson's air-power-data, and from the
  rulebook's briefing: the Phantom's airframe with clean engines, radar
  missiles, and a radar of the Hornet's class.
origin: estimate
except:
  crew: rulebook
  victory: rulebook

traits: [rapid power response, look down, auto track, track while scan, ir uncage]
radar: {arc: 150+, search: 180 40, track: 120 40, lock-on: 8, targets: 2}
ecm: {rwr: B, dds: B, djm: B}
victory: {points: 33 22 11 6, modifier: 0.75}

stations:
  - {wings: 1 5, pounds: 2700, allows: FT EP BB}
  - {wings: 2 4, pounds: 3000, rails: 2, allows: IRM AHM EP BB}
  - {body: 3, pounds: 4500, allows: FT GP BB}
  - {body: 6 7, pounds: 500, allows: RHM AHM EP}
  - {body: 8 9, pounds: 500, allows: RHM AHM}
missiles: AIM-9P AIM-9L AIM-9M AIM-7F AIM-7M AIM-120
most missiles: 8
typical load: 1,5:FT-1200 2,4:AIM-9L 2,4:AIM-120 6,7,8,9:AIM-120
