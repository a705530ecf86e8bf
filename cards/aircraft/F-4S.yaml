type: F-4S
title: F-4S Phantom II
like: F-4E
source: >-
  Model-estimated from J.D. Webster's second-edition F-4J, as collected in
  Alan Watson's air-power-data, and from the rulebook's briefing: a rebuilt
  F-4J with a better sight, better ECM and cleaner engines.
origin: estimate
except:
  crew: rulebook
  victory: rulebook

ceiling: 62 48 40

traits: [rapid power response]
vas: 0
gun: none
radar: {arc: 150+, search: 120 20, track: 80 20, lock-on: 7, targets: 1}
ecm: {rwr: B, dds: A, djm: A}
victory: {points: 27 18 9 4, modifier: 0.60}

fuel: {internal: 610, burn: {ab: 12, mil: 4, normal: 2, idle: 0}}
typical load: 1,5:FT-1200 2,4:2xAIM-9L 3:SUU-23 6,7,8,9:AIM-7F
