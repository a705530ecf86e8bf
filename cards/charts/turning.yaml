# 7.B: the FPs to fly before facing 30 degrees, by start speed. Between two
# speeds, the slower is read. 60deg is 1 FP, then 30 or 60 degrees.
source: J.D. Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: later
speeds: 1     2     3     4     5     6     7     8     10    12    14    18
fps:
  LO: &low
    EZ: 60deg 1     2     3     4     6     8     10    12    14    16    20
    TT: 60deg 60deg 1     2     3     4     5     6     8     10    12    14
    HT: NA    60deg 60deg 1     2     2     3     4     6     8     10    12
    BT: NA    NA    60deg 60deg 1     1     2     3     4     6     8     10
    ET: NA    NA    NA    60deg 60deg 1     1     2     3     4     6     8
  ML: *low
  MH:
    EZ: 1     2     3     4     6     8     10    12    14    16    18    22
    TT: 60deg 1     2     3     4     6     7     8     10    12    14    18
    HT: NA    60deg 1     2     3     4     5     6     8     10    12    14
    BT: NA    NA    60deg 1     2     2     3     4     6     7     10    11
    ET: NA    NA    NA    60deg 1     1     2     2     4     5     7     9
  HI:
    EZ: 2     3     4     6     8     10    12    14    16    18    20    24
    TT: 1     2     3     4     5     6     8     10    12    14    16    20
    HT: NA    1     2     3     4     5     6     8     9     10    13    16
    BT: NA    NA    1     2     3     3     4     6     7     8     10    12
    ET: NA    NA    NA    1     2     2     3     4     5     6     8     10
  VH:
    EZ: 2     4     6     8     10    12    14    16    18    20    22    24
    TT: 1     2     4     6     8     9     10    13    15    17    20    22
    HT: NA    NA    3     4     6     7     8     10    12    14    17    20
    BT: NA    NA    NA    3     4     5     6     7     9     11    14    16
    ET: NA    NA    NA    NA    3     4     5     6     7     8     10    12
  EH:
    EZ: 3     6     8     10    12    14    16    18    20    22    24    28
    TT: NA    4     6     8     10    12    13    14    16    18    21    24
    HT: NA    NA    4     6     7     8     10    11    13    15    18    21
    BT: NA    NA    NA    4     5     6     7     8     10    12    14    18
    ET: NA    NA    NA    NA    4     5     6     7     9     10    12    14
