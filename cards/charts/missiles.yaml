# 15.C, 15.D: modifiers to the launch roll and to the roll to hit.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
launcher damage: {L: +1, H: +2}
angle-off: # E  I  M  A  RH AH
  0 line:   -1 -1 -1 -2 -1 -2
  30:       0  0  0  0  0  0
  60:       +1 0  0  0  0  0
  90:       +3 +2 +2 +2 +3 +2
  120:      +3 +2 +2 +2 +3 +2
  150:      +4 +3 +2 +2 +2 +2
  180:      +5 +4 +3 +1 +1 +1
  180 line: +5 +4 +3 +1 +1 +1
target power: {ab: -3, mil: -1, idle: +1} # for heat seekers only
target not engaged: -1
