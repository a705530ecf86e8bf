# 10.A: the result by modified roll, for attack ratings 1 to 10. K is shot down.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
except:
  worsens on H: rulebook
roll:
  0:  "K  K  K  K  K  K  K  K  K  K"
  1:  "C  C  K  K  K  K  K  K  K  K"
  2:  "H  H  C  K  K  K  K  K  K  K"
  3:  "L  H  H  C  K  K  K  K  K  K"
  4:  "L  L  H  H  C  C  K  K  K  K"
  5:  "L  L  2L H  C  C  C  K  K  K"
  6:  "L  L  L  H  H  C  C  C  K  K"
  7:  "-  L  L  L  H  H  C  C  C  K"
  8:  "-  -  L  L  2L H  H  H  C  C"
  9:  "-  -  -  L  L  2L H  H  H  C"
  10: "-  -  -  -  L  L  2L H  H  H"
# 10.C: the roll or less on which damage spreads.
worsens on: {L: 2, H: 3, C: 4}
