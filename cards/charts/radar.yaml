source: >-
  The modifiers are model-estimated, fitted to the rulebook's one example: +1 for
  each further multiple of the strength. The vertical limits are from J.D.
  Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
except:
  strength: estimate
  vertical limits 150+ zoom climb: rulebook
# 18.A: for each strength, the greatest range at a modifier of 0, +1 and so on.
strength:
  4: 4 8 12 16 20 24 28 32
  5: 5 10 15 20 25 30 35 40
  6: 6 12 18 24 30 36 42 48
  8: 8 16 24 32 40 48 56 64
  10: 10 20 30 40 50 60 70 80
  12: 12 24 36 48 60 72 84 96
  15: 15 30 45 60 75 90 105 120
  18: 18 36 54 72 90 108 126 144
  20: 20 40 60 80 100 120 140 160
  25: 25 50 75 100 125 150 175 200
  30: 30 60 90 120 150 180 210 240
  35: 35 70 105 140 175 210 245 280
  40: 40 80 120 160 200 240 280 320
  45: 45 90 135 180 225 270 315 360
  50: 50 100 150 200 250 300 350 400
  55: 55 110 165 220 275 330 385 440
  60: 60 120 180 240 300 360 420 480
  70: 70 140 210 280 350 420 490 560
  80: 80 160 240 320 400 480 560 640
# 18.F: the up and the down factor. X is no limit.
vertical limits:
  limited:
    vertical dive: -2 -9
    steep dive: -0.5 -3
    level: 0.5 -0.5
    sustained climb: 2 0
    zoom climb: 4 0.5
    vertical climb: 9 2
  180+:
    vertical dive: -1 X
    steep dive: 0 -5
    level: 1 -1
    sustained climb: 3 -0.5
    zoom climb: 5 0
    vertical climb: X 1
  150+:
    vertical dive: -0.5 X
    steep dive: 0 -8
    level: 2 -2
    sustained climb: 4 -1
    zoom climb: 8 0
    vertical climb: X 0.5
  120+:
    vertical dive: 0 X
    steep dive: 0.5 X
    level: 4 -4
    sustained climb: 6 -2
    zoom climb: X -0.5
    vertical climb: X 0
