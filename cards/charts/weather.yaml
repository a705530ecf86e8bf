# 23.B: the first die gives the cover, and the second a row of it: haze up to a
# band, so many stratus (S) and dense (D) layers.
source: >-
  The table is from J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules. The levels on the markers are model-estimated.
origin: later
except: {stratus markers: estimate, ceiling markers: estimate}
cover: clear clear clear clear clear broken broken broken overcast overcast
clear: [LO, ML, 1S, 1S, 2S, NA, NA, NA, NA, NA]
broken: [LO 3S, ML 1D, ML 1D, 1S 1D, 2S 1D, 3S, 4S, HI 1S, LO 1S, 2S]
overcast: [LO 3S 1D, LO 3S 1D, LO 2S 2D, 1S 3D, 2S 2D, 2S 2D, 2S 2D, ML 1D, 2D, 1D]
stratus markers: [2 18, 3 20, 4 22, 5 24, 6 26, 8 28, 10 30, 12 32, 14 34, 16 36]
ceiling markers: [2 9, 3 10, 4 12, 5 13, 6 15, 7 16, 8 18, 12 20, 16 24, 20 28]
