# 2e-6.6: the speed of sound by band, and the decel near and above it.
source: >-
  J.D. Webster's second-edition excerpts in Air Power 17. Their lost tables
  are restored from the later edition's oldest form.
origin: later
except:
  supersonic: rulebook
mach one: 7.5 7.5 7 7 6.5 6.5 # LO to EH
transonic: # 1 below, 0.5 below and exactly Mach 1
  low:    0    0.5  1
  normal: 0.5  1    1.5
  high:   1    1.5  2
supersonic: 1.5 # for each 0.5 over high transonic, at military or normal power
