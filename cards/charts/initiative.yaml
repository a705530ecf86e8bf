# 13.B: modifiers to the initiative roll.
source: Model-estimated, on the second edition's scale of training standards.
origin: estimate
pilots:
  U.S.: +2
  Israeli: +2
  British: +1
  French: +1
  Swedish: +1
  NATO: +1
  Soviet: 0
  Warsaw Pact: -1
  Arab: -1
  3rd World: -2
