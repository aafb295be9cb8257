"""Model-labelled puzzles, a line for each. `mined.Puzzle` names the fields.

Written by `scripts/puzzles`, and confirmed with network 72321d6c. Do not edit.
"""
# ruff: noqa: E501

LINES = """\
ask dhaka asks-for-trump 1 reveal QH 42 30 W KD TH 7S 9D 16 pass pass pass trump:D pass pass KH QD QH AH pass pass pass pass TH JH 9H 8H TC JC QC 7S 8C AC
ask dhaka asks-for-trump 1 reveal TH 68 30 E AS 7H QD 8H 16 17 pass pass pass secret pass pass KC TH JD 7D pass pass pass pass 8C AC KC 7C JS AS 7S 8S KD 7D 8D TS QC
ask dhaka asks-for-trump 1 reveal TH 84 75 S AH 8C 9D 7D 16 pass pass pass trump:seventh double pass pass 7S TH QD 8H pass pass pass pass JS 9S 8S 7S 7C JC 9C 8C JD KD 9D 8D QH JH 8H TS AS
ask dhaka asks-for-trump 1 reveal,8C 7H 62 42 W TS QS 8C AS 16 pass pass 17 17 pass trump:S pass pass 7S KH 7H 9H pass pass pass pass QS KS 9S JS JH KH TH 8H 7D
ask dhaka asks-for-trump 2 reveal KH 100 annulled W AH JS KH 7S 16 pass pass pass trump:S pass pass JC TS QH 9C pass pass pass pass JS KS 9S AS 7S QD 8S KD QS TC TS TH 9C JD 7C 8C JC TD KC AC QH 8H 9H 7H 7D QC AH AD 9D 8D JH
ask dhaka asks-for-trump 2 reveal QH 100 annulled W QH 8C TD JH 16 pass pass pass trump:H pass pass 8S JD 7H QS pass pass pass pass 8C TC 9C QC JS KS 8S 7S QD 7D JD AD 7H KH AH 9H 9D TD 8D KD AC QS 9S JC 7C TH JH 8H KC AS
ask dhaka asks-for-trump 4 reveal AC 69 48 N JS KH QC 9S pass 16 17 pass pass secret pass pass QH JH 7D AC pass pass pass pass JC QC TC KC TD 7D JD 8D KD QD 9D
ask dhaka asks-for-trump 5 reveal 7S 53 30 S 8D AH 7S TC 16 pass 17 pass pass secret pass pass 8H JC QS 9S pass pass pass pass QC 7C 8C TC 8H JH TH 9H QH 9D AC AH 8D AD KD QD 7H 7D TS
ask dhaka asks-for-trump 5 reveal AC 61 0 W TS AS JS AD 16 17 17 pass pass pass trump:S pass pass 7S JC 9H AC pass pass pass pass 7S KS 8S QS JD 8D TD AD JH KH TH 9H QH 7H 8H
ask dhaka asks-for-trump 5 reveal KC 51 44 W QS JD TH TS 16 pass pass 17 pass secret pass double pass pass KC 7H AC 7S pass pass pass pass JD KD AD 8D TS 8S QH AS 9D
ask dhaka asks-for-trump 5 reveal KH 79 69 W TH QS JC TS 16 pass pass pass trump:S pass pass KH KS AH 8S pass pass pass pass QS AS JS 7S 7D KD
ask dhaka asks-for-trump 5 reveal TD 100 62 S 8H JH 8S KS pass 16 pass pass trump:seventh pass pass TD 7S KD KH pass pass pass pass QH AH 9H JH KS 9S JS QS 7D JD KD QD TH 8H 7H 8C TS 7S 7C QC AC
ask dhaka hides-trump 3 KS,AS,9S reveal 100 0 N AS 8C KS AD pass 16 19 pass pass secret double redouble 7D 7H 9S TS pass pass pass pass QD AD KD JD JC 7C 8C TC JH AH 7H 8H AC 9D 7D 9C JS TH 7S TS 9H 8D 8S
ask dhaka hides-trump 4 8C,KC reveal 73 64 W AD JS TS JD 16 17 17 pass pass pass trump:D pass pass TH 8C KC 7D pass pass pass pass TH 7H QH JH 8D 7D QD 9D AH KH
ask dhaka hides-trump 4 KC reveal 96 85 E AD TD 9D QC 16 pass 17 pass pass trump:D pass pass 9S KH KC 7D pass pass pass pass JC 7C QC 8C JS 7S 9S TS KS 8S KH TH AS QS
ask dhaka hides-trump 5 8H reveal 75 25 S KH 8C 8H TH pass 16 pass pass secret pass pass 7S 7D 7C 9H pass pass pass pass AC TC JC 7C QD 7D 8D TD 7H QH KH AH AD JD KD 7S JS AS TH 8S KC 9S 8C 9C QC QS 9D
ask dhaka hides-trump 5 9D reveal 68 46 W TS 9D 9H JH 16 pass pass pass trump:H pass pass 7S 8D TD 8S pass pass pass pass 7S JS QS AS KH KC 8H JH 8D TC JD 7D 9C QC
ask dhaka hides-trump 5 9S reveal 62 46 N KH 8D JC 9S 16 pass pass pass secret pass pass QD 8C QC TC pass pass pass pass 7D 8D 7S KD TH JH KH AH 7H
ask dhaka hides-trump 5 TD,AD reveal 77 65 E KC AC 9C JS 16 pass 17 pass pass trump:C pass pass TD KS AD 8S pass pass pass pass 9H TH
ask dhaka saves-trumps 4 7D reveal 29 16 N KS AH TS 8S 16 17 pass pass pass trump:S pass pass 9C 7D AC KC pass pass pass pass JH AH KH QH JC KC 8C QC 7H
ask dhaka saves-trumps 4 7S reveal 56 20 W 8D 9D 7S QD 16 17 17 pass pass pass trump:D double pass pass 9H AD AH AC pass pass pass pass AC 8C JC 7C TC KC
ask dhaka saves-trumps 4 8S reveal 92 79 W 7D TC AD TD 16 17 17 pass pass pass trump:D pass pass JD AC 8S 8C pass pass pass pass 7D 9D 8D QD TH KH QH
ask dhaka saves-trumps 4 9C reveal 78 58 E 8D TS QH 9C 16 17 pass pass pass secret pass pass 8H 7D JD 7H pass pass pass pass 9S TC TS 8S AS KC
ask dhaka saves-trumps 4 9S reveal 94 79 E 9H 9S 7D JH pass 16 17 pass pass trump:H pass double pass pass KC KH QH TD pass pass pass pass 9C TC KC AC QC AH
ask dhaka saves-trumps 4 AD reveal 66 46 W KC JC 7C QC 16 pass pass pass trump:C pass pass 9H AD TH 7S pass pass pass pass TH 7H QH JH JS 7S TS 9S AS
ask dhaka saves-trumps 4 AS reveal 79 39 N AD QD KD AS pass 16 17 17 pass pass trump:D double pass pass 8D QC JC AH pass pass pass pass 7H AH QH JH KH 8H
ask dhaka saves-trumps 4 KH reveal 93 74 E 9C TS 8S 9S 16 17 pass 18 pass pass trump:S pass pass 8D TH KH KD pass pass pass pass JS QS 8S KS JC KC 9C 7C AC TC TH 8C QC JD
ask dhaka saves-trumps 5 8C reveal 75 58 N TD 8C KD 8D 16 17 pass pass pass trump:D pass pass JD TS KH 9S pass pass pass pass JH KH 7H AH TH
ask dhaka saves-trumps 5 AD reveal 73 66 E JC TC AC AD 16 pass 17 pass pass trump:C pass pass 7H 9H 8S 9C pass pass pass pass QS JS 8S 9S KH 7H QH TH KS 7S
ask dhaka saves-trumps 5 KS reveal 59 38 W TC 8C KC 9H 16 pass pass pass trump:C pass pass 8H TD KS AH pass pass pass pass TD 8D JD QD JH KH 9H QH 7D 9D
ask kolkata asks-for-trump 1 reveal KH 30 23 N 7D 9C 8D TS 16 pass pass 17 17 pass secret pass pass KD 9D 7C KH pass pass pass pass JS TS QS KS 9S
ask kolkata asks-for-trump 1 reveal KH 70 44 W JC KH QS QD 16 17 pass pass 18 pass secret pass pass TS 9S TC 8S pass pass pass pass TD 7D QD AD 7C 8C QC TC TS 7S JS KS 8D KD
ask kolkata asks-for-trump 1 reveal QC 43 17 N KD JD TD 9C 16 17 pass pass pass trump:D pass pass 7C QD KC QC pass pass pass pass AD QD AS 8D JC 7C JS TC TS
ask kolkata asks-for-trump 1 reveal TD 39 29 N QH TD TH 7D pass 16 17 pass pass secret pass pass KH 9C AC KC pass pass pass pass TS
ask kolkata asks-for-trump 2 reveal 7H 100 annulled S TD 9C KH QS 16 pass pass pass secret pass pass JH 8S 7C 7H pass pass pass pass KD AD QD TD AS 7S 8S KS TH AH JH 8H QS JS 9S TS 8C TC JC 7C 7D 9C 8D JD 9H AC KH QH KC 9D
ask kolkata asks-for-trump 5 reveal 7C 48 34 N 9H 9D AC QC 16 pass pass pass secret pass pass TS 7C TC QH pass pass pass pass KS TS 7S JS AD TD 9D JD KD QD 8D QC JH TH KH QH 7D 8C 7H TC QS 8S AS
ask kolkata asks-for-trump 5 reveal 8S 69 6 N JC 8S 9C JH 16 17 pass pass pass trump:C double redouble set QC TS AD TC pass pass pass pass 7C QC AC KC 7H QH TH JH JC QS 9S 8C AD JD 7D 9D TD QD 8D
ask kolkata asks-for-trump 5 reveal KD 47 6 N JC JD AH AC pass 16 pass pass trump:C pass pass 9D KD KH 8C pass pass pass pass QC 8C KC QH QS 8S JS KH TH AH JH 7H AS TS 8H
ask kolkata asks-for-trump 5 reveal QS 81 0 N KC KH 7C QS 16 pass pass pass secret pass pass AC 7S KD JS pass pass pass pass 8C 7C 9C TC 9H AH TH KH 7H 8H 8S KD TS AS JS KS 7S 9S 8D QC 7D TD 9D
ask kolkata hides-trump 3 8C,QC,KC reveal 53 19 N TH AD QC KH 16 pass pass 17 17 18 18 pass secret pass pass KC 7C JS 8C pass pass pass pass JH KH 9H 7H QH TH AH 8H JC 9C TC 7C 8S KS 7S JS AD QD JD 7D 9D TD
ask kolkata hides-trump 3 QD,7C,8C reveal 30 19 N JD 7C JC 9S 16 17 17 pass pass pass secret double pass redouble set 8C 7H KH QD pass pass pass pass 7S 9S JS QS JH 8H TH KH QH TS 9H 7H 8S
ask kolkata hides-trump 4 7D reveal 89 61 N JH 7D AH QH 16 17 17 19 pass pass pass trump:H double pass pass 7H KD TH TC pass pass pass pass KS TC JS QS 7C JC QC KD AC KC
ask kolkata hides-trump 4 8S,QS reveal 37 14 S QS JH 8S KD 16 pass pass pass secret pass pass 9D JS QD TC pass pass pass pass JD 7D AD QD QC KC JC TC 8C KD 9C 7H 7C 8H AC
ask kolkata hides-trump 5 7C reveal 91 34 N TH QC 7D JC 16 17 17 pass pass pass secret pass pass 7C 9D TD QS pass pass pass pass KS QS 7S 8S JH TH 9H KH AC JC KC 9C 7D AD 8D QD TC 8C AS QC 7H 8H QH
ask kolkata hides-trump 5 7C,QC,QH reveal 100 25 E 8D QC JD 7C 16 19 pass pass pass secret pass pass QH JS JH TH pass pass pass pass JH 8H 7H AH JD KD QD 7D JS TS 7S AS TH 9H KH TC 9S 8S AC 8D TD 8C AD
ask kolkata hides-trump 5 8D,QD reveal 67 58 N 8D QD JH JD pass 16 pass 17 pass secret pass pass QH 9H 8H AC pass pass pass pass 7C AC JC 8C 9C QC KC 8H TC KH TH
ask kolkata hides-trump 5 KH reveal 18 12 E KH 7C JC 7S 16 pass pass pass trump:reverse pass pass TH AC 8C 8D pass pass pass pass JC QC TC KC 7C 8H 9C 7D TD JD 8D JS QD
ask kolkata hides-trump 5 KH reveal 78 28 S KH QH AS KD 16 17 pass 18 pass pass secret pass pass AC JH 9D QD pass pass pass pass 7S 8S JS AS 7H JH 8H TH QD KC 7D TD JC AC TS QC 7C QH QS 9C TC 8C
ask kolkata hides-trump 5 KS reveal 27 21 E JH 8C KC 7H 16 17 17 pass pass pass trump:reverse pass pass KS AC QC QH pass pass pass pass JH KH TH 8H 7H 9C AH 9H 8D
ask kolkata hides-trump 5 QD reveal 15 5 S QS 8S JC 7C 16 pass pass pass secret pass pass AH TC 7H QD pass pass pass pass JH TH 8H 7H JS AS TS 8S 9S KS 9C QS 7S AD TD
ask kolkata hides-trump 5 QH,KH reveal 65 52 E QD 9D 8S JD 16 pass pass pass trump:D pass pass QS AC QH KH pass pass pass pass 8S JS TS 9S AD KD 7H 9D AC TC JC 7C KC 8C
ask kolkata hides-trump 5 QH,KH reveal 75 44 S KH QH AS KD 16 17 pass 18 pass pass secret pass pass AC JH 9D QD pass pass pass pass 7S 8S JS AS 7H JH 8H TH QD KC 7D TD JC AC TS QC 7C
ask kolkata hides-trump 5 TD,AD reveal 20 12 S AD 9C TD QC 16 pass pass pass secret pass pass QD JD JH TH pass pass pass pass JS KS 7S QD 8S AS 9S TH JC QC 7C KC QS
ask kolkata saves-trumps 4 7D reveal 85 59 W KH 9H 8S KC pass pass 16 pass trump:H pass pass QS 9S 7D JH pass pass pass pass 8H TH 9H 7H 8S TS 7S KS AC JC QC KC 8C AH
ask kolkata saves-trumps 4 7D reveal 89 79 W JH JS 7S AS pass 16 17 pass pass trump:S pass pass KC TC 7D 8H pass pass pass pass QH AH JH TH 8H KS KH QD 7H AD
ask kolkata saves-trumps 4 7S reveal 100 66 N 9D 8D AS AD 16 17 pass pass pass trump:D pass pass QH QD 7S JC pass pass pass pass JH QH TH 8H 7C JC 9C TC 8D TD KD 7D TS JS 8S AS KC QC
ask kolkata saves-trumps 4 9D reveal 71 64 E TS JS 9D 7H 16 17 17 pass pass pass trump:S pass pass AH JH TH KS pass pass pass pass KS 7S AS 9S TC
ask kolkata saves-trumps 4 AS reveal 96 83 E JD 8S JH KH 16 pass pass pass trump:H pass pass TD TS AS 7H pass pass pass pass 8S 7S KS QS TH QH 7H 9H TC JC QC TS 7C KC
ask kolkata saves-trumps 4 KD reveal 100 19 E TS KS 7S AH 16 pass pass pass trump:S double pass pass KD QS 8C 9C pass pass pass pass AH JH 8H 9H AC QC JC 8C TC 9C KC 7C QS AS JS 9S QH 7H
ask kolkata saves-trumps 5 7D reveal 58 47 E TC 8C 7C AD 16 pass pass pass trump:C pass pass 9S 7D 9D JD pass pass pass pass 7C 9C QC JC JS 9S KS QS 7S
ask kolkata saves-trumps 5 8C reveal 65 51 W KD TD 9D 8C 16 17 pass 18 pass pass trump:D pass pass QD QS 7S 9S pass pass pass pass QH 8H
ask kolkata saves-trumps 5 9D reveal 45 36 W 9S KH 8H 9D pass 16 pass pass secret pass pass QH KC KS AH pass pass pass pass 8S 7S KS JS 7C JC 9C KC TC 8D
ask kolkata saves-trumps 5 9H reveal 49 31 W JC 9C QD 8C 16 pass 17 pass pass trump:C pass double redouble pass set 7D 8D 8S 9H pass pass pass pass JS AS 8S QS 7S TC
ask kolkata saves-trumps 5 AD reveal 95 87 N AD QH 7H JH pass 16 pass pass trump:H pass pass 8S 9S AS TH pass pass pass pass KC
ask kolkata saves-trumps 5 KD reveal 92 54 S JC 7H QH JH 16 17 pass 18 pass 19 19 20 pass trump:H double redouble pass pass KD TH KS 9H pass pass pass pass JS 7S 9S KS QS 8S TS
ask kolkata saves-trumps 5 QH reveal 91 80 E QD QH AS JS 16 pass pass pass trump:S pass pass KS JD 8C AD pass pass pass pass 8C TC KC JC 7C
ask kolkata saves-trumps 5 TS reveal 48 28 W TS TC 9C KC pass 16 17 pass pass trump:C pass pass JD AH KD 7D pass pass pass pass 7H JH AH KH 8H
bid classic overbids 1 pass 17 80 65 E JC 8H JD 9S pass pass 15 pass pass 16 pass pass
bid classic overbids 1 pass 19 69 55 W 7H QH JC JS 15 16 pass pass 17 18
bid classic overbids 2 pass 17 73 63 E QC JS JD QH pass pass 15 16
bid classic overbids 2 pass 18 62 47 W JD TS AC JH pass 15 pass pass 16 pass pass 17 pass pass
bid classic overbids 2 pass 18 67 50 S AS AC JD JH pass pass 15 pass pass 16 17
bid classic overbids 2 pass 18 71 53 N JD AH 9S JC 15 pass pass 16 17
bid classic overbids 2 pass 18 77 57 N AS JC JH KD pass pass 15 16 17
bid classic overbids 2 pass 19 66 50 W JC KH JD 7H pass pass 15 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 71 55 E JD 8S JC QS 15 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 71 59 E 9D AH JD 9S pass pass 15 pass pass 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 72 60 E KS JC QC JS 15 pass pass 16 17 18 pass pass
bid classic overbids 2 pass 19 77 59 N JC KS JH 7C 15 16 pass 17 18
bid classic overbids 2 pass 20 78 60 N 8H JD AC JC pass pass 15 16 17 pass pass 18 19
bid classic overbids 3 pass 17 69 61 W AC KD JH JS 15 16
bid classic overbids 3 pass 17 71 61 E 8H AD JC JS pass pass 15 16
bid classic overbids 3 pass 18 59 48 S 9D JC QC 9H pass pass 15 pass pass 16 17
bid classic overbids 3 pass 19 58 50 W JS 9C TC 9D 15 pass pass 16 pass pass 17 18 pass pass
bid classic overbids 3 pass 19 63 54 W QS JC 7S 9C 15 pass pass 16 17 pass pass 18 pass pass
bid classic overbids 3 pass 19 65 50 W JH 7S TS 9H 15 pass pass 16 pass pass 17 pass pass 18
bid classic overbids 3 pass 19 67 59 W AD 7H JD JC 15 16 17 pass pass 18
bid classic overbids 3 pass 19 70 57 W 9C JC 8D TH 15 pass pass 16 17 18
bid classic overbids 3 pass 19 71 62 N JD AC JC AS pass 15 16 17 pass pass 18 pass pass
bid classic overbids 3 pass 20 67 46 S AC JC TS TC pass pass 15 16 pass pass 17 18 19 pass pass
bid classic overbids 5 pass 19 75 57 S JS AH TH 9S pass 15 pass pass 16 pass pass 17 pass pass 18
bid classic reads-auction 1 pass 19 49 38 E JH QS KS 8D 15 16 pass pass 17 pass pass 18
bid classic reads-auction 2 pass 17 65 52 W 9D AC 9S JH pass pass 15 pass pass 16
bid classic reads-auction 2 pass 17 71 60 W JS 7C QH JD pass pass 15 pass pass 16
bid classic reads-auction 2 pass 18 68 50 E 9C AH JD JS 16 17 pass pass
bid classic reads-auction 2 pass 18 68 51 S QH JC 9D JS 17 pass pass
bid classic reads-auction 2 pass 19 66 50 S 7H JH JC QS 15 pass pass 17 18 pass pass
bid classic reads-auction 2 pass 19 66 56 S KC JC 9H JS 16 pass pass 17 18 pass pass
bid classic reads-auction 2 pass 19 66 57 S JD TC AC JS 15 pass pass 17 18 pass pass
bid classic reads-auction 2 pass 19 70 55 E QC JC KH JS 16 18 pass pass
bid classic reads-auction 2 pass 19 75 50 N QH JC JD 8D pass 15 16 pass pass 17 pass pass 18
bid classic reads-auction 2 pass 20 62 51 S AS JD TD JS 15 pass pass 16 17 pass pass 18 19 pass pass
bid classic reads-auction 2 pass 20 68 59 E JS JC 9S AH 16 17 pass pass 18 19 pass pass
bid classic reads-auction 3 pass 17 74 57 W 8D JH KC JS pass pass 15 pass pass 16
bid classic reads-auction 3 pass 18 48 40 E 8S JS KD 9C pass 15 pass pass 16 pass pass 17
bid classic reads-auction 3 pass 19 57 47 W TS 7C JD 9D pass pass 15 pass pass 16 17 pass pass 18
bid classic reads-auction 3 pass 19 57 50 E JD 9S KH 9D 17 pass pass 18
bid classic reads-auction 3 pass 19 59 49 N KD TH JD JS 17 pass 18 pass pass
bid classic reads-auction 3 pass 19 66 53 E TD JS JD 7H 17 18 pass pass
bid classic reads-auction 3 pass 19 68 58 N JS JH KC AS 15 17 18 pass pass
bid classic reads-auction 3 pass 20 65 51 N JS JH QC 9S 15 17 18 pass 19
bid classic underbids 1 18 pass 57 41 W AD QD 9D 7D pass pass 15 16 17 pass
bid classic underbids 2 18 pass 65 43 S TD 9D AD 7D pass pass 15 16 pass 17 pass
bid classic underbids 2 18 pass 70 53 W JS KS QS 8C pass pass 15 16 17 pass
bid classic underbids 2 18 pass 71 54 W AD 7D 8D JD pass pass 15 16 17 pass
bid classic underbids 2 18 pass 71 60 E 8C AC KC JC 15 16 17 pass
bid classic underbids 2 18 pass 75 62 E JC QC AC 7C 15 16 17 pass
bid classic underbids 2 18 pass 77 62 W JD AD QD TD 17 pass
bid classic underbids 2 18 pass 83 71 S AH JH TH 8H pass 15 pass pass 16 17 pass
bid classic underbids 2 18 pass 85 68 N JD QD 9D TD pass 15 16 17 pass
bid classic underbids 2 18 pass 86 74 S QH KH JH JD 15 pass pass 16 pass 17 pass
bid classic underbids 2 18 pass 89 67 W QD JD 8D KD 15 pass pass 16 17 pass
bid classic underbids 2 18 pass 91 64 E 9D KD QD JD 15 16 17 pass
bid classic underbids 2 19 pass 51 37 S AD 8D 9D QD 15 pass pass 16 17 18 pass
bid classic underbids 3 15 pass 41 33 W 9S KC 8H AD pass pass
bid classic underbids 3 18 pass 68 58 W KC JC 9C QH pass pass 15 16 17 pass
bid classic underbids 3 18 pass 73 65 N 9S KS 7C JS pass 15 16 17 pass
bid classic underbids 3 18 pass 74 62 E JD QD 7S KD 15 16 17 pass
bid classic underbids 3 18 pass 74 64 E KD 7S JD QD 15 16 17 pass
bid classic underbids 3 18 pass 75 65 E KC KH JC QC 15 16 17 pass
bid classic underbids 3 18 pass 78 62 E JH KH AC QH 15 16 17 pass
bid classic underbids 3 18 pass 78 65 E KH 9C JH QH 15 16 17 pass
bid classic underbids 3 19 pass 64 50 N AS KS QS JC pass pass 15 pass pass 16 17 18 pass
bid dhaka overbids 1 pass 18 69 61 E QD JS 9H JC 16 17 pass
bid dhaka overbids 1 pass 19 70 51 E JH QC TC JD 16 17 17 18 pass
bid dhaka overbids 1 pass 20 42 31 W 8H 9D 7D KD 16 18 18 19 19 20
bid dhaka overbids 1 pass 22 47 41 S KD 9D QC QD 16 17 17 18 pass 19 pass 20 20 21 21
bid dhaka overbids 2 pass 18 53 46 E QH 9S QD JH 16 17 pass
bid dhaka overbids 2 pass 18 56 47 E AD KD 9H JS 16 17 pass
bid dhaka overbids 2 pass 18 64 57 E 7H JH AS JD 16 17 pass
bid dhaka overbids 2 pass 18 67 54 W 7S KS JC JD 16 18
bid dhaka overbids 2 pass 19 56 46 E AH 9C KS JC 16 17 17 18 pass
bid dhaka overbids 2 pass 19 65 57 E AS JD 7H JS 16 17 17 18 pass
bid dhaka overbids 3 pass 18 51 44 N 7C JS TH AS pass 16 18
bid dhaka overbids 3 pass 18 53 47 N 9S QS JH TC 16 17 pass 18
bid dhaka overbids 3 pass 18 55 48 S QD 9S JD AC 16 17 17 pass pass
bid dhaka overbids 3 pass 20 53 46 E JC 9S AC 7C 16 17 17 18 pass 19 19
bid dhaka overbids 3 pass 20 54 43 S AC JC 7C KD 16 17 17 18 18 19 19 pass pass
bid dhaka overbids 3 pass 20 68 53 N 9S 9D JD JH 17 18 19
bid dhaka overbids 5 pass 20 50 44 W JC KC 9H 7C 16 19 19 20
bid dhaka overbids 5 pass 20 53 47 W JD 9C AD KD 16 pass pass 17 17 18 18 19 19 20
bid dhaka overbids 5 pass 20 60 53 N JS 8C KC 9C pass 16 17 17 18 18 19 19 20
bid dhaka overbids 5 pass 21 49 43 S KC 9C JC AH 16 pass pass 17 17 18 18 19 19 20 20
bid dhaka underbids 1 16 pass 63 30 N JC KD 9H 7S pass
bid dhaka underbids 2 17 pass 68 50 E 9S TS 8S AS 16 pass
bid dhaka underbids 2 17 pass 71 51 E AD 9D 7D KD 16 pass
bid dhaka underbids 2 17 pass 76 64 E 9D JD AD TH 16 pass
bid dhaka underbids 2 17 pass 78 61 N QS KS AS 9S pass 16 pass 17
bid dhaka underbids 2 17 pass 81 63 E 9D JD 7D 8D 16 pass
bid dhaka underbids 2 17 pass 82 64 S JH 8H TH QH pass 16 pass
bid dhaka underbids 2 17 pass 82 69 S 9C QH JC TC pass 16 pass
bid dhaka underbids 2 17 pass 83 71 S QC JC 9C 9S pass 16 pass
bid dhaka underbids 2 17 pass 87 63 E 9H QH JH KH 16 pass
bid dhaka underbids 2 17 pass 89 79 S TD JS 9D JD pass 16 pass
bid dhaka underbids 2 17 pass 91 66 S 7S QS JS 9S pass 16 pass
bid dhaka underbids 2 17 pass 91 75 S AH JH JS 9H pass 16 pass
bid dhaka underbids 2 18 pass 74 58 S KH JH QH TH 16 17 pass pass
bid dhaka underbids 3 17 pass 70 57 S AS 9S KS KC pass 16 pass
bid dhaka underbids 3 17 pass 70 57 W QC AC 7C 9C 16 pass 17
bid dhaka underbids 3 17 pass 70 63 E 7C JS AS KS 16 pass
bid dhaka underbids 3 17 pass 72 56 S AH 9H 8C KH pass 16 pass
bid dhaka underbids 3 18 pass 76 65 S KS KC 9C JC 16 17 pass pass
bid dhaka underbids 4 17 pass 71 60 S KH AH 7S 9H pass 16 pass
bid dhaka underbids 5 17 pass 70 61 S 9H KH TC AH pass 16 pass
bid kolkata overbids 2 pass 18 59 51 W 9C AH 7C JD 16 17 pass
bid kolkata overbids 2 pass 18 64 53 E JS TD QC JH 16 18
bid kolkata overbids 2 pass 18 66 59 W JS KD AH JC 16 17 pass
bid kolkata overbids 2 pass 19 60 51 E JH 9H JS AC 16 19
bid kolkata overbids 2 pass 19 64 54 N JC KH AC JH 16 17 pass 19
bid kolkata overbids 2 pass 19 70 60 E JC 7D QD JS 16 19
bid kolkata overbids 2 pass 19 71 52 E JS QD 9D JC 16 19
bid kolkata overbids 2 pass 20 44 36 S AH 7H JH TC 16 pass pass 17 17 18 18 19 19
bid kolkata overbids 2 pass 20 55 40 N 7H JH 9S KH 16 18 19
bid kolkata overbids 3 pass 18 50 44 N 9D JC 9H KC 17
bid kolkata overbids 3 pass 18 52 46 E 7H AC JS 9C 16 18
bid kolkata overbids 3 pass 18 54 46 E KH JD 9C 7C 17 pass pass 18
bid kolkata overbids 3 pass 19 49 43 E AC 9S 8C JC 16 19
bid kolkata overbids 3 pass 19 54 43 N JH AC 9D 9C 16 17 18
bid kolkata overbids 3 pass 19 61 55 N JD JC AD 9S 16 17 17 18 18
bid kolkata overbids 3 pass 20 49 42 W QD 9C TD JD pass 16 17 17 18 18 19 19
bid kolkata overbids 3 pass 20 56 43 N AH 8H 7S JH 16 17 17 18 18 19 pass 20
bid kolkata overbids 3 pass 21 73 53 N TD QD JH JD pass 16 17 17 18 18 19 19 21
bid kolkata overbids 5 pass 20 52 45 E JC KS 9S TS 16 18 18 19 19 20
bid kolkata overbids 5 pass 21 57 46 S KS AS JC QS 17 pass pass 18 18 19 19 20 20
bid kolkata underbids 2 17 pass 77 55 W AD 9D TD QD 16 pass
bid kolkata underbids 2 17 pass 77 67 S JS QD TS AS pass 16 pass
bid kolkata underbids 2 17 pass 80 69 W 8D 9H JH KH 16 pass
bid kolkata underbids 2 17 pass 81 72 W QS JS 9S 8C 16 pass
bid kolkata underbids 2 17 pass 83 62 S QS AS 9S 7S pass 16 pass
bid kolkata underbids 2 17 pass 84 65 W AC 8C KC JC 16 pass
bid kolkata underbids 2 17 pass 84 70 S 9C TC AD JC pass 16 pass
bid kolkata underbids 2 17 pass 90 80 S JH 9H JS QH pass 16 pass
bid kolkata underbids 2 17 pass 91 67 S JC TC KC QC pass 16 pass
bid kolkata underbids 2 18 pass 77 67 S JH 8H QH 7H pass 16 17 17 pass
bid kolkata underbids 3 17 pass 71 60 S KC 8D 9C TC pass 16 pass
bid kolkata underbids 3 17 pass 71 65 W TC JC QD AC 16 pass
bid kolkata underbids 3 17 pass 72 63 S 9C TC AH KC pass 16 pass
bid kolkata underbids 3 17 pass 73 63 S KS QH AH 9H pass 16 pass
bid kolkata underbids 3 17 pass 74 59 S KH 9C AC TC pass 16 pass
bid kolkata underbids 3 17 pass 74 65 W JS AS TS TH 16 pass
bid kolkata underbids 3 17 pass 74 66 W JC QD QC AC 16 pass
bid kolkata underbids 3 17 pass 80 71 S QC TH JH QH pass 16 pass
bid kolkata underbids 3 17 pass 88 79 N JD AD 8C 9D pass 16 pass 17
bid kolkata underbids 4 17 pass 70 63 S 8C 8H 9C AC pass 16 pass
call classic chooses-trump 1 trump:C,trump:S trump:D 55 29 N TC JC QS AS 16 17 pass pass pass
call classic chooses-trump 1 trump:D,trump:C trump:H 41 21 S KC 8D 9D 8C 16 pass pass 17 pass pass pass
call classic chooses-trump 1 trump:D,trump:S trump:C 53 30 S 9D 8S TS 8D 15 pass pass 16 pass pass pass
call classic chooses-trump 1 trump:H,trump:C trump:S 57 30 E AH TC 9C 9H 17 pass pass pass
call classic chooses-trump 1 trump:H,trump:D trump:S 59 39 N 7H 9H JD QD 16 17 pass pass pass
call classic chooses-trump 1 trump:H,trump:S trump:C 57 30 S KH KS 9H TS pass 15 16 17 pass pass pass
call classic chooses-trump 1 trump:S,trump:C trump:D 35 13 W KS TC AS AC pass 16 17 pass pass pass
call classic chooses-trump 1 trump:S,trump:C trump:D 39 22 N AS 7C AC KS 16 17 pass pass pass
call classic chooses-trump 1 trump:S,trump:D trump:C 51 26 N TS QD 9S 9D 16 17 pass pass pass
call dhaka chooses-trump 1 trump:S,trump:seventh trump:none 47 41 N QH QC 7S TS pass 16 pass pass
call dhaka chooses-trump 1 trump:seventh,trump:none trump:D 75 65 W JD QH JS AC 16 pass pass pass
call kolkata chooses-trump 1 trump:reverse trump:C 47 34 S 7S 7H 8C 9C pass pass 16 17 pass
call kolkata chooses-trump 4 trump:reverse trump:C 60 47 W 7D 8S 7C JC pass 16 17 pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 69 50 E 7D JC 8C QD 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:C 77 62 E TC 7D 7C JH 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 80 67 E 7H JC 7S QC 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 81 60 E 7C JH 7S 8C 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 51 32 E QD 7D 8S TC 16 17 17 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 59 46 W JC QD 7H 7D pass 16 17 pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 73 62 E TD JH 7C 7D 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 50 31 E TC 8D KH 7H 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:H 55 43 E 7H 8H TC KS 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 65 48 E 8H JH KC 7S 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:H 69 58 W 7H 8H 7S JD pass pass 16 pass
call kolkata chooses-trump 4 trump:reverse trump:H 75 62 E KH 7H 7D JS 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 78 63 E 8D 7H JH 7C 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 80 60 E 7D 7H JS 8H 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 45 33 E 8S AC 7S AH 16 17 17 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 59 48 E 8S TH QC 7S 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 66 56 E 7S 9S KH 7H 16 pass pass pass
play classic cashes-winner 1 JH 7H 32 10 E 7D 8D 7H KS pass pass 15 pass pass 16 pass pass pass JS JH 7S 9C JS AS 9S QS 9C JC reveal trump:C 8S TC 8H AH pair QH
play classic cashes-winner 1 JS,8D TC 100 78 E TC KS JS TS 16 17 pass pass 18 19 pass pass pass JD 7C 8D 9D JD TD reveal trump:D 9S 7D 9D AD 9C QC
play classic cashes-winner 2 9D KD 100 0 W 8C KD QC KS 15 pass pass 16 17 pass pass 18 pass pass pass 9D AC 7C 8D JS 7S KS reveal trump:D TD 8H JH TH AC 7H AH 8D 9H 7C KC 9C JC AS 8C AD QS QD TS 7D
play classic cashes-winner 3 JD 9D 91 66 E 7H TS 9C AS 15 pass pass 16 pass pass pass JD 9S KS 9D TS 7S QS JS QC 9C 8C JC AC TC reveal trump:H 9S KC 8D TD
play classic cashes-winner 4 9C KH 100 69 E 9S JC JD JS 15 pass pass 16 17 pass pass pass trump:S KH TC 9C AD 9S 8S AS 7S JS reveal 8H AC TS JC 7C KC 8C TC QC 9H 7H JD TD KD 7D
play classic cashes-winner 4 9D 8S 69 47 S 8S QD 9S 7D pass 15 16 pass pass pass JH TC 9D KS TS JS reveal trump:C AC KS KH JH AH 7H 7D KD JD 8D QH 8H TC 9H
play classic cashes-winner 4 AH QH 54 39 W 7C 7H AS AH pass 15 16 pass pass pass trump:H QH TH QC JS KD QD reveal TH AD 7H KH 8C 8H JD TD 9D
play classic cashes-winner 4 AS QS 86 74 N AS AD AH QS pass 15 pass pass 16 pass pass 17 pass pass pass AC JS 8D KD KH AH reveal trump:H 7S 8H JS 8S 9S TS
play classic cashes-winner 4 JC AC 45 23 E TS 7S AH AC 15 16 pass pass 17 pass pass pass trump:S TD JC JD 9H JD KD reveal 9C 7D TS AS 8S KS 7H JH 8H 9H 8C 7C
play classic cashes-winner 5 9C 8C 58 37 S KH 8C 9C JC pass pass 15 16 17 pass pass 18 19 pass pass pass 9S QS KS JD 7D 9D KD JD JC reveal trump:D 8D KC QC QD QH TD KH TC
play classic cashes-winner 5 9D 7D 83 47 N KC JH 7D KH 15 16 pass pass 17 pass pass pass 9D TC 8C 7C TH JH 7H 9H 7C JC AC QC 7S AS JS reveal trump:D
play classic cashes-winner 5 9D 8S 55 39 E QD KH QS 9D 15 17 pass pass 18 19 pass pass pass 7D JS KD 8S 7D TD AD JD 7C reveal trump:H KH QC TC JS KS AS 9S
play classic chooses-lead 1 7C,QC KH 56 0 N TH 7C 7S 7H 16 pass 17 18 pass pass 19 pass pass pass 8H AC QC KH 8S 7S QS KS JD 7D reveal trump:H AC QH 9H TD 9S 7H AH KD TS 8H AS 9D KC TH
play classic chooses-lead 3 8S TD 55 36 S AS 8S TH 8H 16 pass pass 17 pass pass 19 pass pass pass TD QH JC TC 9H reveal trump:C AC KH TH 9S TS AS 8C 9C 7D pair 7C JC
play classic chooses-lead 5 7H,8H,QH 7S 56 44 N TD 7H 8H JH 15 16 pass pass 17 18 pass pass pass trump:H 7S AD QH TS AH JH KH TH
play classic chooses-lead 5 AC TS 81 59 N AC KH 8H QH 16 18 pass pass pass trump:H TC TS KS JH JS KS 8S AS JC TC KC 7C AD reveal 8H 9D TD pair JH AH TH 7H QH JD QC 9H KD KH 8D 7D
play classic counts-points 1 7C TH 97 66 W 9C TH 8H 9D 15 pass pass 16 pass pass pass AD 7C 8S JC QD 8D AD KD 9C KC reveal trump:C TS 8C JC AC JD QC 9D TD 7D TC JH 8H 9H QH JS 8S KS QS 7S
play classic counts-points 1 JC AS 72 28 E AH TS JC AS 15 pass pass 16 pass pass 17 18 pass pass pass 8S 7S 9D 8C TS QS JS reveal trump:D KD JD 9D TD QD QC 8C KC 9C JH QH AH 8H 9H KH
play classic counts-points 1 JC KC 31 6 W 8D JC KC JD pass pass 15 16 pass pass 17 pass pass pass trump:C 9S JH KD 7D 8H QH JH TH JD QD TD reveal AC TS 9S JS KS AD 9D 7H 7D QC KH
play classic counts-points 1 JH KH 53 12 N 8C TS 7C 7H 15 16 17 18 pass pass pass JH 9C KH 8H JS TS 9S 7S KD reveal trump:C 7C QD TD 8C QC TC JC 7D 7H JD KC TH 8D
play classic counts-points 1 KS TS 28 13 W TS 9H AC AH 15 16 pass pass pass QH JS KS 7S 8C JC AC 7C JH QH KH TH JD reveal trump:C 7S 9D 7D 9C
play classic counts-points 2 9C AS 100 0 N 9C 8S 7S 9H pass pass 15 16 17 pass pass pass AS 7D KC AC TH 9H JH 7H TS JS reveal trump:C TC 7S AH 7D QH 8C QS JC 8S 8D TD KC QD KD AC 7C KS AD
play classic counts-points 2 9C QC 62 0 W KS 9S QC QH 15 16 pass pass pass 9C 7H QD JS JH 8H 7H reveal trump:H 8D 7S 7D JS QS 9S TS 8S TH 9H QH 9D KH JD QD KD AH AS 8C KS KC 7C TC
play classic counts-points 2 9D 8D 62 12 E 9D TC TS QS 15 pass pass 16 17 pass pass pass trump:S 8H 9C 8D AH TS 9S JS 7S QH TH 8H JH 7C JC QC 9C 8S KS QS reveal TD KH AH 9H AS QD KD
play classic counts-points 2 9D TD 100 50 W QS KD 8H AS 15 16 pass pass 17 pass pass pass 9H 9D TD QC 8C KC QC 7C JD KD AD reveal trump:C 9C TS 8D QS 7S KS QH AS JS JC AC TC 8H AH JH KH 9H 9S QD
play classic counts-points 2 9S KS 100 22 W 9H KD 9S TD 15 16 17 pass pass pass trump:D 9C KS 8D 7S AH JH 9H QH JD KD AD 7D TS 7S AS JS JC TC 9C 7C KH TH reveal TD QS 8D QD 9D 8S AC 7H
play classic counts-points 2 AD 9C 100 0 N AD KD TH KC 15 16 pass pass 17 pass pass pass 9C AS JD JS 7H TH JH AH QC 7C JC KC 8H reveal trump:D AS 7D 9H QS 8S 9D JS QH KD 7S 8C JD 8D TC TD
play classic counts-points 2 JS KC 100 62 W AD JS 8H 7C 15 16 pass pass 17 pass pass pass TS 8C TH KC TD JD AD KD QS TS 7S 9S QH AH 8H 9H TC JC QC 7C JH 7H TH KH 9D QD reveal trump:H 8C 7D 8D AS
play classic counts-points 2 TC QD 100 0 W 9C QD TC QS pass pass 15 16 17 pass pass pass QH JS QC AD 7S 8S JS AS QH TH KH 7H 9S KS reveal trump:S 9D QS AH 9H JH QC KD AD JD TS KC 8C 9C AC
play classic counts-points 2 TD 9H 100 22 W KD QC 7S TD 15 16 17 pass pass 18 pass pass pass 7D 9H JH KC 7C AC QC TC JD KD 9D QD AD 7D reveal trump:D TS 8H JC KC QH 8C AS 7S JS 8S KH TH AH JH
play classic counts-points 3 7D AS 19 0 N 9S 7D TD AC 15 pass pass 16 pass pass 17 pass pass pass 9C JS AS AH JC AC 8C KC KS JS TS QS AH 8H JH reveal trump:D KD 7S 9S 8D QD 7C QC 9C AD 9H 7H JD
play classic counts-points 3 9H QH 33 0 S JS 9H 8H QH pass pass 15 16 17 pass pass 18 pass pass 19 pass pass pass TC 8D QC JC QS TS 8S JS 8D reveal trump:D AC QD 9D JD 8H 9S KH AH
play classic counts-points 3 9S 8S 84 0 W JC 9C TH 7D pass pass 15 pass pass 16 17 pass pass pass trump:C 8S 7S 9S QH 8D JD 7D QD 9H TH 8H KH JH QH AH reveal AC QC 8C JC KC 7S AS JS TC 9D 9C KD QS
play classic counts-points 3 9S AH 28 3 E QC 8D 9C 9D pass pass 15 pass pass 16 pass pass pass 8S QH AH 9S QH 7H JH KH JC KC QC reveal trump:H TH TD QD JD 8D TC 9C 8H 7C JS 7S TS 8S AD KD 7D 9D
play classic counts-points 3 AD QD 100 6 W JD KD TH QD pass pass 15 16 17 pass 18 pass pass pass trump:D KS 9C AD 7H 7C TC 9C AC KS JS QS 7S TS 9S reveal 9D JD pair TH 8H QH 9H JH 7H AS KH JC
play classic counts-points 3 TC QC 78 25 N TH KD KS QS pass 15 16 pass pass 17 pass pass 18 pass pass pass TC AH QC JC JH TH KH 8H QD KD JD 7D TD 9D reveal trump:H 7H AH JC KC 9C 7C QS TS 9S JS 8C
play classic counts-points 3 TD KS 100 0 S TC 9D 9H KS pass pass 15 pass pass 16 17 pass pass pass TD 7S AC QD 8S QS TS 7S 7C TC 9C JC 8H 7H 9H JH 7D JD reveal trump:C 8C QD QC AC 8D KC 9D TH KD AS
play classic counts-points 4 8S TS 100 6 S 9S JS AC 9D 15 pass pass 16 pass pass 17 pass pass pass 8S TD 7H TS QD JD 8D TD AD reveal trump:H AS 9D 9H QH AH KH 7H 7D TH AC QC 7S 9S QS 8C JS KS KD 8H 9C
play classic counts-points 5 8C,QC QD 33 21 S KS 7S QS 8C 16 17 pass 18 pass pass pass trump:S JC 7H QC QD JS TS 9S 7S 8H TH JH 7H 7C JC TC KC
play classic counts-points 5 9H KH 59 34 E 8S KD 8H 9C 15 pass pass 16 pass pass pass 9H TS KC KH KD AD JD 7D 8D reveal trump:S QC TS QD KC AC pair 7C TH 7S QS AS 8S QH
play classic counts-points 5 9S 8D 69 34 W QS 9S 7S 7D 15 16 17 pass pass pass trump:S 8D JH 7H QD KH QH JH 8H QS TS JS reveal AC QC 8C 7H JC KS 8S TD 7S TH AS 9H 7D 7C 9C
play classic counts-points 5 AS KH 69 22 E 7C KH 7D AS 15 16 17 18 pass pass pass 9C TD QC JD JD QD KD AD QC reveal trump:C 8S 8D KC JC 7C QS 7S 8C 9C 7H JS
play classic draws-trumps 3 9D QC 53 9 S 8H 7D QC 8S pass pass 15 pass pass 16 17 pass pass pass 9D QD 9S 7S QH 7H JH 8H TD 7D JD reveal trump:D KC JS TS 9C 7S QS KS AD 8S 9H QD KH TH
play classic draws-trumps 4 8H,KH JD 47 35 S 8D 8H 9H KH 16 pass 17 18 pass pass pass trump:H TH JD KS AD 7H reveal QD QH TH
play classic draws-trumps 4 8S 8D 100 78 W TH QC 8C 8S 16 pass pass 17 pass pass pass AS 9S 8D JD QD AD JD TD AS JS 7S TS KC TC JC 8C QH TH KH JH 7H 9H reveal trump:S 9S 8H
play classic draws-trumps 4 AH 9S 90 78 N JD 9H TC KC pass pass 15 pass pass 16 17 pass pass pass 7S 9S 8H AH 8D JD 7D TD 9H JH TH KH 8S QS JS 7S 9D reveal trump:H 8H QD KD
play classic draws-trumps 4 KH KS 27 15 S QD KS KH TC pass 15 pass pass 16 17 pass pass pass KD QS AC JC JS 8S AS QS 7C KC reveal trump:H 7S TC
play classic draws-trumps 5 7C 8D 57 45 E 7C KC 9C 9S pass pass 15 pass pass 16 pass pass 17 18 pass pass 19 pass pass pass trump:C 8D 7S JS KS KC 8C QC TC AS 9S QS TS
play classic draws-trumps 5 JC QD 27 15 S JC QD 9C KH 15 pass pass 16 17 pass pass 18 pass pass pass trump:C JH 9D KD AC 7C reveal TD 8C AC 9C TS 9S TC JH 8H AH QH
play classic feeds-opponents 1 8C,KC TD 12 0 W 9C 9D 8D 9H 15 16 pass pass 17 pass pass pass 7H KC 8C TD 7D AD 8D JD JH QH TH 7H 8S QS JS reveal trump:S
play classic feeds-opponents 1 8D,AS,TD 9S 38 19 E AS JC TS JD 16 17 pass pass pass 9S 7H TD 8D JC 8C AC reveal trump:C QS JD KD AD QD TS JS 8S KS pair QC 7C KH 7H TC 7D 7S
play classic feeds-opponents 1 8S,8C,KC,QC 9C 82 68 N KS 7D 7S 8C 15 16 17 pass pass pass KC QC 8S 9C TS KS 9S JS JD TD 7D 8D AD KD reveal trump:D 7S 9D JH KH TH
play classic feeds-opponents 1 KS TS 93 83 E 7C TS 7D 8H pass pass 15 pass pass 16 17 pass pass pass KS 9H JH AH 7C TC 9C QC JC AC reveal trump:C 9H 8S AS 7S
play classic feeds-opponents 1 QC TC 16 0 W TC 7C 7H TS pass 15 pass pass 16 17 pass pass 18 pass pass pass QC 8D KS 9D 8H reveal trump:H 9S 7H JH 9H TH AD 7C JC AC 8C
play classic feeds-opponents 1 TH 9H 61 43 S QS QC 7C 9H 15 pass pass 16 17 18 pass pass pass 8H AD TH KS JS reveal trump:H AH 7S QS pair QH 7H 8H 8D JD 9D AD TS KH JH
play classic feeds-opponents 2 QS,KS 9S 33 19 W KS QS 9D 9S 16 pass 17 pass pass pass trump:S 7C AD 9H QC AS JS
play classic feeds-opponents 3 8D,KD,QD JH 69 60 S TD JS KD QD 15 16 pass pass 17 pass pass 19 pass pass pass trump:D 8D JH 8H 9C JC reveal AD KC 9C 8S 7D pair JS TS TH 8H 9H 7H 7S QS JD
play classic feeds-opponents 5 9S JC 97 62 W JC 7S 9S QD 16 pass pass pass 8D TS 8C JH QH 7H JH KH TS QS 8S JS QC 8C AC 9C AH reveal trump:H AD 7S 8H 9H KD 8D TH JD 7C QD 7D TD KC
play classic feeds-partner 1 9S,8D 8S 56 22 E TH 8D 9C 8S 15 18 pass pass pass KD 7S AS 9S 7S QS reveal trump:H 7C KS JC 9C QC 8C AC TH AH TC JH QH 8H KD 7H 9H KH AS KC 7D
play classic feeds-partner 2 9D 7D 94 0 N 7D QH 8H 9D pass pass pass JD 7S QS 8S KD JD QD 8D 7S TS reveal trump:C 9C 9S JH TH 8H 7C 8C KC JC 8S AH QH TC 7H KS KH JS QS TD
play classic feeds-partner 3 TD,AD QD 38 31 W TC QD QH AD pass pass 16 17 pass pass pass TD JS 7D KD 8S KS JS QS 7D reveal trump:C 7S 8D 9D JD
play classic feeds-partner 4 9H,JH TC 76 61 N 7C 8H 9H QC 17 pass pass pass 7D TC JH AH JD 7D 8D AD TS reveal trump:S 7C 7S 9S JS QS
play classic feeds-partner 5 AC 8S 25 3 E QH TC AC JS 16 pass 17 18 pass pass pass TH 9S 8S 7H JS TS KS 7S 7H 8H JH reveal trump:D 8D pair 7C TC QC JC AH TD QH 9H JD TH 7D AD QD
play classic feeds-partner 5 AC QC 79 62 E QH AS 8D 7S 16 pass 17 18 pass pass 19 pass pass pass AC KH 8C QC 7S 8S QS 9S JD 8D 9D reveal trump:S TS JS 7H AS KS 9C TD 8C 7C JC 8H
play classic feeds-partner 5 AH 7H 88 38 N 7H 7D 8C AH 15 pass pass 16 17 pass pass 18 pass pass pass 9D KS TH QS TD 7D JD QD 8D reveal trump:S 9H KD 9D pair 8C TC JC 7C QC AC QS KC TH JH QH 8H 9C 7S 9S KS AD
play classic feeds-partner 5 AH 8H 84 6 W 9H 9S AD JS 16 pass pass pass 7C AH 8D 8H 9D 7D 8D JD 7S QS TS JS 7C TC QC JC 8C reveal trump:C 9S AC 9C AS KH 9H TD 8S QD
play classic feeds-partner 5 TS,AS QS 100 50 E TS KC TC QS 15 17 pass pass pass TH AS 8H KH KH JH AH 7H JC 7C AC KC 8C 9C QC TC 7D JD reveal trump:C 8H 8D KD TH QD TD AD QH
play classic guards-nine 1 7D 9D 85 74 E 7C TC 8S QH 15 pass pass 16 pass pass 17 pass pass pass 9D 7D 8C JH 8S 7S JS QS TH reveal trump:C AD JH 7H 7C TS pair QC 9C QD
play classic guards-nine 1 7D,QD 9D 52 38 N 7D QS 8H 9H 15 pass pass 17 pass pass pass QC 9D QD KS JC QC KC 7C 7S QS TS JS KD TD
play classic guards-nine 1 7S 7D 50 0 E 7H AD TC 7D 15 16 pass pass 17 18 pass pass pass 8H AS 9D 7S AD KD reveal trump:H KH 8D 8C AC TC 7C QH 7H 9H JH 8S KS AS JS TH QC 9C 8H JC KC QD
play classic guards-nine 1 KS,8H,9H KC 100 62 S KS 9C KC 8H 15 pass 16 17 pass pass 18 pass pass pass JS JD AC 9H 8S QS TS JS AC reveal trump:C KD 7C QC JD 7D TD QD
play classic guards-nine 1 QD,KD 9H 38 15 W 9H TC AS KD pass 15 16 pass pass 17 pass pass pass QC JD QD AD TD 8D JD 7D AD reveal trump:S KC 8H 9D JC QC TH 7C 9C TC QH 8C KS AS 7S QS
play classic guards-nine 2 8H,QH 9H 53 27 N QC TD QH 8H 15 16 17 pass pass pass KD QS 9S 9H QD TD JD 8D 7D AD reveal trump:H 7H KD TH
play classic guards-nine 2 KC 9C 68 54 N 7S 9C KC KS pass pass 15 pass pass 16 pass pass pass trump:C TD JH KD JS KH JH QH 8H KD QD JD 7D TC 7C
play classic guards-nine 3 7S 9S 83 72 N 7S KS 9S QS pass 15 16 17 pass 18 pass pass pass trump:S KC 7H 8H AH 8S
play classic guards-nine 3 8D 9D 89 56 W JS 7S QS 8D pass pass 15 16 17 pass 18 pass pass pass trump:S 9D JH 9H QC KS AS JS 8S 7S reveal QH 9S KD QD AD
play classic guards-nine 3 QS TH 69 38 S 7D TC AS KD 15 16 pass pass 17 pass pass pass TH QS JC 9H 8C QC 7C TC AS KS 8S JS QD 7D 8D JD 9D TD KD reveal trump:C AC KC AD 9C JC
play classic guards-nine 4 7D 9D 57 46 W 8S 7S KD 9D 15 16 17 pass pass pass trump:D 7D KC TH QD TS JS 7S AS AD
play classic guards-nine 5 7H,8H AD 38 27 E QD JS 9D QS 16 pass pass pass trump:D AD 8H 7H KS QD reveal AS KD TD 7C
play classic guards-nine 5 AS QH 91 72 E 9H JC AH 8H 15 16 pass pass 17 pass pass pass trump:H QD 8S QH AS QD AD JD 8D 7D TD reveal AH 9D JC QC 9C 8C 8H 7H KH TH KS 8S JS QS TC 7C KC
play classic guards-nine 5 JD KC 40 21 S 9C JD QS KH pass pass 16 pass pass pass KD TH 9H KC KS 8S JS QS QD KD 9D 7D QH 7H JH TH 7S reveal trump:C
play classic keeps-winner 1 7C AS 22 0 S JD 9C 7C JH pass pass 15 16 17 18 pass pass pass QD QS AS 7S 8H QH 7H JH 7S KS TS JS TD JD 7D KD QS reveal trump:H 8C 8D 9S TH QD QC KH 9D
play classic keeps-winner 1 KD 9D 31 12 W 9H TH AC QD pass pass 15 16 pass pass 17 pass pass 18 pass pass pass TS 9D JC KD 7D JD QD TD KC AC QC TC TS 8S KS 9S 8C JC reveal trump:C 8D 7C TH AH JH 7H AS 7S
play classic keeps-winner 2 8C 9C 100 28 N JH 7D 8C 7C 15 pass pass 16 17 pass pass pass 9C AS QS TH TD 7D JD reveal trump:C AC 7H KH JH AH QS KS 7S AD JS 8S 8D AS 9H 8H KD TH TS 9S JC 7C QC
play classic keeps-winner 2 8D JD 36 22 S 8H 7C 8D AS 15 16 17 pass pass pass JD 7S 9C KH 7D reveal trump:D KC KD
play classic keeps-winner 2 8H JH 100 0 S JH 9C 8H 9D pass pass 15 16 pass pass 17 pass pass pass QS 7S 7H TC JC 8C KC TC JS KS 8S 7S AC reveal trump:H QD AD 9C 9D TD 7D JD TH 7H 7C 9H TS 9S QS QC KH
play classic keeps-winner 2 QC 9C 32 20 N TD TH QD QS 15 pass pass 16 pass pass 17 pass pass pass QC JS 9C 7D AD 7D JD 8D 8S 7S 9S JS QS KS AS reveal trump:C 7C 8C
play classic keeps-winner 2 QH 9H 71 55 N JC 9H QH 9D 15 16 pass pass pass trump:H 7S QD 8D JS 7H
play classic keeps-winner 2 QH JH 100 75 S 9C 8H QH JD 15 16 17 pass pass pass QS AC 8C JH JS KS TS QS 7D TD QD JD 9C JC KC 7C 9D AD KD reveal trump:H 8H 8C QC TC TH KH
play classic keeps-winner 2 TS JS 100 59 N TS JS 8H KH 15 pass 16 pass pass 17 pass pass pass trump:S AH JC QC QS KS QS 9S 8S 7C KC 9C JC KH TH JH 7H 8D KD reveal QC TD AC TC 8C 8H QH QD 9H AH 7S
play classic keeps-winner 3 7D 9D 55 38 N QD AH KD 7D pass pass 15 pass pass 16 17 pass pass 18 pass pass pass trump:D 8S 9D 7H AC 8D
play classic keeps-winner 3 8H,QH AH 97 9 N KC 8D AH QH 15 16 17 pass pass pass 8H TC 7D 7H QC KC 7C JC JS 7S reveal trump:H TC QS TD 9D 7D KD JH 7H KH KS AC 8D 8C TS 9C
play classic keeps-winner 3 8S JS 51 32 E 9H QC AH 8S 15 16 17 pass pass pass AD 8H KH JS AD 9D KD JD QH KH JH 7H 8C JC 7C QC QS 7S
play classic keeps-winner 3 AC TD 60 40 E AD TD 7H TS 15 16 17 pass pass 18 pass pass pass 9C JC TC AC JC 8C QC KC 7H TH 9H QH JS KS TS 8S 7C reveal trump:H 8D TC KH AH 8H 7S 9C JH 7D 9D
play classic keeps-winner 3 QC 9C 46 35 E QC QS 9C JD pass pass 15 16 17 pass pass pass trump:C QD KS 7S 9S QS TS 8S JS TC
play classic keeps-winner 3 TH 9H 59 43 N 7D 9H TH JC pass 17 pass pass pass trump:H QC 9C 9D KS JD 7D TD KD QH
play classic keeps-winner 3 TS JS 59 47 W 9H JS JC 9D 15 16 pass pass 17 18 pass pass pass QH 8D 9C TS 7C reveal trump:S 7S 9C AC 8S
play classic keeps-winner 4 QC AC 25 6 S 7D TH QS 8C 17 pass pass pass 9S KS AC QC QH 7H KH TH QS TS AS JS QD 7D TD AD 7C TC 8C JC 9D JD reveal trump:C 8H 9S 9H JH
play classic keeps-winner 4 QH 9S 94 82 E QH QC 7S 9S 15 16 17 pass pass pass KD AC 9C TC KD JD 8D QD TD 9D 7D reveal trump:C
play classic keeps-winner 4 TC 9C 65 44 W 9C TC 7H KH 15 16 17 pass pass 18 pass pass pass KC 8H QS JC TS AS QS JS 7D JD QD reveal trump:H JC AH 9H KH TD JH 7H 9D 8C QH 8H 7S KD 7C
play classic keeps-winner 4 TD KS 91 59 E JD KS QS QC pass pass 15 pass pass 16 17 pass pass pass 9H 8S TD AC QC TC 7C JC QH 9H TH 7H 8S JS 7S TS 9C reveal trump:H AH KC AC 9S 8H QS AS KH
play classic keeps-winner 4 TH 9C 94 73 W QC 8D TD JD pass 15 16 17 pass pass 18 pass pass pass trump:D 9C 9H TH 7S QD AD JD 7D 8D 9D reveal 7C KD TS JS KS 7S 9S QH 9H 8S AS 8C
play classic keeps-winner 5 7H JH 94 75 E 9C 9S 9D JS 15 pass pass 16 17 pass pass pass trump:S JH 7H KS AS 9D KD 7D JD 7C 9C JC QC AC KC reveal TH KS AS 7S TC 8S JS TS 9H QS
play classic keeps-winner 5 AD JD 25 0 S AD AC JD TH 15 pass pass 16 17 pass pass pass QS AS QD QH JH 8H AH QH 9H reveal trump:H KS 8C TH 7C TC QC AC AS 9S TS 7S KD TD 8D
play classic keeps-winner 5 JD 9C 81 12 S AH 9C 7S JD pass 15 16 pass pass 17 18 pass pass pass JC 8S TD JS 7D QD KD TD JS 9S AS QS JC 8C QC 7C AH QH 7H 9H JH reveal trump:H 7S KH 8H TH 8S AD KC TS
play classic keeps-winner 5 QC JC 72 55 N QC AS 9H JS 15 16 17 pass pass 18 pass pass pass trump:S KD KH JC 9S AH KH JH 8H JD 7D 9D KD 8C 7C TC
play classic makes-void 4 7D 8H 88 65 W 9H KC 9S TC 15 pass pass 16 17 pass pass pass 9C 8H 7D KH 7S TS 9S JS 7C JC AC TC 8S AS reveal trump:H
play classic makes-void 4 7H 9D 89 47 S JD 9C 9D AC 15 pass pass 16 pass pass pass trump:D 7H AS TD QD KC QC JC AC JS AS reveal TC QS TS
play classic makes-void 4 7H KD 51 30 W 7H QD KD KS 15 pass pass 16 pass pass pass 8C AS 9D 8S TD 7D QD JD JC AC 7C 8C TC KC reveal trump:D QS
play classic makes-void 4 7S QC 58 43 N AC QD QC TD pass 15 16 pass pass 17 pass pass pass trump:C 9D KH 8D 7S 7H KH QH JH 7D AD 8D KD 8H reveal
play classic makes-void 4 8C 8S 66 59 N 7H 8S 9S KS 16 17 pass pass pass trump:S JH 8C AS 9D KD 9D JD 7D TD QD 8D reveal
play classic makes-void 4 AC 7D 91 75 E KD 7D JD AC 15 pass pass 16 17 pass pass pass trump:D QH JH QC AH JH KH 7H 8H QC KC 8C 7C TS 7S 8S reveal
play classic makes-void 4 AC 7H 55 39 E AC JD KH 7H pass pass 15 16 17 pass pass pass trump:H 9D QH 8D TS TS AS 9S 7S QS 8S reveal
play classic makes-void 4 AC 8H 57 44 N JH AC 8H TH 16 17 pass pass pass trump:H TD KD QS QH JS QS 9S KS TS reveal
play classic makes-void 4 AD 9S 96 77 W 7H QS AH KS pass 15 pass pass 16 17 pass pass 18 pass pass pass TH 8D 9S AD 9H QH TH 8H JH reveal trump:H 7S 7H QD QC TC 8D JC AC 9C 8C
play classic makes-void 4 AH 9S 46 34 S AH 8S 8D KS 15 pass pass 16 17 18 pass pass pass QS 7S KD 9S KC JC TC reveal trump:D
play classic makes-void 4 KS 7D 65 55 S KD 7H QC 7D 15 pass pass 16 17 pass pass pass KS JC AC 8D KH QH JH 7H 8H reveal trump:D
play classic makes-void 4 TC QS 100 62 S 9D 8D 9S QS 15 pass pass 16 pass pass pass trump:S 8S JH TC TD 7S KS JS 8S TH JH 8H QH 9S reveal 7D AS TS 8D JD QD AD 9H 7H KH
play classic makes-void 4 TD TH 77 48 W TH TD JH 7C pass pass 15 16 pass pass 17 pass pass pass trump:H JS KH 7D AS 7H QH KH 8H JH reveal QC AH 9H 7C JC AC 8C 9C KS KC 7D TC 7S QS
play classic makes-void 5 9S TC 100 0 S KD AH TS 9S 15 16 pass pass pass TH JC 9H TC JD reveal trump:C 9C 7D KD 7H 9D TH JH 8H KH QS 9H AH QH 7S AC JS TS 8D 8S TD
play classic partners-void 1 7C 8S 100 81 S 8S JD 8D QC 15 17 pass pass pass JH QH AS 7C KC 9C JC QC TD 8D 9D QD 7H 8H reveal trump:H AD QH JH TH AH 7D JD QS 7S KD
play classic partners-void 1 8D QH 100 78 W JD TC 7S 8D 17 pass pass pass 7D QH 9S 8C TD 9D JD AD 7D reveal trump:S AS 7C QD JC AC QC 8C JS 8S AH 7S 9C TS KC TC pair QS KH 9S TH
play classic partners-void 3 7D JC 81 53 E JD 7S 9S KC 16 17 18 pass pass pass JC AD AH 7D AH 7H 8H JH TS 7S JS 8S 8D reveal trump:C AC QD AD 8C 7C KC TC AS QH QS 9S JD TD TH KD
play classic partners-void 3 AD 7C 62 41 W KD TS AH JS 15 pass pass 16 pass pass 17 pass pass pass trump:S QC AD 7C TD 8D QD KD JD 7H QH 9H AH 7D TD 9D reveal 7S AS 8S TS 8H JC KC QC TC JH QS JS KH
play classic partners-void 4 7C,8C QH 57 41 N JC 8C KS 7C 16 17 18 pass pass pass 7H QH 7D AS AH 7H 8H JH JD 8D 7D reveal trump:S QS KC AC QC JC
play classic partners-void 4 7H 8S 94 59 N JH 7S QD 8S 17 pass pass pass 7H QS TH 8D QH TH 8H AH TS 9S 7S AS AC reveal trump:S 8D QC 8C JD QD KD 7D KH JH TD 9D
play classic partners-void 4 8D JC 88 56 N JC 7H KD AC 16 17 pass pass pass trump:C 8H 8D QH AD JD KD 7D reveal KC JS QS AD TS 7S 9S AC AS
play classic partners-void 4 AD KH 51 25 W AC KH 9D 8C 16 pass pass 19 pass pass pass AD AS TS JD KS JS TS QS KD JD 7D QD 9D reveal trump:C QH 9H 8D
play classic partners-void 5 7C JH 98 76 E 7C TH 8D 9H 15 16 pass pass 17 pass pass pass trump:H QC JH QD KD QC TC reveal QH KC 7D AD 8D TD 9S TH 8S JS
play classic partners-void 5 9S JC 57 45 E JC AS 9C 7S 17 pass pass pass trump:C TD KH KS 9S KS 8S reveal KC TS 7H 9H KH 8D JH 9C QD TH
play classic partners-void 5 TH AD 41 32 N 8D 9C AS TS 17 18 pass pass 19 pass pass pass TH JH AD QH 7S TS reveal trump:C 7C KS KH 9S pair AH JH
play classic partners-void 5 TH,AH 8S 64 54 E JC 8S AH 8C 15 16 pass pass pass TC 9C JH TH JH QH KH 8H JC AC QC KC
play classic risks-ruff 1 7C TC 31 22 N TS QD JC 7C 15 16 pass pass 17 pass pass pass JH 8D TD TC AC JC reveal trump:S 7S 8C JD 7D TH 8D AD 9D AS QD QC
play classic risks-ruff 1 7S,AS,TS 8C 47 29 E JS JH QC 7S pass 16 17 pass pass 18 pass pass pass AS TS KS 8C JS reveal trump:H 8H 9S 8S pair QH TH 7C JH KS 9C 7D QS
play classic risks-ruff 1 7S,QS,KS 9S 66 19 N 7S 8C QS KS 17 18 19 pass pass 20 21 pass pass pass 9S QH AC 7H KD reveal trump:C AC JC QD pair QC 7C 7D 8C KC 9C KH 7H JD 8D QH 9H 9D TD
play classic risks-ruff 1 9S TD 94 47 W KD JS KH 7D 16 17 pass pass pass TD TH QH 9S AH 7H QH 9H QD 8D 9D KD 7S JS 8S AS 7D AD JD reveal trump:H 8H 8C TH 7C 9C
play classic risks-ruff 1 9S,KC 7D 79 51 W AH KC QS TH 17 pass pass pass JS QD 7D 9S QH 7H TH JH 8D TD AD QD TS JS 8S reveal trump:C KH
play classic risks-ruff 1 JD JC 90 78 W 7C QC 9C 9H 15 pass pass 17 18 pass pass pass JD JC AH AS KS JS AS TS KH 9H 8H 7H 9C KC reveal trump:D 7S 8C
play classic risks-ruff 1 TH,9H,QD JD 100 78 S 9H 9C TH AD 16 pass pass 17 pass pass pass trump:H QD KH JD 9S 7D reveal 8C TD AD KH AH JH 8H 7S JS 9S TC JC 9C 7C 7H AS TS
play classic risks-ruff 4 QD,KD JD 94 0 E JD 8C AS QH 15 16 18 pass pass 19 pass pass pass KD QD TS 7S QH 9H 8H JH 7H reveal trump:C 8C 8D 9D TS 9S KS 8S pair QC 7C QS 7S KC JC 7D AS TD TH
play classic risks-ruff 4 QH,KH JC 100 38 N 8H TH QH KC 16 17 pass pass pass trump:H JC KH KS AC TC AC 7C reveal 9S pair 8H JH 7H AH JS KD 7S KS QD TD 8S TH
play classic risks-ruff 5 KS 9C 61 49 E 7D AH KD 9C pass 15 pass pass 16 17 pass pass pass AD KS JS TC TC AC 7C QC 7S 9S AS JS AH 7H JH QH 9H TH reveal trump:S
play classic risks-ruff 5 KS AS 42 30 S KS JS TC 8C 17 pass pass 18 pass pass pass trump:C KD 9C QC AS JD 7D 9D KD JH 7H 9H reveal TC 8C 7C KC 8H AD TD
play classic risks-ruff 5 TD,AD KS 81 55 W TD 7H 9S JS 17 pass pass pass 9C TS KS AD 8C AC 9C JC JH reveal trump:C TC KH 7H QS 7S 9S 8S
play classic saves-pair 1 9S QS 100 56 E 7S KD 9S QS pass 15 pass pass 16 pass pass 17 18 pass pass pass trump:S 8D TC KS QH TC 7C JC KC JD 7D KD QD JH 9H QH TH TD 9D 8D AD JS 7S TS reveal 7H AC
play classic saves-pair 1 AS,9S,JS QS 100 78 W AD QS 9S JS 16 17 18 pass pass pass trump:S KS 7C AH AS JD 7D AD 8D 7H JH AH 9H JC 7C QC TC 8C reveal
play classic saves-pair 1 AS,QS,KS QC 37 0 N AS 7S QS 7D 16 pass pass 17 pass pass pass KC KS QC QH TH QH JH 7H JS 8S TS 7S JD KD TD 7D 8H AH KH reveal trump:C
play classic saves-pair 1 JC,TH,9D,7H QC 100 84 E JC TH KC 9C 17 18 pass pass 19 pass pass pass trump:C QC 9D 7H KD KD AD JD 7D 7C AC 9C 8C
play classic saves-pair 2 9C QC 100 0 N JD 9C JH KC pass pass 15 16 17 pass pass pass QH 9D AS QC JS AS TS 7S QD JD TD AD JH 7H TH reveal trump:C 7C KD 9D AC 8D 9H 8H JC QH 7D
play classic saves-pair 2 9C QD 22 0 N KD AD KH QD 15 16 pass 17 18 19 pass pass pass trump:D 8C 9C KS QS JH KH TH 9H TC 8C QC JC 8D 7D AD JD 7H reveal 9S AH QS QH KS 8H 7S 8S
play classic saves-pair 2 TS QD 21 0 W 7S KD 7D QD 16 pass 17 18 pass pass 19 pass pass pass trump:D JH KS AC TS KC 8C AC JC TH 8H 7H JH KS 9S JS 8S AS reveal 8D 7S 9C JD 7D TD 9D QC
play classic saves-pair 4 7H QS 99 87 E KS QS AD 7H 16 pass pass pass trump:S 8S 9C 9D KD AD 7D JD TD 8C JC 9C KC TS 8S AS JS TC QC reveal
play classic saves-pair 4 8S QD 77 63 E 8S QD KD 9D 16 17 pass pass 18 19 pass pass 20 21 pass pass 22 pass pass pass trump:D 7C 8C TC AD 7C 9C JC QC AC reveal 8D 8C 9H JD AD TH 7D 8H
play classic saves-trumps 1 TD JD 47 5 W KS KH 9H JH 15 16 17 pass pass 18 19 20 pass pass pass TD 8C JD 7C QS 9S KS 8S TC 7C QC JC 7H 8H JH reveal trump:D AD pair 7D 9D QH
play classic saves-trumps 2 TH JH 76 48 W 8C 7D 9D TC pass pass 15 16 17 18 pass pass pass JD JH TH 7H KS QS reveal trump:H 7D TS 7S 9S JS 7H JD KD AD 9H KH
play classic saves-trumps 3 KC JD 88 62 S AD JD KD KC 15 pass pass 16 17 pass pass 18 pass pass pass trump:D TD QS 8S 8C 9S 7S reveal AH 8S JS KS 9C QS JC 7D 7C 8C 8D QD KD QH
play classic saves-trumps 4 7H AS 71 56 N JS 9D TC 7H 15 pass pass 16 pass pass pass AS 8D QD TD JC TC QC KC AC reveal trump:S
play classic saves-trumps 4 8C 7H 69 61 E 7H QS 7D 8C 15 pass pass 16 pass pass 17 pass pass pass 9H 8H 7S JH 7D JD 8D TD TS AS JS 7S QD reveal trump:H
play classic saves-trumps 4 8H QD 81 70 S QS JD QC QD pass 15 16 17 pass pass pass trump:D 8H AS AD TD 7C KC JC QC TC reveal
play classic saves-trumps 4 9H 9S 32 17 N 9H AD 8C AC 15 pass pass 16 pass pass pass 9S TS 9C TC JS TS 7S AS QD AD 9D JD JC QC 9C KC KD reveal trump:S 8H
play classic saves-trumps 4 KH 7S 89 57 E TD 9S 7S 7C 15 16 pass pass 17 pass pass pass trump:S AS JS KH QS 7C TC 8C JC JD TD QD 8D AD reveal
play classic saves-trumps 4 KH TD 86 73 E KH JD TD AD 15 pass pass 16 17 pass pass 18 19 pass pass pass trump:D QC QD KD TS TS QS AS JS JC QC 8C TC AC reveal
play classic saves-trumps 4 QS 8D 81 62 E QH 9S 8S 9D 15 16 17 pass pass pass 8D AC QS 7C 8S JS TS AS AD JD TD 9D TH JH QH 9H KS 9S 7S reveal trump:D 9C
play classic saves-trumps 5 8C AS 78 35 E 9C KS AS JS pass 15 pass pass 16 17 pass pass 18 19 pass pass 20 pass pass pass trump:S JD 7H AH 8C AH 8H KH JH 7S KS reveal 7C 9S 9H QH 7H 7D TH 8S
play classic saves-trumps 5 QC TS 100 9 N TS QC KS 7C 15 pass pass 16 pass pass pass TC 8D JC TD KC JC reveal trump:S 7S 9S 8S QS KS JS QD 7D JD 8D AC 7C TH KD AD TD 9D AS AH KH
play classic takes-trick 1 7D,8D,AD 7C 94 79 E AH 7C 8D AD 16 pass 17 18 pass pass 19 pass pass pass AC QH 9H 7D QH JH reveal trump:D 9D 7H pair TS 9S
play classic takes-trick 1 JD 7C 22 6 S 8D TD TH TC pass pass 15 16 pass pass pass trump:D JD AH KH 7C JS 7S 9S reveal 8D TC 8C KC JC KD TD 9D QD TS 8S 9H
play classic takes-trick 1 JD QD 82 59 N 8H QD 7H JH 15 16 17 pass 18 19 pass pass pass trump:H QH TH KS JD JC reveal 7H 7C 8C JH AH KH QS 8H 9H 7S 9C AD 8D TD
play classic takes-trick 1 JS QS 36 26 E 9H JH AC QS 15 16 pass pass 17 pass pass pass trump:H 7D 8C 7C JS 7C JC TC 9C 9D 8D JD 7D 8S
play classic takes-trick 1 TS,JS 7D 100 79 W QD TS QS JH 15 16 17 pass pass pass trump:S 7D JC AD JS KD JD QD TD QH JH AH 7H JC TC 7C 8C AD 8D 9D reveal 9S 7S QS KS AS 9C AC
play classic takes-trick 3 9C KC 66 40 E 7D 9H AH TS pass pass 15 16 17 pass 18 pass pass pass 9C KH TH KC TH 7H 8H JH JS TS 9S reveal trump:D 9D AD TD 7D 8D 7C TC
play classic takes-trick 3 9C QC 66 58 W JD 7H QC 7D pass pass 15 pass 16 17 pass pass pass 8S 9C QH QS JS TS 8S 9S 8C TC
play classic takes-trick 3 9C TC 53 33 E TH 7C KS QS pass 15 pass pass 16 pass pass pass trump:S 9S 9D 9C TC 7C KC 8C JC 8H TH 9H JH QC reveal KD
play classic takes-trick 3 9H 7H 37 29 N JC KC 7D TH 15 16 17 pass pass pass AD 7H 9H TD 8C JC QC 9C TD KD QD JD JH TH AH QH 8H
play classic takes-trick 4 9S TS 62 28 N JH 7D 9S 7C 15 pass pass 16 17 pass pass pass KD TD TS 9H 9C 7C 8C KC JD 7D QD AD TC reveal trump:C KD QC 8S AC TD 7S 8H 7H JH TH QH 9H AH KH KS
play classic takes-trick 4 AD 8D 49 31 S 8D 7S 9S TS pass pass 15 16 17 pass pass 18 pass pass pass trump:S 9H AD QC TH JC 8C AC QC AH JH 8H 9H QS JS 7S AS TD
play classic takes-trick 5 9H QH 97 64 S 9D 9H KH JD pass pass 15 16 17 pass pass pass TS 9C QH AS 7C AC reveal trump:C 7H 9C TS KS JS QS TH AH
play classic takes-trick 5 9S KS 39 29 E 7D KS QH 9S 15 pass pass 16 pass pass pass AC QC AD 9C QH AH JH KH TH 9H reveal trump:S
play classic takes-trick 5 JD 8D 68 50 S KC JS TC KD 15 pass pass 16 17 pass pass pass QS 8D KH JD 7S 8S KS QS JH KH 7H 8H AH reveal trump:D TC 8C TH AD
play dhaka cashes-winner 1 AH,AS TC 45 36 S QC AD JH 7D pass 16 pass pass secret pass pass AS AH KH TC pass pass pass pass TD QD JD 7D JC QC 9C 8C 8H JH 7H 9H
play dhaka cashes-winner 2 JS AS 100 59 N QS QH AS KC 16 pass pass pass secret pass pass 7C JS AC 7D pass pass pass pass 7S QS KS 9S JH 7H QH 8H 9H TH 7D KH 8D QD 7C 9D TS TC 8S
play dhaka cashes-winner 2 TD KD 69 55 W TH QC TD KC pass 16 pass pass trump:seventh pass pass 7H 9C AC KD pass pass pass pass 9C JC TC 8C 9H JH QH TH JS 7S AC 8S TS KS reveal QD
play dhaka cashes-winner 3 9C QC 16 0 W 9D TC QC TH pass 16 pass pass secret pass pass QS 9C 9H KS pass pass pass pass TC KC 7C AC KD 9D JD 7D JH 8H QH TH 8D TD AD reveal trump:C
play dhaka cashes-winner 3 9D 8D 46 38 S 7H 8D JS KC 16 pass pass pass secret pass pass AS 9S 9D TH pass pass pass pass 7C JC AC KC TS 7S JS 8S 9S reveal trump:D TD QH QS QD KD 7D
play dhaka chooses-lead 1 8H 7S 50 22 N 8H 7S 9D AD 16 pass pass pass secret pass pass TD 9C 8C TS pass pass pass pass 7D TD JD QD JC TC 9H 8C QC 7C TH 9C AD AC reveal trump:D QS 8D 9D KC QH KD
play dhaka chooses-lead 2 QC,KC QD 75 16 S 7C 8D KC 9C 16 pass pass 17 17 18 pass trump:C pass pass AH 7H QD QC pass pass pass pass AD 9D JD 8D 9H 7H 8H JH JC TC 7C reveal 7D QH TH pair AH KS 9C 7S 9S 8C
play dhaka chooses-lead 4 7D,QD KS 46 38 N QC KS JS KH 16 pass pass pass secret pass pass KC QD 7D JD pass pass pass pass JH KH AH QH 8S JS 7S AS JD TD KD 8D
play dhaka chooses-lead 5 KD KS 41 19 N QS 7D 7H KS pass pass 16 pass trump:seventh pass pass AH QH AC KD pass pass pass pass 7S QS JS reveal 9C 8C TD JD 7D 9H QC AC KC TC
play dhaka counts-points 1 7S JS 75 31 N QC TH TS 9S 16 pass pass pass secret pass pass AS JD 7S JS pass pass pass pass 9H TH JH 7H 8C AC 7C QC 8D AD JD KD 9S 8S TD KS TS QS reveal trump:C KC 9C AH AS 8H KH 9D
play dhaka counts-points 1 AC 7C 57 44 S QS AC 8H 7S 16 pass pass pass secret pass pass 8C AS 7C JD pass pass pass pass KD AH 7D JD QS TS JS 8S JC QC
play dhaka counts-points 2 AC 9S 91 12 S 8S 9S 9C QH 16 pass pass pass trump:seventh pass pass AC 7C TH KD pass pass pass pass 8D TD QD KD QS AD 8S JS 8C TC JC 7C 8H TH JH 9H 7H KS AH QH KH reveal QC 9C 7S TS
play dhaka counts-points 3 9S 8S 67 24 E 7H 8S QC 8D 16 17 pass pass pass secret pass pass 8H 9S AC TD pass pass pass pass JD 9D TD 7D JC 7C AC KC QS KS
play dhaka counts-points 5 AD 7H 100 22 W 7H JD 8H 9C 16 pass pass pass trump:seventh pass pass AD 7S KC 7D pass pass pass pass 7S AS KS 9S KD 7D 9D 8D 8C QC 7C 9C JD QD TD reveal AC KC TC JC QS 8S TS
play dhaka counts-points 5 QS 7D 88 31 W TC KH 9H JD 16 pass pass 17 pass secret double redouble TD 7D QS 9S pass pass pass pass JD 8D AD KD TD 9D QD 7H 8S 7S TS 9S TC reveal trump:C KS 8C 7C
play dhaka counts-points 5 TD 8D 60 40 E QS TD 7D TH 16 17 pass pass pass secret pass pass 8D 7S JD 9H pass pass pass pass JS 8S 7S KS 9S 7C QS AS QH KH 9H 7H JD QD 9D reveal trump:H JH AH TH 8H TS JC 7D KC TC AC
play dhaka draws-trumps 1 TS,AH,9H 8H 100 38 S 7S 8H QS TH 16 17 pass pass pass secret pass double pass pass TS QD AH 9H pass pass pass pass JS AS KS QS JH reveal trump:S 9S QH TH JD KD QD 7C TC 8C 7S KC
play dhaka draws-trumps 2 9S 9D 100 53 N TH 8S KD 9C 16 pass pass pass secret pass pass KH 9S 7S 9D pass pass pass pass JS 7S QS TS TC 9C QC JC 9H JH KH AH 8C TH reveal trump:S KS KC JD 8D TD KD QH 7C 8H 8S
play dhaka draws-trumps 3 KS KC 56 22 E 9S KS 7S JH 16 pass 17 pass pass trump:S pass pass AC 8D KC QC pass pass pass pass QD JD 8D 9D 7D QC TD reveal TS AS QS 7S 8S JC 8C AC 7C 8H AH JH 9H
play dhaka draws-trumps 4 7H AD 31 14 E QC AD 9D AS 16 pass pass pass secret pass pass 7C TD 7H 9S pass pass pass pass 8C JC QC TC 7D TD JD 8D 9C reveal trump:H TH KC 7C QS 7S AS JS TS QD 8S 9S
play dhaka draws-trumps 4 9S KH 80 73 S TH KH KD KS 16 pass pass pass secret double pass pass 9C QS 9S TD pass pass pass pass JS 8S TS QS 7S QH reveal trump:S 7D KS
play dhaka draws-trumps 4 KS 8D 78 0 E 7D 8D TH JC 16 pass pass 17 pass secret pass pass KS TC TS 9D pass pass pass pass 8H JH TH 7H QD 7D JD reveal trump:S AS 7C 8S TC 9C QS TS JS AC TD QC KD 9D
play dhaka draws-trumps 4 QH,KH JC 69 48 E KC QH 9H KH 16 17 pass 19 19 20 pass pass trump:H pass pass AH AC JC 7D pass pass pass pass TD JD 7D 9D JS reveal pair AH 8S TS
play dhaka draws-trumps 5 KH 8D 28 15 W 8D QH 9D KH pass 16 pass pass secret pass pass JS 8S TC AD pass pass pass pass JS QS AS reveal trump:H TH 7C pair TC 7H KC 9S KS 7D 8S TS 7S 8C QH
play dhaka feeds-opponents 1 7C,KC,QC AC 33 20 W 7D 9C AS AC 16 pass pass pass trump:C pass double pass pass 7C KC QC 8H pass pass pass pass 7D JD 8D TD KH QH JH 8H JC
play dhaka feeds-opponents 1 8C,KC,QC 9C 39 17 S 8C KC 8D 9C 16 17 17 18 pass pass pass secret pass double pass pass KD QC 9S AS pass pass pass pass JC TC TD
play dhaka feeds-opponents 1 8H TC 98 90 N TC KS 7D JC pass 16 17 pass pass secret pass pass 8H KD 9H 8D pass pass pass pass TD 7D JD QD 7H JH QH 9H JS 8S KS QS TS reveal trump:D 9D
play dhaka feeds-opponents 1 8S,KS,TS 9S 53 25 E KS JC 9D 7H pass 16 pass pass secret pass pass 9H 9S TS 8S pass pass pass pass JD KD 9D TD 7D 9C reveal trump:H 9H AD JC 7C AC TH AH 7H JH 8H KH 8D QH
play dhaka feeds-opponents 1 QH AS 19 0 S JS TD 7S AS 16 pass 17 pass 18 18 19 19 20 20 pass secret pass pass QH KS JH AD pass pass pass pass TC QC JC reveal trump:D TD JH TH 9H pair 7H JS QS 8S QD JD AD 9C 8D 9D 7S AC KH 7D KS 8C 8H KD
play dhaka feeds-opponents 3 8C,QC TC 12 5 W TS 8C KH QC pass 16 pass pass secret pass pass QD AH TC JH pass pass pass pass TS 9S 7S AS QS 7H 8S QD JS reveal trump:S 9C TD KH KS 7C TH
play dhaka feeds-partner 1 9C,AC,AH QH 97 89 N AC QS AH QC 16 pass pass 17 pass secret pass double pass pass JH 8C 9C QH pass pass pass pass 8H JH 7H 8D 8C JC reveal trump:S TS 7C JS 8S QS KS 9S KH
play dhaka feeds-partner 1 AC QC 70 47 W AS QC JD 9H 17 pass pass pass trump:none pass double pass pass 8H 7H TS AC pass pass pass pass 7H TH QH JH JS TS 8S QS 7S AS KS 9S JC 7C
play dhaka feeds-partner 3 TD QD 15 0 W QD 7C AS QS pass 16 pass pass secret pass pass JD 7H TD JS pass pass pass pass JD KD 9D 8D JS KS 9S 7S AS TS 8S reveal trump:H 9H 8H 7H KH QH JH 7D AH 7C 9C KC JC QS 8C
play dhaka feeds-partner 5 9D QD 58 48 N TC 7S 7D QD pass 16 pass pass trump:seventh pass pass 9S 9D 9C 7H pass pass pass pass 8C TC JC QC 8H 9H QH 7H KD AD 7D TD JD
play dhaka feeds-partner 5 9H 8H 71 52 S 8C TD 7H 9H 16 pass pass pass trump:seventh pass pass QH 8H AS JS pass pass pass pass KH AH JH 7H KD TD JD reveal QD KS QC JC TC 8C 9C AC
play dhaka feeds-partner 5 9H KH 31 0 S AC 8S JS KH 16 pass pass pass trump:seventh pass pass KS QD 9H 7H pass pass pass pass TD KD reveal AD 8H QD JD 8D 9S KS 7D 9D 7C AC KC TC 7H JC 7S AS QH 8S 9C 8C
play dhaka feeds-partner 5 JC 9H 66 3 N TD JC AH QS 16 pass pass pass trump:seventh pass pass 9H 8S 8C QH pass pass pass pass 7D TD KS JD 7S JS 8S 9S 9D reveal TS QS KH 8D QH JH 7H 8H QC TC 7C 8C KD AD AH TH QD
play dhaka feeds-partner 5 TD KD 89 64 S TC TD 8C KD 16 pass pass 17 pass trump:C pass pass JS QD QH 9C pass pass pass pass JD 8D 9D QD 7C QC 7D TC QH KH 7H JH AD
play dhaka feeds-partner 5 TH 8D 76 62 E TC 8D AD TH 16 pass pass pass secret pass pass 7D JH 9D KS pass pass pass pass TS 8S KS JS AC 8H JC TC 9S reveal trump:S 7D QS 7S 9C
play dhaka guards-nine 1 7D,QD 9D 22 10 W TS KC 7D TH pass 16 17 pass pass secret pass double pass pass QC AS QD 9D pass pass pass pass TH AH JH 7H 9H QH TS KH 8D TD
play dhaka guards-nine 1 7H,8H,KH,TS QD 74 64 W 9D 8H JH 7H 16 17 17 18 18 19 19 20 pass pass pass secret pass pass AC QD KH TS pass pass pass pass JH 9H AH TH AC 9C 8C 7C TC QH QC reveal trump:C
play dhaka keeps-winner 1 KC,8C 9C 97 59 E 9C KC JD 8C pass pass 16 pass trump:C pass pass TS 8H QS 9H pass pass pass pass TD KD JD 7D 8H AH JH QH KH TH 9H 7H QS 9S KS JS QC
play dhaka keeps-winner 1 QC AC 100 3 E 7D QC 8D AS pass 16 pass pass secret pass pass AD 7S JC AC pass pass pass pass QS TS 7S JS 7H AH JH reveal trump:D 7D JC 8C 9C KD 9H AD 8S KH AS KS 7C 8H 8D TD 9D JD TH
play dhaka keeps-winner 3 7S 9S 61 52 W TC JC 7S 9S 16 pass pass 17 17 pass trump:C pass pass AH 7C TD QC pass pass pass pass JC KC 8C AC TD KD 7D JD TS
play dhaka keeps-winner 5 AS AH 74 55 W 9D AH 8H KD 16 pass pass pass trump:D pass pass 7H AS AD 8S pass pass pass pass 7H KH JH reveal TD 7D KD QD JD JC 8C
play dhaka makes-void 2 9C JD 78 0 N 9C TD 8C 7D pass 16 pass pass trump:seventh pass pass JD JS AH AS pass pass pass pass 7C 8C JC QC TH 8H JH AH QD 7D 8D KH 7H AS QH 9H QS TS JS KS TD AD reveal 7S 9D 8S
play dhaka makes-void 4 7D TC 100 89 E JC AD 7C AC 16 17 pass 18 pass pass trump:C pass pass 7H 7D TC KS pass pass pass pass JS 7S KS 8S QH 8H 7H AH QS reveal 9C pair 9S AD TH QC
play dhaka makes-void 4 8D AS 100 9 W AS KC AC 9S 16 pass pass pass trump:S pass pass 8D TD KS TS pass pass pass pass KS QS 7S reveal 7C TS JS 8S 9C JC TC 8C KC TH JH QH TD 8H KH
play dhaka makes-void 5 KS AH 100 44 W JC 8H JD AH 16 pass pass 17 pass trump:seventh double pass pass 7D 9C KS KH pass pass pass pass JC 7C TC QC 8H 7H QH TH JH KH reveal 9H AC 8D 8C 9C 8S 9S JD TD QD 9H KC
play dhaka partners-void 1 7C,8C 7D 68 59 E QH AD KS QS 16 pass pass 18 pass secret pass pass 8C 7C 7D JC pass pass pass pass JH 7H QH reveal trump:S TS TC QC KC pair JC
play dhaka partners-void 4 9D 8S 38 21 E 8S QS AD KS 16 pass pass 17 pass secret pass pass 7C 9S 9D 7D pass pass pass pass TD JD 7D QD QH reveal trump:C 7C 8H 9H AD KH TH 8D
play dhaka partners-void 4 QH 8C 90 73 S KC QC QH 8C pass 16 pass pass secret pass pass JH AD JC 7C pass pass pass pass KS JS 7S AD 8D JD reveal trump:D 7C 7D pair TC JC 9C 8H JH 7H KH TH
play dhaka partners-void 5 9C QD 44 32 E QD 9C 7H QC pass 16 pass pass trump:seventh pass pass 9D 9H 8H KC pass pass pass pass 7C TC QC 8C 9S reveal JH 7H pair 8S KS
play dhaka partners-void 5 KD 7S 100 59 N 7S TC KH JH 16 17 pass pass pass trump:H pass pass QD JS KD 9H pass pass pass pass 8H KH reveal 8D QH JS KS TS 8S TC JC QC 9C 9D TH 7D QD 7H AD JH 7C
play dhaka risks-ruff 1 7S,KS,AS JS 58 42 N KS 7S 7H AC 16 pass pass 19 pass secret pass pass AS 8H JS JD pass pass pass pass JC AC TC 7C 9H 7H AH JH QH TS 8H 8C KH 8S reveal trump:C
play dhaka risks-ruff 3 7C,8C 9D 53 31 N TC 7S 8C JC 16 17 pass pass pass trump:C pass pass KD AC 7C 9D pass pass pass pass JD KD 7D QD JS 7S 9S QS 7H reveal TC KH QH JC QC KC 8D
play dhaka risks-ruff 5 7S JC 77 46 N 7S QC AD JC pass 16 17 pass pass secret pass pass 8D QH JS 9H pass pass pass pass JD 8D 8C KD QD AD reveal trump:H 8H 7D 8S 9C AS JS
play dhaka risks-ruff 5 8C,QC 9H 69 41 S 8C JH JC 9H 16 17 17 pass pass pass secret pass double pass pass 8D 8S AS QC pass pass pass pass 7D TD 9D 8D JS AS 9S QS KH JH QH TH JC KC JD 7C
play dhaka saves-pair 1 7C QC 23 14 N 8S 7S JH QC 16 pass pass pass secret pass pass 7D 8H 7C KC pass pass pass pass QS 7S JS AS JD 8D 9D 7D KD AD QH JH JC 8C
play dhaka saves-pair 1 7S,8S QS 23 15 S TD AH 8S TH 17 pass pass pass secret pass pass QS KS 7S 7C pass pass pass pass AS TS JS
play dhaka saves-pair 1 8D QD 36 26 N 8D QD 8H QH 16 pass pass pass secret pass pass 7H 9H KD QS pass pass pass pass 7D
play dhaka saves-pair 1 8H QH 54 35 S 7S 8H QH TS 16 17 17 pass pass pass secret pass pass KH KD AC JD pass pass pass pass AH 7H TH
play dhaka saves-pair 1 JH QD 70 61 W KH KD JD JC 16 17 pass pass pass secret pass double redouble JH QD 7H AH pass pass pass pass JC 7C QC 8C JD 8D 9S 7D
play dhaka saves-pair 3 TH QH 39 26 N KH 7C TH 9D 17 pass pass pass secret pass pass 7D QH QC KS pass pass pass pass 7H
play dhaka saves-pair 4 7H QH 68 55 N 7D 8S QH QC 17 pass pass 18 18 pass secret pass pass JD 7H AS KH pass pass pass pass 8H
play dhaka saves-pair 5 AC QC 25 12 N KC QS KD QC 16 pass pass pass secret pass pass AC KS TH 8H pass pass pass pass QD KD TD JD QH 7D 8H AH 7S 9S JS QS 7C
play dhaka saves-trumps 5 7D 7H 48 30 W 7H TC TS 7D 16 pass pass pass trump:seventh pass pass JH 9C 8H 9H pass pass pass pass 9H reveal 8C KH QH TS AS KS JS JC TC JD 7C 7S
play dhaka takes-trick 1 9D,JD 7D 94 16 S TH 7D 9D JD pass 16 17 17 pass pass secret pass pass QH KC 8S TD pass pass pass pass TS AS JS 8S JC KC 9S 7C QC QH reveal trump:C KD TC 9C AC TH 7S JH 7H TD AH 8D QD
play dhaka takes-trick 1 JH 7H 96 59 S 7H KS AC 9D 16 17 pass 18 18 pass pass secret pass pass JH 9S 7C 7S pass pass pass pass JS QS TS KS TC JC KC AC 8C 7D 7C KH QH 8H
play dhaka takes-trick 1 QH,KH,TH,AH QD 89 36 S AD KH TH AH 16 pass pass 17 pass trump:H pass pass JD QH QD KS pass pass pass pass JS 7S 9S KS AS reveal JH TS pair AD 7C JC
play dhaka takes-trick 3 9H QH 41 16 E AS QH 8S 9S 16 17 17 18 18 pass pass pass secret pass pass AC 7D 9H AD pass pass pass pass 7S JS 8S TS TD AD JD reveal trump:C QC 9C KC AC 8C 7C QS 7D KH 8H KS
play kolkata cashes-winner 1 7C,8C,KH 9D 100 88 N 7C 8C QS JH pass 16 pass pass trump:reverse pass pass KD 9D KH QH pass pass pass pass 8D KD QD 7D JH 8H 9C 7H QH 9H reveal JC AS
play kolkata cashes-winner 1 JD,JH,JS,8H TS 100 75 E 7C JD JH TS 16 pass pass pass trump:none pass pass TH JS 8H 9H pass pass pass pass 7C JC KC 9C 7H KH reveal 8D TH 9H QH AH KD
play kolkata cashes-winner 2 AD 7D 100 0 N AC JD 9C TH 16 17 17 pass pass pass secret pass pass 7D 7H 7S AD pass pass pass pass 8C AC JC QC JH QH 9H 7H KC 7C TC 9C JD 8D JS QD 7S AS 8S 8H 9S QS KH reveal trump:D
play kolkata cashes-winner 3 QH 7S 100 69 S 7S QH JS 9D pass pass 16 pass secret pass pass 9H JC TD 8H pass pass pass pass TC 7C 8C JC 8H TH KH JH 7D TD QD 8D 9H 7H AH reveal trump:D AD QC 9D KC TS JS AS KS QS
play kolkata cashes-winner 3 TC,AC AD 50 16 E TH AD TC TD pass 16 pass pass secret pass pass 9S AC JC TS pass pass pass pass TH QH 8H AH 7D TD JD QD KS JS QS TS 7S AS 9S reveal trump:H 7H 8C KC 9C JC
play kolkata cashes-winner 4 JD 9D 58 41 W JD 8H 7H TD 16 pass pass 17 17 18 18 19 19 20 pass secret pass pass 7S JH 9D 8C pass pass pass pass 8S TS 7S JS 9C KS AC 8C JC reveal trump:C AS 7C 7H AD 8D 7D
play kolkata chooses-lead 1 7C AD 51 36 S 7S JC TH 7C pass pass 16 17 pass trump:reverse pass pass 8H KD AD 7H pass pass pass pass 9S 8S JS 7S JD KD QD TD QC JC TC 9C
play kolkata chooses-lead 1 8D,7D QC 96 65 W KC JD 8S 9H 16 pass pass pass secret pass pass 8D 7D 9S QC pass pass pass pass JS QS 8S KH 7S TS 9S TD JD KD AH AD
play kolkata chooses-lead 3 7C,QC,8C,KC AD 36 21 N QC AC AD 7C 16 17 pass pass pass trump:C pass pass 8C KC 9H AS pass pass pass pass JH 9H AH 7H JS AS 7S KS 9S reveal AC 8S TS pair
play kolkata chooses-lead 4 7C,KC,8C 8S 96 65 E 7C TD 8S KC 16 pass pass pass trump:reverse pass double pass pass 8C TH JC AD pass pass pass pass JC TC JS QC
play kolkata chooses-lead 4 9D KC 53 12 S QS KC AH TC 16 pass 17 pass pass secret pass pass 9D 9S QH 7H pass pass pass pass 7S KS JS QS TS 9S AS 8S QH reveal trump:H TD TH 9H JH 7H QD 7C 8H AH KD 9C
play kolkata chooses-lead 4 9H KD 54 14 E KS JC 7H KD 16 pass pass pass trump:reverse pass pass KH 9H AS QD pass pass pass pass JC 7C QC KC KH reveal QS 8H AH JH AD 7H 8C
play kolkata chooses-lead 4 JD QH 100 31 W JD QH TS 8D pass 16 pass pass secret pass pass JC JS 9S 7D pass pass pass pass TD reveal trump:reverse JH 7D QD 8D QC 9D KC
play kolkata chooses-lead 5 7D,8D 8H 97 78 E 7S 8C 8H AC 16 pass pass pass trump:reverse pass pass 8D JD 7D QS pass pass pass pass JD QD AH TD
play kolkata chooses-lead 5 AC KH 53 9 E KH AC TH 7S 16 pass pass pass trump:reverse pass pass 9D JS 8H 7H pass pass pass pass JS AS 8S QS 7S 9H KS 9S JD 9D TD 7D JH 7H AD reveal JC 8H KD TC AH
play kolkata chooses-lead 5 AH KS 88 69 W 9D KH 7S KS 16 17 17 pass pass pass secret pass pass QS QD AH JC pass pass pass pass QC AC JC 8C KH JH QH TH 8D TD JD QD JS QS TS reveal trump:reverse TC 7S 9S 7C AS
play kolkata chooses-lead 5 JC JH 59 19 S QS 8D 7D JC 16 pass pass pass secret pass pass 7S QD JH AD pass pass pass pass JS TS KS QS AS reveal trump:reverse JD 8S 7S 7D TD TH 9D 8D KD TC QC AD 8H AC AH QD KH QH 7H
play kolkata chooses-lead 5 JC KS 74 40 S QD QC 9H JC pass pass 16 pass secret pass pass QH 8S 7D KS pass pass pass pass 7C 9C reveal trump:reverse 9S QC TD TH 8D 7D QD JD JS AD
play kolkata chooses-lead 5 QD 7H 57 49 E QD 7H QS 9S 16 pass pass 17 17 pass trump:reverse pass double pass pass JD AS 9D TS pass pass pass pass JD AD TD 7D 9D KC 8D QC
play kolkata chooses-lead 5 QD QH 98 87 E 8C JD KC 7C 16 pass pass pass trump:reverse pass pass TS QH QD 9D pass pass pass pass JD 8D AD KD 9D TC JC 7D
play kolkata counts-points 1 JD TD 34 6 E JD 7S AS AC pass 16 pass 17 pass secret pass pass TC 8H KS TD pass pass pass pass TC JC KC 9C JS 9S 8S 7S QH TH JH 8H TS AS reveal trump:S 8C KD KS QC 7H QS AC QD 7C KH
play kolkata counts-points 2 7S 9S 68 52 N TH QH AH 7H 16 17 17 18 pass pass pass trump:H pass pass 8H 9S 7S AC pass pass pass pass JD reveal 7H 8D 9D 8H KH JH 7D KC JC AC TC TS
play kolkata counts-points 2 9D QD 100 0 W 9D QS 7H AC pass 16 pass pass secret pass pass 9H QD TC JC pass pass pass pass 9S TS QS reveal trump:D 7D 7C AS KC TC JC 8C JS TD JH 7H TH AD 7S QH AC QC 8S KH 9H 8H 8D KD
play kolkata counts-points 2 AS 8S 100 56 W 8S QD AS 7D 16 pass pass pass secret pass pass 7S QC AD 9S pass pass pass pass 9C KC QC 8C JC KS AD TD KH 9H reveal trump:C 7D JH JD 9D 8D QD JS TC TS 9S AC KD 7S QS 7C 8H
play kolkata counts-points 3 7S 9S 32 8 S 7H KC 9S QD pass 16 pass pass secret pass double pass pass 7S TH 8H KH pass pass pass pass JH QH 9H KH 7C reveal trump:S TS TC KC pair QS JC
play kolkata counts-points 3 TH KH 91 50 E 8H 8S AD TH pass 16 17 pass pass secret pass pass QD KH JH 9C pass pass pass pass QD JD reveal trump:C KC 7D AH 7H JH QH 8S JS QS 9S TS KS 8D 9C AD KD 7C 9D 9H TC 8H AS QC
play kolkata counts-points 5 TS QC 41 3 S 7C 9S TS QD 16 17 pass pass pass secret pass double pass pass AH 7H QC 8H pass pass pass pass JH reveal trump:D 7D TH 7H JD 8D QD KD 8C KC 7C TC 9D TD 9C 8H 9H AD QH AH KS 8S 9S AS
play kolkata draws-trumps 1 JC,8C,KC,AC JD 100 84 N 8C JC KC AC 16 18 pass pass pass trump:C pass pass TD AH 7C JD pass pass pass pass AD TD KD reveal TC 9H 9C AH TH TS 7C 8S AS
play kolkata draws-trumps 1 JH QD 73 43 N JH TS 8H QD pass 16 pass pass trump:H pass pass 7S 7C AC TH pass pass pass pass JS 7S 9S QS QH 8H AH KH 7H KC 8D TH
play kolkata draws-trumps 3 7D,QD,8D 8H 64 48 E QD QH JD 7D 16 17 17 18 18 pass pass pass trump:D pass pass 8C 8H AS 8D pass pass pass pass 8C 7C KC JC TC AS reveal AD 9C 9S JS 9D JD
play kolkata draws-trumps 3 QD,KD JC 44 30 E 8H QD QC JD 16 pass pass pass trump:D pass pass KD 8D TH JC pass pass pass pass 8H AH KH JH KS TH JS 8S QS TS 9S reveal 8D pair JD 7D TC AD
play kolkata draws-trumps 3 TD,AD TC 100 78 N TD AD KC KS 16 pass pass pass secret pass pass 9D 9H TC 7C pass pass pass pass QH 9H TH JH JC reveal trump:D KD 7C 8C 7S KS JS 8S 9C QC 7H KC QS 9S 7D 9D
play kolkata draws-trumps 4 QD KH 40 29 N TS QD 8D KH pass 16 pass pass trump:D pass pass 9D 9H AS 7D pass pass pass pass AC reveal 7D QC TC 8D KD 8C TD 7C 9D KC JC
play kolkata draws-trumps 5 JH QC 94 66 E AD 9C QH JH 16 pass pass pass trump:H pass pass QC AC KC KS pass pass pass pass KS TS JS QS 9S AS AD reveal 7H 7C JC 8C 9C TC AH AC JD 7D QH 8D 7S
play kolkata draws-trumps 5 QH 8D 69 31 W AD QS 8D JD 16 17 pass 18 18 19 19 pass pass secret pass double pass pass TC QH AH 8H pass pass pass pass JC reveal trump:H 7H TC 9C QD JD KD TD 8H 9H 7D KH KC 8C TS QS AC QC 9S AH
play kolkata feeds-opponents 1 8D TD 50 19 E 7C AC JH QC 16 pass pass pass trump:C pass pass AH TD QS 8D pass pass pass pass QS AS JS KS 7H TH JH KH 7C 8C KC 9C TS AH 7S reveal TC 9D KD
play kolkata feeds-opponents 1 KH,QS,9H,KS JS 100 71 S 7C QS KH 9H 16 18 pass pass pass secret pass pass 7D AH KS JS pass pass pass pass JH reveal trump:D AD 8H AH pair JD TD 7D 9D QC 9C 7C JC AC KC 8C
play kolkata feeds-opponents 1 KS,AS 9C 53 34 W 7C AH 7S TS 16 pass pass 17 17 18 18 19 pass secret pass pass AS 9C KS QS pass pass pass pass JS 8S TS 9S 7D QD reveal trump:D 7S TD JD 8D AD QS TH 7H JH AH JC 7C TC 8C 9H
play kolkata feeds-opponents 2 QC,KC 9C 43 20 N KC 9C 7H QC pass 16 17 17 pass pass trump:C pass pass JH QH TS AD pass pass pass pass JC
play kolkata feeds-opponents 2 QD,KD 9D 69 44 N 9C KD 8S 9D pass 16 pass pass trump:D pass pass 7C 9H QD 8H pass pass pass pass TS 8S QS JS 7D JD
play kolkata feeds-opponents 3 QC AS 72 0 S JS QC 8S AS 16 pass pass 17 17 18 18 19 19 pass secret pass pass 9S TH 8H TD pass pass pass pass JD QD KD TD QS 7S TS JS TH AH KH JH 9D reveal trump:D 8S AD KS 7H 8H 9H 8C 7D 9C 7C
play kolkata feeds-opponents 4 8H TH 47 31 N 8C 7C KC 7S pass 16 pass pass trump:reverse pass pass 8H AC JC TH pass pass pass pass TS 7S JS 8S 8D 7D JD reveal JC QH KH
play kolkata feeds-partner 1 9C,AC,TC 8C 68 52 E 8C 9C KC QS 16 pass 17 pass pass secret pass pass 7C QD AC TC pass pass pass pass 7C JC reveal trump:D KD QC AS 7S QS JS 7D JD 8D QD 9D TD
play kolkata feeds-partner 3 AS 8S 82 74 E JD AS 8S TC pass 16 pass pass secret pass pass JC 7C QS 7S pass pass pass pass 7S KS JS TS 8H AH reveal trump:H 7C KH 9S
play kolkata feeds-partner 4 9D 8D 51 38 E TC 9D 8D KC pass 16 17 17 18 pass pass secret pass pass 7C TH AS AC pass pass pass pass KC 9C QC JC AH TH 7H JH KS QS AS JS QD AD KD
play kolkata feeds-partner 5 9H TH 41 3 S 9S KH 9H JS 16 pass pass 17 17 pass secret pass pass QS AS 7H TH pass pass pass pass JC 7C AC reveal trump:C KH pair QC 8C AH 7H KC 9C 7D JS 8S 8H AS 7S 9S TC KS JD QH JH QD
play kolkata guards-nine 3 QD 8S 59 16 W 7S JD 7C TC 16 pass pass 17 pass secret pass pass JC 9S 8S QD pass pass pass pass 8D 7D JD 9D JC 8C KC AC 7S QS KD TS QH TC JH KH QC TD reveal trump:S KS 7C TH
play kolkata guards-nine 4 8S 9S 65 53 E 7H 8S 9S KS 16 17 18 pass pass pass trump:S pass pass KH 8C QH QS pass pass pass pass 8C TC QC JC AS
play kolkata guards-nine 4 AS,9S KD 78 47 N JC KD 9D QH pass 16 pass pass trump:D pass pass 8D 7S 9S AS pass pass pass pass 7C JC KC 9C 8D TD reveal 8S 7D KH JH 9H QH TH TC
play kolkata guards-nine 4 QC 7D 84 0 N JC 7H 9C TS pass 16 17 17 18 pass pass secret pass pass QC QH 7D 9D pass pass pass pass JH 7H 9H 8H 8S TS AS JS 7C KC JC TC 9C reveal trump:H KH 8C AC AH TH QS QH 9S 7S 8D
play kolkata guards-nine 4 TC KS 62 44 W TH KS QC JH pass pass 16 pass trump:H pass pass TD TC QD 9S pass pass pass pass 8C 7C QC JC 7D 8D JD QD 9D TD AD reveal 9H KH 7H TH 8H JH QH TS AH
play kolkata guards-nine 5 7D 9D 33 25 W JC 9D 7D 8S pass 16 pass pass secret pass pass KH 7C TH 8C pass pass pass pass 7S JS 8S AS AD
play kolkata keeps-winner 2 7D JD 93 83 S 9S KC JC 7C pass 16 pass pass secret pass pass 7D TS TC JD pass pass pass pass JS AS 9D TS 7S AH reveal trump:C AC 9S KD
play kolkata keeps-winner 2 JH 8H 43 25 S 8D 8H JC AS 16 pass pass pass secret pass pass AC JD 7D JH pass pass pass pass QC TC reveal trump:reverse QD AC 7H AH KH
play kolkata keeps-winner 3 KC 7C 53 39 N JH 7S QS 7C pass 16 17 17 pass pass trump:reverse pass pass KC KS AD KD pass pass pass pass AC
play kolkata keeps-winner 3 KD 8D 40 27 N KD 8S 7S 9C pass 16 pass pass trump:reverse pass pass 8C 7C 7H 8D pass pass pass pass 9H 7H JH 8H JD AD 7D
play kolkata keeps-winner 3 QH JH 62 47 W JC TS AS 7S pass 16 17 pass pass trump:S pass pass AC QH 7D JH pass pass pass pass 8S 9S 7S JS AD KD JD 7D KH
play kolkata keeps-winner 3 QS 7S 44 19 E QD 7S 9C QS 16 pass pass pass trump:reverse pass pass JH 7D JC QH pass pass pass pass JC QC AC TC JH KH TH AH 9C 7C KC 8C QH 9H 8H 7H JS KS TD
play kolkata keeps-winner 3 TD 9D 70 61 E AS 7S 8S TC 16 pass pass pass trump:S pass pass 9D JH 9H TD pass pass pass pass 7S KS QS JS 7D
play kolkata keeps-winner 4 KS JS 71 46 E JS AC AD AS 16 pass pass pass trump:S pass double pass pass QH 8C 8H KS pass pass pass pass AD TD QD JD JC 8C 9C QC TH 8H 9H JH 9D 7D QH KD 8S 7S
play kolkata keeps-winner 4 QC JC 90 65 N JD AH QH AS pass 16 pass pass trump:H pass pass JC 9H AC QC pass pass pass pass JH QH 7H KH QD JD AD 7D AS JS 8S 9S 8H TH reveal TD 9H
play kolkata makes-void 3 KH QS 100 53 W AS AH 9S QS 16 pass 17 pass pass trump:S pass pass 8S KH 7C QH pass pass pass pass KD JD reveal 9S TD 8S TS 7S JS 9D 7C 8D AD 7D QH TH KS JC TC AH 8C KC AC
play kolkata makes-void 4 AC 7S 80 60 E AD AC 9D 8S pass 16 17 17 18 pass pass secret pass pass 7S AS AH TD pass pass pass pass TD 7D reveal trump:S 9S KD pair QH JH AH TH 7H
play kolkata makes-void 4 AC AH 100 81 N 9H AC 7H 8C pass 16 17 17 pass pass trump:H pass pass AS TS TH AH pass pass pass pass KH 7H 7S 8H TD 8C 9D JD KS 9S TS JS 8S QC reveal KC AS TH QS JH 7D KD 8D
play kolkata makes-void 4 QH QS 95 80 N TD 8D AS 8S pass 16 pass pass trump:S pass pass QH QD JS QS pass pass pass pass KS 8S reveal TH 9S 8C 7C
play kolkata partners-void 1 7H,8H,QH TS 47 41 E TD TC JH 7H pass 16 pass 17 pass secret pass pass 8H 9C QH TS pass pass pass pass JH KH 9D TH
play kolkata partners-void 2 AH,7H,8H JS 89 75 E QS JS TS AH 16 pass pass pass trump:S pass pass 7H 8H TC JH pass pass pass pass TC JC 8C 9C JD 7D AD reveal QS JH QH AC KH
play kolkata partners-void 4 9D KC 100 84 W KC 9S 9D QD 16 pass pass pass secret pass pass KH AC 7D KS pass pass pass pass JH 7H KH AH 7S AS 9S JS JD 8D AD QD KD 7C reveal trump:S QS 7D 9H KS QH 8C
play kolkata partners-void 5 TC,AC QH 66 51 E AC AD QH TC pass 16 pass pass trump:seventh pass pass TH KC JD KH pass pass pass pass KC QC JC 8C 8S TS reveal 8D AD QS
play kolkata partners-void 5 TS 8H 74 65 E TD TS KS 7S 16 pass pass 17 pass secret pass pass JS AC JC 8H pass pass pass pass JC 7C TC QC JS 8S AD QS
play kolkata risks-ruff 1 7C,8C 9C 71 43 S 9S AS JD 9C 16 17 17 pass pass 18 pass trump:S pass pass QH TS 8C 7C pass pass pass pass JH 8H 9D QH 9H TH TC reveal TS AS 8S 7S JS QC
play kolkata risks-ruff 1 7S,8S,TC,KS,QC JS 44 35 E 8S TC KS JS 16 pass pass 17 17 18 18 19 pass secret pass pass JH 7S QC 9S pass pass pass pass 9S QS TS reveal trump:D AD TH JH 8H AH
play kolkata risks-ruff 1 QH 9H 65 57 S 7D 9C 9H 9D pass 16 pass pass secret pass pass QH TH 8C TC pass pass pass pass AC JC 7C 9C QS 9S reveal trump:S 8C 8S JH TH QC 8H KH
play kolkata risks-ruff 4 AH 9C 84 56 E 7H AH AC 8S pass 16 pass pass secret pass pass 9C 9S 9D 7S pass pass pass pass 7S AS JS QS KS KH 9S reveal trump:H QH JD 9D TD 8D 7C AC JC TH AD KD 8S 7D TS 8C
play kolkata risks-ruff 5 8D,KD 9C 74 63 N KH KD 8D 9C 16 pass pass pass secret pass pass JD 9S JC TS pass pass pass pass JH KH TH QH 8C JC KC AC JD 7D 9H QD
play kolkata saves-pair 1 7S,AS,8S QS 59 45 N AS 8S QS QH 16 17 17 18 pass pass pass trump:S pass pass KD 7S KS KC pass pass pass pass JC KC AC 8C 9C reveal
play kolkata saves-pair 2 JH QH 24 0 N JH KH QH TS 16 18 pass pass pass trump:H pass pass JS QD TC 7S pass pass pass pass JD QD 9D KD JC TC AC 9C AD reveal
play kolkata saves-pair 5 8D QS 69 0 N 8D 7C QS TH 16 pass pass pass secret pass pass AS KD KS 7D pass pass pass pass JC 7C TC AC QD KD JD AD 8C KC TD TH TS 7S AS QC 7D 9D reveal trump:S 9S JS AH
play kolkata saves-pair 5 JH QH 83 68 W 7S KC QH AS pass 16 pass pass secret pass pass QC JH 8S KH pass pass pass pass TS JS 7S QS JC QC TC AC JD reveal trump:H
play kolkata saves-trumps 5 7C 9S 94 3 N JS 7S TH QD pass 16 pass pass trump:S pass pass 7C 9H JC 9S pass pass pass pass JD QD 7D KD JH TH AH KH 9D reveal 7S TS TD 7H 8H QH 9H JC KC QC TC JS QS 8S AS
play kolkata takes-trick 1 7D,KD,8D QC 37 12 N KD 9C 7D AH pass 16 pass pass trump:D pass pass KS QC 8D JC pass pass pass pass JH AH 7H QH TH KS reveal TD KH JS 7S 8C
play kolkata takes-trick 1 9D,JD 8D 74 60 S 9C 8H KH 9D 16 17 pass pass pass secret pass pass JD 8D 7S AC pass pass pass pass TH JH QH KH QD TD
play kolkata takes-trick 1 9H KH 97 75 N KS JC KC QC pass 16 pass pass trump:C pass pass JS 8D KH 9H pass pass pass pass 8S JS 7S TS 8D 9D 7D TD 9C 8C TC JC QC TH AC 7C 7H AH
play kolkata takes-trick 1 AD,9D 7C 55 40 E 9D 8D 7C JH 17 pass pass pass trump:D pass pass AD KS 8C TH pass pass pass pass KS JS QS 8S 7S TS reveal TD
play kolkata takes-trick 3 9D 7D 32 19 W 8C TC 8H 9D 16 pass pass 19 pass secret pass pass 8S 7D QD JH pass pass pass pass TS JS 8S 7S JD QD AD KD 8D
"""

