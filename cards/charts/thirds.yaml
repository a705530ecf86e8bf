# 8.C: one third of 0.5 FP, 1 FP, 1.5 FPs and so on, 3 FPs to a line. Two thirds
# is the rest.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
except:
  one third 6.5: rulebook
one third: >-
  0    0.5  0.5  1    1    1
  1    1    1.5  2    2    2
  2    2    2.5  3    3    3
  3    3    3.5  4    4    4
  4    4    4.5  5    5    5
