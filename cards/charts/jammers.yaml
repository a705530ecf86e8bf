# 2e-19.4: jammers by model, A to D, and the ECCM of a radar whose card has none.
source: >-
  The ratings follow Rule 21.C.1. The stand-off attacks are from the later
  edition's oldest form. The ECCM by arc is model-estimated.
origin: later
except: {rating: rulebook, eccm: estimate}
rating: 1 3 4 4
stand-off alone: 1 2 2 2
stand-off multicrew: 1 2 3 4
eccm: {limited: 0, 180+: 1, 150+: 2, 120+: 3}
