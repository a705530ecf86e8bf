# 2e-7.6: blacking out, waking, and how an aircraft flies with its pilot out.
source: >-
  J.D. Webster's second-edition excerpts in Air Power 17. Their lost table is
  restored from the later edition's oldest form.
origin: later
except:
  out on: rulebook
  wakes on: rulebook
out on: 1
wakes on: 4
# L level, G gradual descent, S sustained climb, Z zoom climb, V vertical climb,
# D steep dive, X vertical dive. + and - are the most and fewest levels for each
# VFP, and r is a vertical roll at the end.
drift: # dice 1 to 10
  level:    [L, L TT, L HT, G TT, G HT, S+ EZ, Z+ TT, Z+ HT, D+ HT, X- r]
  climbing: [S+ EZ, Z+ HT, Z+, Z+ TT, V-, V+ r, L TT, L HT, D-, D+]
  diving:   [L, L TT, L HT, D-, D- TT, D- HT, D+ TT, D+ HT, X- r, X+ r]
