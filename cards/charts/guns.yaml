# 9.D, 9.I: modifiers to the roll to hit.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
angle-off:
  0 line: -2
  30: 0
  60: +2
  90: +4
  120: +4
  150: +4
  180: +3
  180 line: +2
ranging: {RE: -1, CA: -2, IG: -3}