# The ids of earlier releases' puzzles that are no longer here.
WITHDRAWN = """
p00e91fa8 p0199b615 p023e9dfe p02f33ec3 p04c938cd p06238b52 p0644f4c7 p0691dba6 p0abe2b83 p0d739c5d
p0e37ea72 p0e5bab64 p10037c74 p109b4c8e p11f70c17 p150bf4e2 p18ba7302 p1c07b0f0 p1db2c799 p20394916
p22950825 p22fa1bfa p231c0975 p24457f49 p246b968a p255abaaa p262167ae p276bc7f5 p288b11c7 p29bbb07c
p2b61234a p2c86c9f1 p2ca5bc9d p2caebaa1 p2d0aa650 p2d432395 p2d4932e5 p2ed6cad4 p2ee17d99 p2f5e432d
p2fa952a0 p3261cb2d p36dec524 p3882afb1 p3b54ea9e p3b875ab2 p3d74c1d5 p3f41e0f1 p40142854 p421eb81b
p4301222b p43fd205e p4463fd81 p462305e2 p487bccc3 p49e21ab6 p4efdf5a3 p51043534 p53b88ec3 p53e047fe
p54e24bfb p56f86446 p57ad0dd6 p58086720 p5825e481 p5afc59bc p5b1f1e25 p5b7f552a p5e4727b3 p5e724bbd
p5f1cf782 p6178d7aa p61c89ff3 p621752ab p64ebd682 p663a0fce p677323b1 p683e1fa3 p69426be4 p6a109022
p6a41498a p6a595a1c p6c2be92f p6d333258 p6d67c4ef p6e12409a p6ec590fa p6ee3cffe p71a646a1 p72a9bc2c
p7a1e79df p7a6c249f p7b2a4be0 p7c771095 p7f791eb1 p80a7f5ad p8182e877 p839bc0f8 p858bf8f1 p85f89c53
p889d6460 p89b3f627 p8d8a4e32 p8f13a170 p8f17dace p9007c046 p901dbca0 p94c2ee81 p95e41865 p9707a8d6
p978d8835 p9afa2719 p9bdb639d p9da49cfe p9e628ab3 pa3250e62 pa50e3c91 pa7e5667c pa996b4f4 pa9dfb242
pab359354 pacf9a984 pb10a34ce pb28279de pb2ba14c6 pb35d5205 pb5f4e53f pb8cf0c92 pb9bb3094 pbbb4788e
pbd468f51 pbdf85f06 pc11587a0 pc144ce77 pc3325fc6 pc3787f2e pc3a678fb pc4f544c7 pc5d5ae31 pc5fec316
pc74b1843 pc8e1d3be pc94b68ef pc97e0e68 pcc520e28 pd006bb5c pd0f883db pd29b5c79 pd2bed885 pd390c5d0
pd4e2bee1 pd4ef57cb pd62916c2 pd6da457d pd8b3cc07 pd8d4975c pdbeb5d42 pdc85c67d pdd23c9f7 pdded937e
pe0e6f213 pe17fd067 pe5f5799e pe6585783 pe73b8a44 pe7e700e0 pe81bad3b pe8bb1b9a pe8fa1f87 peb4e1363
ped7217cd pedb42119 pef5f0cfd pefd78300 pf0a38d2c pf0eb4d0c pf1230cfd pf164c0ae pf2a14c90 pf3da4919
pf4aac5f6 pf60a99a9 pf91565dc pf937e673 pf9457ebc pf9a66112 pf9b2f083 pfa0386ba pfa34b88f pfa45709f
pfd403bb4 pffd95d51
"""
