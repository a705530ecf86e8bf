# 21.B.3, 21.C.2: the roll or less that breaks a lock-on, by the radar's arc.
source: Model D is from the rulebook's errata. The rest is model-estimated from it.
origin: estimate
except:
  jamming limited D: rulebook
  jamming 180+ D: rulebook
  jamming 150+ D: rulebook
  jamming 120+ D: rulebook
jamming: # models A to D
  limited: 5 7 8 9
  180+: 3 4 5 6
  150+: 1 2 3 4
  120+: 0 1 2 3
per chaff: {limited: 3, 180+: 2, 150+: 1, 120+: 0.5}
best chaff roll: 8
