type: Mirage-2000-Export
title: Mirage 2000 (export)
like: Mirage-2000
same card: yes
source: >-
  Only the availability list names it. It is model-estimated from the Mirage
  2000's card, itself an estimate, with an earlier radar and ECM.
origin: estimate
except:
  most missiles: rulebook

traits: [rapid power response, high pitch rate, supersonic delta, look down, auto track, hud interface, ir uncage]
radar: {arc: 150+, search: 160 30, track: 110 30, lock-on: 7, targets: 1}
ecm: {rwr: B, dds: B, djm: B}
victory: {points: 35 23 11 6, modifier: 0.80}
