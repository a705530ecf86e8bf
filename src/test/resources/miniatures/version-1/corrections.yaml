# Figures from your own Air Superiority box, which replace airsup's.
# The correct command rewrites this file, and keeps no other comments.
format: 1

F-4E:
  drag HT CL: 3
  drag HT 1/2: 3
  drag HT DT: 4
  traits: [smokes, rapid accel]

F-4S:
  gun to hit: 7 6 4
  gun rating: 6
  gun shots: 3

turn:
  fps LO TT 6: 4
