# 2e-9.3: the roll or less to hit, and the attack rating, for 1 to 10 factors.
source: >-
  The table is lost from J.D. Webster's second-edition excerpts in Air Power
  17, and is restored from the later edition's oldest form.
origin: later
range:
  1:    1 2 2 3 3 4 4 5 6 6
  2:    1 2 2 2 2 3 3 4 4 5
  3:    0 1 1 1 2 2 2 2 3 3
  4:    0 0 1 1 1 1 2 2 2 2
rating: 3 4 4 5 5 6 6 7 7 8
