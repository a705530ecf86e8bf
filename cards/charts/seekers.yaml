# The second edition's heat seekers: where the firer may be, and the lock-on roll.
source: J.D. Webster's missile summary in Air Power 16.
origin: rulebook
arcs: # the widest angle-off arc, and the widest if the target used afterburner
  E: 30  60
  I: 60  60
  M: 90  120
  A: 180 180
lock-on: 8
with helmet sight: 9
