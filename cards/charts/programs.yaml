# 2e-19.2: what program levels 1 to 6 do to a radar. A narrow radar has the
# limited or the 180+ arc.
source: >-
  The table is lost from J.D. Webster's second-edition excerpts in Air Power
  17, and is restored from the later edition's oldest form.
origin: later
effect:
  narrow chaff:  1 1 2 2 3 4
  wide chaff:    0 1 1 2 2 3
  narrow jammer: 1 2 3 4 5 6
  wide jammer:   1 2 2 3 3 4
greatest modifier: 4
reprograms on: 6 # a model C dispenser with a second crewman
