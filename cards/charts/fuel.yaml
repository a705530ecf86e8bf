source: >-
  The Bingo Fuel Chart is from J.D. Webster's second edition, as tabulated in Alan
  Watson's air-power-rules. The two percentages are model-estimated.
origin: later
except: {start percent: estimate, bingo percent: estimate}
# 24.A: start fuel and bingo fuel are shares of the internal fuel. What the tanks
# hold is added to the start fuel.
start percent: 70
bingo percent: 35
# 24.C: by the least percentage of bingo, the highest roll that gets home and the
# highest that diverts.
homecoming: {100: 10 99, 90: 9 12, 80: 6 9, 75: 1 4, 0: 0 2}
damage: {L: +1, H: +3, C: +5}
