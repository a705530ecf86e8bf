# 20.D to 20.J: modifiers to a spotting roll.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
# By the least range at which each applies.
eye: {0: -2, 4: -1, 7: 0, 10: +1, 13: +2, 16: +3, 21: +5, 31: +8}
vas: {0: 0, 21: +1, 31: +2, 41: +3, 51: +4, 61: +5, 71: +6, 81: +8}
# The target is lower, level, higher, in haze, against cloud.
paint:
  silver:        -2 -1 -1 +1 -1
  uncamouflaged: -1 0  0  +1 -1
  camouflaged:   +1 0  -1 0  -2
  grey:          0  +1 +1 +2 -1
smoke: -1 -2 -2 0 0
warning: -1
