type: J-35F
title: J-35F Draken
callsign: J35
like: F-35
source: >-
  Model-estimated from the F-35's card, itself an estimate. Following the
  rulebook's briefing it gives up one cannon for a radar that can guide
  Falcons.
origin: estimate
except:
  crew: rulebook
  most missiles: rulebook

load limits: {CL: 4, 1/2: 9, pounds: 6400}

gun: {to hit: 5 3 1, rating: 5, shots: 2.5}
radar: {arc: 180+, search: 80 15, track: 50 12, lock-on: 7, targets: 1}
victory: {points: 22 15 7 4, modifier: 0.50}

fuel: {internal: 270, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 300, allows: BB}
  - {wings: 2 8, pounds: 300, allows: BB}
  - {wings: 3 7, pounds: 1000, allows: IRM RHM EP BB}
  - {body: 4 6, pounds: 1100, allows: IRM RHM FT BB}
  - {body: 5, pounds: 1100, allows: FT GP EP BB}
missiles: AIM-9P AIM-9L AIM-9M AIM-4C AIM-26B
most missiles: 4
typical load: 3,7:AIM-26B 4,6:AIM-4C 5:FT-600
