type: F-4K
title: F-4K/M Phantom II
like: F-4E
source: >-
  Model-estimated from J.D. Webster's second-edition F-4J, as collected in
  Alan Watson's air-power-data, and from the rulebook's briefing: the same
  radar, with stronger engines. The decoy mix of scenario H-10 needs a model B
  dispenser.
origin: estimate
except:
  traits smokes: rulebook
  crew: rulebook
  victory: rulebook

# Rows of three are CL, 1/2 and DT.
power:
  ab:         3.5  3    2.5
  mil:        2    1.5  1
ceiling: 62 48 40

vas: 0
gun: none
gunsight: {TT: 1, HT: 2, BT: 3, ranging: RE}
radar: {arc: 150+, search: 120 20, track: 80 20, lock-on: 7, targets: 1}
ecm: {rwr: A, dds: B}
victory: {points: 27 18 9 4, modifier: 0.60}

fuel: {internal: 610, burn: {ab: 12, mil: 4, normal: 2, idle: 0}}
missiles: AIM-9P AIM-9L AIM-9M Skyflash
typical load: 1,5:FT-1200 2,4:2xAIM-9L 2:DJM-2 3:SUU-23 6,7,8,9:Skyflash
