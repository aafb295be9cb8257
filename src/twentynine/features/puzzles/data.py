"""Model-labelled puzzles, a line for each. `_puzzles.Puzzle` names the fields.

Written by `scripts/puzzles --count 500 --seed 30` with network 378c3826. Do not edit.
"""
# ruff: noqa: E501

LINES = """\
ask dhaka asks-for-trump 1 reveal 7H 56 26 E AS 7H QD 8H 16 17 pass pass pass secret pass pass KC TH JD 7D pass pass pass pass 8C AC KC 7C JS AS 7S 8S KD 7D 8D TS QC
ask dhaka asks-for-trump 1 reveal 7S 57 48 W QS JD TH TS 16 pass pass 17 pass secret pass double pass pass KC 7H AC 7S pass pass pass pass JD KD AD 8D TS 8S QH AS 9D
ask dhaka asks-for-trump 1 reveal 8H 72 60 S KD KC 8D 9D 16 pass pass 17 pass trump:D double pass pass 8H 9H JS TD pass pass pass pass JC 8C QC KC AD QD JD KD 7C
ask dhaka asks-for-trump 1 reveal AC 65 54 N JS KH QC 9S pass 16 17 pass pass secret pass pass QH JH 7D AC pass pass pass pass JC QC TC KC TD 7D JD 8D KD QD 9D
ask dhaka asks-for-trump 1 reveal KH 100 50 W AH JS KH 7S 16 pass pass pass trump:S pass pass JC TS QH 9C pass pass pass pass JS KS 9S AS 7S QD 8S KD QS TC TS TH 9C JD 7C 8C JC TD KC AC QH 8H 9H 7H 7D QC AH AD 9D 8D JH
ask dhaka asks-for-trump 1 reveal QH 100 50 W QH 8C TD JH 16 pass pass pass trump:H pass pass 8S JD 7H QS pass pass pass pass 8C TC 9C QC JS KS 8S 7S QD 7D JD AD 7H KH AH 9H 9D TD 8D KD AC QS 9S JC 7C TH JH 8H KC AS
ask dhaka asks-for-trump 3 reveal 8S 100 79 S 8H JH 8S KS pass 16 pass pass trump:seventh pass pass TD 7S KD KH pass pass pass pass QH AH 9H JH KS 9S JS QS 7D JD KD QD TH 8H 7H 8C TS 7S 7C QC AC
ask dhaka asks-for-trump 3 reveal QH 40 28 W KD TH 7S 9D 16 pass pass pass trump:D pass pass KH QD QH AH pass pass pass pass TH JH 9H 8H TC JC QC 7S 8C AC
ask dhaka asks-for-trump 4 reveal AC 45 0 W TS AS JS AD 16 17 17 pass pass pass trump:S pass pass 7S JC 9H AC pass pass pass pass 7S KS 8S QS JD 8D TD AD JH KH TH 9H QH 7H 8H
ask dhaka asks-for-trump 4 reveal KH 85 74 W TH QS JC TS 16 pass pass pass trump:S pass pass KH KS AH 8S pass pass pass pass QS AS JS 7S 7D KD
ask dhaka asks-for-trump 5 reveal 8D 9 0 E 8H 8D QS 8S 16 pass pass 17 pass secret pass pass KD TD QC 7D pass pass pass pass AC 9C QC JC 9H KH QH 8H 9S JS 7S 8S TS KS QS 7C 9D QD 7D JD JH 8C TH
ask dhaka asks-for-trump 5 reveal 9D 98 71 N 8D AH TS 9D pass 16 pass pass trump:seventh pass pass 8S AD KC JC pass pass pass pass JS TS KS QS QD 8D 7D TD 9C TC JC 8C AH 8H JH KH 9H 7H AD QH AS 9S KC AC 7C
ask dhaka asks-for-trump 5 reveal KS 17 0 E 8H 8C KS 7C pass 16 pass pass secret pass pass 7H 9D JH TS pass pass pass pass AC JC 7C TC QH 7H KH TH KD JD 9D TD QD TS AD 7D 8D AH AS 8C KC QC 9C
ask dhaka asks-for-trump 5 reveal QS 56 28 S 8D AH 7S TC 16 pass 17 pass pass secret pass pass 8H JC QS 9S pass pass pass pass QC 7C 8C TC 8H JH TH 9H QH 9D AC AH 8D AD KD QD 7H 7D TS
ask dhaka hides-trump 1 AH reveal 50 0 S AH QC TS AD 16 pass pass pass secret pass pass TH 7H 8S 7S pass pass pass pass JC 8C KC QC 8H JH 9H TH KS JS 7S 7D QS 8S QH 9S QD TD AD JD 8D KD 9D TS 7C 7H AC KH 9C AS TC
ask dhaka hides-trump 2 9H reveal 50 0 S 8C 9H 7D 7H 16 pass pass pass secret pass pass JD 8D 8S KD pass pass pass pass KC 7C JC 8C JH 7H QH TH JS 8S TD 7S TS KD KH 9S QS AS 7D AD QC JD 9C 8H QD AH 9D 8D AC
ask dhaka hides-trump 2 AC reveal 50 0 W 9H 8C JC 7H 16 pass pass 17 pass secret double redouble QD AC 7S AD pass pass pass pass JC TC QC 7C 8C 9C KC 8H KH QH JH 7H JS 7S AS QS KS AD 9S TD 7D 8D KD QD JD 9H 9D TH TS
ask dhaka hides-trump 2 TC reveal 50 0 W 8H JC 7D TC 16 17 pass pass pass secret double pass pass 7S AH KH KC pass pass pass pass JC AC JD 7C AH QH JH 7H QD 8S 7D AD 9H QS 8C 8H TH 8D KS KH JS TD TS 7S 9C KD QC KC 9S 9D AS
ask dhaka hides-trump 4 AD reveal 61 42 W KC JC 7C QC 16 pass pass pass trump:C pass pass 9H AD TH 7S pass pass pass pass TH 7H QH JH JS 7S TS 9S AS
ask dhaka hides-trump 5 9S reveal 64 29 W JC 8S AD 8H pass 16 pass pass secret pass pass TH 9S JD TC pass pass pass pass JD 8D 9D QD JC KC 8C 7C TC 7H QC 9C QS 8S 7S 7D AC
ask dhaka saves-trumps 4 7D reveal 25 12 N KS AH TS 8S 16 17 pass pass pass trump:S pass pass 9C 7D AC KC pass pass pass pass JH AH KH QH JC KC 8C QC 7H
ask dhaka saves-trumps 4 7S reveal 67 23 W 8D 9D 7S QD 16 17 17 pass pass pass trump:D double pass pass 9H AD AH AC pass pass pass pass AC 8C JC 7C TC KC
ask dhaka saves-trumps 4 8C reveal 75 58 N TD 8C KD 8D 16 17 pass pass pass trump:D pass pass JD TS KH 9S pass pass pass pass JH KH 7H AH TH
ask dhaka saves-trumps 4 8S reveal 92 79 W 7D TC AD TD 16 17 17 pass pass pass trump:D pass pass JD AC 8S 8C pass pass pass pass 7D 9D 8D QD TH KH QH
ask dhaka saves-trumps 4 9S reveal 96 69 E 9H 9S 7D JH pass 16 17 pass pass trump:H pass double pass pass KC KH QH TD pass pass pass pass 9C TC KC AC QC AH
ask dhaka saves-trumps 4 AD reveal 76 51 E JC TC AC AD 16 pass 17 pass pass trump:C pass pass 7H 9H 8S 9C pass pass pass pass QS JS 8S 9S KH 7H QH TH KS 7S
ask dhaka saves-trumps 4 AS reveal 80 42 N AD QD KD AS pass 16 17 17 pass pass trump:D double pass pass 8D QC JC AH pass pass pass pass 7H AH QH JH KH 8H
ask dhaka saves-trumps 4 KC reveal 96 87 E AD TD 9D QC 16 pass 17 pass pass trump:D pass pass 9S KH KC 7D pass pass pass pass JC 7C QC 8C JS 7S 9S TS KS 8S KH TH AS QS
ask dhaka saves-trumps 4 KH reveal 96 80 E 9C TS 8S 9S 16 17 pass 18 pass pass trump:S pass pass 8D TH KH KD pass pass pass pass JS QS 8S KS JC KC 9C 7C AC TC TH 8C QC JD
ask dhaka saves-trumps 4 KS reveal 60 39 W TC 8C KC 9H 16 pass pass pass trump:C pass pass 8H TD KS AH pass pass pass pass TD 8D JD QD JH KH 9H QH 7D 9D
ask dhaka saves-trumps 5 8H reveal 62 51 S 7D 9S 8H QS 16 pass pass 17 pass trump:S pass pass TC QC AS 9C pass pass pass pass JD 8D 9D 7D AC KC JC QC AD
ask dhaka saves-trumps 5 9C reveal 83 68 E 8D TS QH 9C 16 17 pass pass pass secret pass pass 8H 7D JD 7H pass pass pass pass 9S TC TS 8S AS KC
ask kolkata asks-for-trump 1 reveal 7H 100 50 S TD 9C KH QS 16 pass pass pass secret pass pass JH 8S 7C 7H pass pass pass pass KD AD QD TD AS 7S 8S KS TH AH JH 8H QS JS 9S TS 8C TC JC 7C 7D 9C 8D JD 9H AC KH QH KC 9D
ask kolkata asks-for-trump 1 reveal 9S 98 90 E QD 8C KD AD 16 pass pass pass trump:D pass double pass pass QS TH 9S QH pass pass pass pass 8C AC QC JC AH TH 8H JH 9D 8D QD 7D TC KC QH 9C 8S TS JS QS KH
ask kolkata asks-for-trump 1 reveal KH 34 27 N 7D 9C 8D TS 16 pass pass 17 17 pass secret pass pass KD 9D 7C KH pass pass pass pass JS TS QS KS 9S
ask kolkata asks-for-trump 1 reveal KH 69 49 W JC KH QS QD 16 17 pass pass 18 pass secret pass pass TS 9S TC 8S pass pass pass pass TD 7D QD AD 7C 8C QC TC TS 7S JS KS 8D KD
ask kolkata asks-for-trump 1 reveal QC 55 12 N KD JD TD 9C 16 17 pass pass pass trump:D pass pass 7C QD KC QC pass pass pass pass AD QD AS 8D JC 7C JS TC TS
ask kolkata asks-for-trump 1 reveal QH 27 19 S JC AD KC 8H pass pass 16 pass secret pass pass 9D 8S QH 7C pass pass pass pass QD JD KD 9D AH 9H 8H TH JS 8S 9S KS AS
ask kolkata asks-for-trump 3 reveal KD 53 9 N JC JD AH AC pass 16 pass pass trump:C pass pass 9D KD KH 8C pass pass pass pass QC 8C KC QH QS 8S JS KH TH AH JH 7H AS TS 8H
ask kolkata asks-for-trump 5 reveal 7C 31 9 N 9H 9D AC QC 16 pass pass pass secret pass pass TS 7C TC QH pass pass pass pass KS TS 7S JS AD TD 9D JD KD QD 8D QC JH TH KH QH 7D 8C 7H TC QS 8S AS
ask kolkata asks-for-trump 5 reveal 8S 84 14 N JC 8S 9C JH 16 17 pass pass pass trump:C double redouble set QC TS AD TC pass pass pass pass 7C QC AC KC 7H QH TH JH JC QS 9S 8C AD JD 7D 9D TD QD 8D
ask kolkata asks-for-trump 5 reveal QS 66 4 N KC KH 7C QS 16 pass pass pass secret pass pass AC 7S KD JS pass pass pass pass 8C 7C 9C TC 9H AH TH KH 7H 8H 8S KD TS AS JS KS 7S 9S 8D QC 7D TD 9D
ask kolkata asks-for-trump 5 reveal TC 83 74 E 8C TC 8H JH 16 17 17 pass pass pass trump:reverse pass pass 9H AC JD 9C pass pass pass pass JD 7D AD 8D JH 7H TH KH 8C KC 7C JC 8S 9C TS JS QS QC
ask kolkata hides-trump 2 9C reveal 50 4 N AD QH 7C 9C 16 pass pass 17 17 18 18 pass secret pass pass KS 7H JC KC pass pass pass pass KD AD 8D TD QH 9H TH 8H TC 8C AC JC KS JS 8S TS AH QC KH 7H 7S JD AS 7C 9D KC JH 7D 9S
ask kolkata hides-trump 2 QS reveal 50 0 N QS AD 8S 7S 16 17 17 pass pass pass secret pass pass TH 8C 7H QD pass pass pass pass 9S 7S TS KS KC 8C 9C QC 7D TD JD QD JH 7H QH 8H AH TH KH 9H AS JS 8S JC 9D AD 8D KD AC
ask kolkata hides-trump 4 7D reveal 56 42 E TC 8C 7C AD 16 pass pass pass trump:C pass pass 9S 7D 9D JD pass pass pass pass 7C 9C QC JC JS 9S KS QS 7S
ask kolkata hides-trump 4 9D reveal 67 59 E TS JS 9D 7H 16 17 17 pass pass pass trump:S pass pass AH JH TH KS pass pass pass pass KS 7S AS 9S TC
ask kolkata hides-trump 4 QH reveal 88 77 E QD QH AS JS 16 pass pass pass trump:S pass pass KS JD 8C AD pass pass pass pass 8C TC KC JC 7C
ask kolkata hides-trump 4 QH reveal 90 79 N QD QH JD 9S pass 16 pass pass trump:D pass pass 8C 7D JS 8S pass pass pass pass TS 9S AS KS 8C KC QC JC TC
ask kolkata hides-trump 5 7C reveal 86 53 N TH QC 7D JC 16 17 17 pass pass pass secret pass pass 7C 9D TD QS pass pass pass pass KS QS 7S 8S JH TH 9H KH AC JC KC 9C 7D AD 8D QD TC 8C AS QC 7H 8H QH
ask kolkata hides-trump 5 8S reveal 45 28 E TS 7S 9D 7C 16 pass pass pass trump:reverse pass pass KH 8S 7D 9H pass pass pass pass TS AS JS 9S JH TH 9H 8H AH 7H KH QH KS 8D 7S QS QD JD 9D TD 9C 7C TC KC 8C
ask kolkata hides-trump 5 9S reveal 25 18 N 7D 9C JH 9H 16 pass pass pass secret pass pass 7H QD 9S 8D pass pass pass pass JC 9C 8C QC JD 7D 9D KD 7C
ask kolkata hides-trump 5 AS reveal 69 50 N AS 9C JC 9S 16 17 pass pass pass trump:C pass pass 7S AH QS QH pass pass pass pass JH QH TH 8H 7D QS 9D JD TD 8D AH QD 8S JS 7S TS KD
ask kolkata hides-trump 5 QD reveal 15 6 S QS 8S JC 7C 16 pass pass pass secret pass pass AH TC 7H QD pass pass pass pass JH TH 8H 7H JS AS TS 8S 9S KS 9C QS 7S AD TD
ask kolkata saves-pair 1 reveal TD 40 33 N QH TD TH 7D pass 16 17 pass pass secret pass pass KH 9C AC KC pass pass pass pass TS
ask kolkata saves-trumps 3 7S reveal 98 66 N 9D 8D AS AD 16 17 pass pass pass trump:D pass pass QH QD 7S JC pass pass pass pass JH QH TH 8H 7C JC 9C TC 8D TD KD 7D TS JS 8S AS KC QC
ask kolkata saves-trumps 3 9S reveal 86 39 S 9S TH 9H 8H 16 pass pass 17 pass trump:H pass pass JD JC AH AC pass pass pass pass 7C TC 8C AC 8H TD 7H QH 7D JD QD 8D TH TS AS JH AD
ask kolkata saves-trumps 3 KD reveal 100 10 E TS KS 7S AH 16 pass pass pass trump:S double pass pass KD QS 8C 9C pass pass pass pass AH JH 8H 9H AC QC JC 8C TC 9C KC 7C QS AS JS 9S QH 7H
ask kolkata saves-trumps 4 7D reveal 84 71 W KH 9H 8S KC pass pass 16 pass trump:H pass pass QS 9S 7D JH pass pass pass pass 8H TH 9H 7H 8S TS 7S KS AC JC QC KC 8C AH
ask kolkata saves-trumps 4 7D reveal 88 75 W JH JS 7S AS pass 16 17 pass pass trump:S pass pass KC TC 7D 8H pass pass pass pass QH AH JH TH 8H KS KH QD 7H AD
ask kolkata saves-trumps 4 8C reveal 61 52 W KD TD 9D 8C 16 17 pass 18 pass pass trump:D pass pass QD QS 7S 9S pass pass pass pass QH 8H
ask kolkata saves-trumps 4 9H reveal 50 41 W JC 9C QD 8C 16 pass 17 pass pass trump:C pass double redouble pass set 7D 8D 8S 9H pass pass pass pass JS AS 8S QS 7S TC
ask kolkata saves-trumps 4 AD reveal 93 86 N AD QH 7H JH pass 16 pass pass trump:H pass pass 8S 9S AS TH pass pass pass pass KC
ask kolkata saves-trumps 4 AS reveal 94 69 E JD 8S JH KH 16 pass pass pass trump:H pass pass TD TS AS 7H pass pass pass pass 8S 7S KS QS TH QH 7H 9H TC JC QC TS 7C KC
ask kolkata saves-trumps 4 KD reveal 95 51 S JC 7H QH JH 16 17 pass 18 pass 19 19 20 pass trump:H double redouble pass pass KD TH KS 9H pass pass pass pass JS 7S 9S KS QS 8S TS
ask kolkata saves-trumps 4 TS reveal 47 30 W TS TC 9C KC pass 16 17 pass pass trump:C pass pass JD AH KD 7D pass pass pass pass 7H JH AH KH 8H
ask kolkata saves-trumps 5 9D reveal 50 40 W 9S KH 8H 9D pass 16 pass pass secret pass pass QH KC KS AH pass pass pass pass 8S 7S KS JS 7C JC 9C KC TC 8D
ask kolkata saves-trumps 5 KH reveal 61 49 N KH 7S 8C JC pass 16 pass pass trump:C pass pass AS AC JH 9D pass pass pass pass AH JH 7H TH 8C TC QC 9C TD 9D JD QD 8D 7D AD
bid classic overbids 1 pass 18 64 46 W JD TS AC JH pass 15 pass pass 16 pass pass 17 pass pass
bid classic overbids 1 pass 18 71 54 N JD AH 9S JC 15 pass pass 16 17
bid classic overbids 1 pass 19 68 49 W JC KH JD 7H pass pass 15 16 17 pass pass 18 pass pass
bid classic overbids 1 pass 19 71 54 W 7H QH JC JS 15 16 pass pass 17 18
bid classic overbids 1 pass 19 76 58 N JC KS JH 7C 15 16 pass 17 18
bid classic overbids 1 pass 20 77 59 N 8H JD AC JC pass pass 15 16 17 pass pass 18 19
bid classic overbids 2 pass 17 64 49 W 9D AC 9S JH pass pass 15 pass pass 16
bid classic overbids 2 pass 17 69 61 W AC KD JH JS 15 16
bid classic overbids 2 pass 17 73 58 W 8D JH KC JS pass pass 15 pass pass 16
bid classic overbids 2 pass 17 73 58 W JS 7C QH JD pass pass 15 pass pass 16
bid classic overbids 2 pass 17 73 62 E QC JS JD QH pass pass 15 16
bid classic overbids 2 pass 17 73 63 E 8H AD JC JS pass pass 15 16
bid classic overbids 2 pass 17 79 65 E JC 8H JD 9S pass pass 15 pass pass 16 pass pass
bid classic overbids 2 pass 18 51 40 E 8S JS KD 9C pass 15 pass pass 16 pass pass 17
bid classic overbids 2 pass 18 55 47 N 8H 9C JH AD 15 pass pass 16 17
bid classic overbids 2 pass 18 56 49 N 9H JD TC QD 15 pass pass 16 pass pass 17 pass pass
bid classic overbids 2 pass 18 57 48 S 9D JC QC 9H pass pass 15 pass pass 16 17
bid classic overbids 2 pass 18 59 52 S 7C 9C JH TD 15 16 pass pass 17 pass pass
bid classic overbids 2 pass 18 66 57 S 7H AH JC JD 15 pass pass 16 pass pass 17
bid classic overbids 2 pass 18 68 47 S AS AC JD JH pass pass 15 pass pass 16 17
bid classic overbids 2 pass 18 77 57 N AS JC JH KD pass pass 15 16 17
bid classic overbids 2 pass 19 58 48 W JS 9C TC 9D 15 pass pass 16 pass pass 17 18 pass pass
bid classic overbids 2 pass 19 59 47 W TS 7C JD 9D pass pass 15 pass pass 16 17 pass pass 18
bid classic overbids 2 pass 19 67 58 W AD 7H JD JC 15 16 17 pass pass 18
bid classic overbids 2 pass 19 69 54 W 9C JC 8D TH 15 pass pass 16 17 18
bid classic overbids 2 pass 19 69 58 E JH JC QS AH 15 16 17 18
bid classic overbids 2 pass 19 69 59 E JC 7H JD AC pass pass 15 16 17 pass pass 18
bid classic overbids 2 pass 19 70 53 E JD 8S JC QS 15 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 72 61 N JD AC JC AS pass 15 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 74 62 E 9D AH JD 9S pass pass 15 pass pass 16 17 pass pass 18 pass pass
bid classic overbids 2 pass 19 75 60 E KS JC QC JS 15 pass pass 16 17 18 pass pass
bid classic overbids 2 pass 19 77 54 N QH JC JD 8D pass 15 16 pass pass 17 pass pass 18
bid classic overbids 2 pass 20 62 50 S AS JD TD JS 15 pass pass 16 17 pass pass 18 19 pass pass
bid classic overbids 3 pass 19 60 53 W QS JC 7S 9C 15 pass pass 16 17 pass pass 18 pass pass
bid classic overbids 3 pass 19 68 50 W JH 7S TS 9H 15 pass pass 16 pass pass 17 pass pass 18
bid classic overbids 3 pass 20 67 44 S AC JC TS TC pass pass 15 16 pass pass 17 18 19 pass pass
bid classic overbids 4 pass 19 74 55 S JS AH TH 9S pass 15 pass pass 16 pass pass 17 pass pass 18
bid classic underbids 1 18 pass 66 46 S TD 9D AD 7D pass pass 15 16 pass 17 pass
bid classic underbids 1 18 pass 83 67 N JD QD 9D TD pass 15 16 17 pass
bid classic underbids 1 18 pass 84 70 S AH JH TH 8H pass 15 pass pass 16 17 pass
bid classic underbids 1 18 pass 89 69 W QD JD 8D KD 15 pass pass 16 17 pass
bid classic underbids 1 18 pass 93 67 E 9D KD QD JD 15 16 17 pass
bid classic underbids 2 15 pass 38 31 W AS KH TC 9D pass pass
bid classic underbids 2 18 pass 60 43 W AD QD 9D 7D pass pass 15 16 17 pass
bid classic underbids 2 18 pass 68 57 W KC JC 9C QH pass pass 15 16 17 pass
bid classic underbids 2 18 pass 70 54 W AD 7D 8D JD pass pass 15 16 17 pass
bid classic underbids 2 18 pass 72 57 W JS KS QS 8C pass pass 15 16 17 pass
bid classic underbids 2 18 pass 72 59 E 8C AC KC JC 15 16 17 pass
bid classic underbids 2 18 pass 72 59 E JC QC AC 7C 15 16 17 pass
bid classic underbids 2 18 pass 74 64 E JH KH AC QH 15 16 17 pass
bid classic underbids 2 18 pass 75 63 E JD QD 7S KD 15 16 17 pass
bid classic underbids 2 18 pass 75 63 E KC KH JC QC 15 16 17 pass
bid classic underbids 2 18 pass 75 63 E KD 7S JD QD 15 16 17 pass
bid classic underbids 2 18 pass 76 65 E KH 9C JH QH 15 16 17 pass
bid classic underbids 2 18 pass 78 65 W JD AD QD TD 17 pass
bid classic underbids 2 18 pass 84 76 E KD JD JC 9D 15 16 17 pass
bid classic underbids 2 18 pass 86 71 S QH KH JH JD 15 pass pass 16 pass 17 pass
bid classic underbids 2 19 pass 51 35 S AD 8D 9D QD 15 pass pass 16 17 18 pass
bid classic underbids 2 19 pass 58 48 S KD TD 9C QD pass 15 16 17 pass pass 18
bid classic underbids 2 19 pass 68 52 N AS KS QS JC pass pass 15 pass pass 16 17 18 pass
bid classic underbids 3 15 pass 37 31 W 9S KC 8H AD pass pass
bid classic underbids 3 18 pass 74 67 N 9S KS 7C JS pass 15 16 17 pass
bid classic underbids 4 19 pass 66 60 N QC 9C 8D JC 15 16 17 18 pass
bid classic underbids 5 19 pass 76 67 W QD JD 9C KD 15 16 17 pass 18 pass
bid dhaka overbids 1 pass 16 50 41 E TD QS 8D 8S pass pass
bid dhaka overbids 1 pass 18 67 58 E JD 8S JH 7C 16 17 pass
bid dhaka overbids 1 pass 18 71 64 E QD JS 9H JC 16 17 pass
bid dhaka overbids 1 pass 19 72 57 E JH QC TC JD 16 17 17 18 pass
bid dhaka overbids 2 pass 18 50 43 N JC QS AC QH 16 17 pass 18
bid dhaka overbids 2 pass 18 54 45 E 9D JS 9C KC pass 16 17 pass 18
bid dhaka overbids 2 pass 18 54 47 E QH 9S QD JH 16 17 pass
bid dhaka overbids 2 pass 18 58 52 N AD KH JD 9C pass 16 17 17 18
bid dhaka overbids 2 pass 18 68 61 E 7H JH AS JD 16 17 pass
bid dhaka overbids 2 pass 19 56 47 E AH 9C KS JC 16 17 17 18 pass
bid dhaka overbids 2 pass 19 66 59 N JH AH KD JS 16 17 17 18 18
bid dhaka overbids 3 pass 18 50 45 W AH 7C JH 8S 16 17 17 18
bid dhaka overbids 3 pass 18 55 51 W QD QH JS 9H 16 17 17 18
bid dhaka overbids 3 pass 18 62 58 S JC JH QD QH 16 pass pass 17 17
bid dhaka overbids 3 pass 20 55 49 E JC 9S AC 7C 16 17 17 18 pass 19 19
bid dhaka underbids 1 16 pass 59 50 E JH 8C 9D 9S pass pass
bid dhaka underbids 1 16 pass 61 54 N JC KD 9H 7S pass
bid dhaka underbids 1 17 pass 71 52 E 9S TS 8S AS 16 pass
bid dhaka underbids 1 17 pass 72 52 E AD 9D 7D KD 16 pass
bid dhaka underbids 1 17 pass 79 64 N QS KS AS 9S pass 16 pass 17
bid dhaka underbids 1 17 pass 82 63 E 9D JD 7D 8D 16 pass
bid dhaka underbids 1 17 pass 85 66 S JH 8H TH QH pass 16 pass
bid dhaka underbids 1 17 pass 89 63 E 9H QH JH KH 16 pass
bid dhaka underbids 1 17 pass 90 68 S 7S QS JS 9S pass 16 pass
bid dhaka underbids 1 17 pass 91 80 S TD JS 9D JD pass 16 pass
bid dhaka underbids 1 17 pass 92 80 S AH JH JS 9H pass 16 pass
bid dhaka underbids 1 18 pass 77 60 S KH JH QH TH 16 17 pass pass
bid dhaka underbids 2 17 pass 75 65 E TS TC 9C JC 16 pass
bid dhaka underbids 2 17 pass 76 66 E 9D JD AD TH 16 pass
bid dhaka underbids 2 17 pass 81 70 S 9C QH JC TC pass 16 pass
bid dhaka underbids 2 17 pass 83 72 S QC JC 9C 9S pass 16 pass
bid dhaka underbids 2 18 pass 72 65 S KD TC JC 9C 16 17 pass pass
bid dhaka underbids 2 18 pass 83 77 S KS AS JD JS 16 17 pass pass
bid dhaka underbids 3 17 pass 69 60 S AH 9H 8C KH pass 16 pass
bid dhaka underbids 3 17 pass 70 61 S AS 9S KS KC pass 16 pass
bid dhaka underbids 3 17 pass 71 56 W QC AC 7C 9C 16 pass 17
bid dhaka underbids 3 17 pass 71 64 E 7C JS AS KS 16 pass
bid dhaka underbids 3 18 pass 75 66 S KS KC 9C JC 16 17 pass pass
bid dhaka underbids 4 17 pass 69 60 S 9H KH TC AH pass 16 pass
bid dhaka underbids 4 17 pass 70 60 S KH AH 7S 9H pass 16 pass
call kolkata chooses-trump 1 trump:reverse trump:C 45 34 S 7S 7H 8C 9C pass pass 16 17 pass
call kolkata chooses-trump 4 trump:reverse trump:C 59 45 W 7D 8S 7C JC pass 16 17 pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 59 50 E AC 7H 8D 8C 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 61 47 E 7C 8H 8C 9S 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 69 51 E 7D JC 8C QD 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:C 75 67 E JC 8H QC 7H 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 76 63 E TC 7D 7C JH 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 80 60 E 7C JH 7S 8C 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:C 81 66 E 7H JC 7S QC 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 50 32 E QD 7D 8S TC 16 17 17 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 59 43 W JC QD 7H 7D pass 16 17 pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 59 48 E QH 7C 8D TD 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:D 76 63 E TD JH 7C 7D 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 49 32 E TC 8D KH 7H 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:H 58 46 E 7H 8H TC KS 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 63 52 E JH KH 7D KS 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:H 66 48 E 8H JH KC 7S 16 pass pass 17 17 pass
call kolkata chooses-trump 4 trump:reverse trump:H 69 59 E 8H 7H JS TD 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 70 58 W 7H 8H 7S JD pass pass 16 pass
call kolkata chooses-trump 4 trump:reverse trump:H 77 61 E KH 7H 7D JS 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 78 64 E 8D 7H JH 7C 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:H 80 60 E 7D 7H JS 8H 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 48 32 E 8S AC 7S AH 16 17 17 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 59 45 E 8S TH QC 7S 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 59 48 E 7S QD 9H 8S 16 pass pass pass
call kolkata chooses-trump 4 trump:reverse trump:S 66 56 E 7S 9S KH 7H 16 pass pass pass
play classic cashes-winner 1 9C 8C 21 3 W 9C 8C KD 7S 15 16 17 pass pass 18 pass pass pass KH 7D TH 9S 8S JS 7S AS QD KD JD TD 8H AH JH KH AD 7D 8D reveal trump:C TC KC QC
play classic cashes-winner 1 9C AS 100 10 N 9C 8S 7S 9H pass pass 15 16 17 pass pass pass AS 7D KC AC TH 9H JH 7H TS JS reveal trump:C TC 7S AH 7D QH 8C QS JC 8S 8D TD KC QD KD AC 7C KS AD
play classic cashes-winner 1 9S AH 23 3 E QC 8D 9C 9D pass pass 15 pass pass 16 pass pass pass 8S QH AH 9S QH 7H JH KH JC KC QC reveal trump:H TH TD QD JD 8D TC 9C 8H 7C JS 7S TS 8S AD KD 7D 9D
play classic cashes-winner 1 9S QS 36 4 S JS QH AC QS pass pass 15 16 pass pass 17 pass pass pass 9S 7D TS AD 8S AS reveal trump:C TC TS TH QH JH 7H 7C 8C KC AC 7D JD QD TD 9H 9C 8H JS 9D KD AD 8D KS KH
play classic cashes-winner 1 JH 7H 35 12 E 7D 8D 7H KS pass pass 15 pass pass 16 pass pass pass JS JH 7S 9C JS AS 9S QS 9C JC reveal trump:C 8S TC 8H AH pair QH
play classic cashes-winner 1 TD 9H 100 40 W KD QC 7S TD 15 16 17 pass pass 18 pass pass pass 7D 9H JH KC 7C AC QC TC JD KD 9D QD AD 7D reveal trump:D TS 8H JC KC QH 8C AS 7S JS 8S KH TH AH JH
play classic cashes-winner 2 9S 8S 64 8 W JC 9C TH 7D pass pass 15 pass pass 16 17 pass pass pass trump:C 8S 7S 9S QH 8D JD 7D QD 9H TH 8H KH JH QH AH reveal AC QC 8C JC KC 7S AS JS TC 9D 9C KD QS
play classic cashes-winner 3 9D 7D 92 80 E 9D JH 7D KD 15 16 pass pass 17 pass pass pass trump:D QC AS JS QS JH KH 7H QH KD TD 8D AD KC QC AC JC 8S KS JS 7S QS reveal AH 9S TS 7C 8C
play classic cashes-winner 3 9D KH 88 80 N KH 9S 8H JD pass pass 15 16 17 pass pass 18 19 pass pass pass QD KC 9D KS TD JD 7D AD KC 8C TC JC JS KS AS 8S AH 8H JH 7H 7S QS TS 9S
play classic cashes-winner 3 9D QC 56 3 S 8H 7D QC 8S pass pass 15 pass pass 16 17 pass pass pass 9D QD 9S 7S QH 7H JH 8H TD 7D JD reveal trump:D KC JS TS 9C 7S QS KS AD 8S 9H QD KH TH
play classic cashes-winner 3 JC 9C 81 70 N JH 9C JC TH pass pass 15 16 17 18 pass pass 19 pass pass pass TS AH QS 8S 9D reveal trump:D TH 8D 7D AD 8S TD 7H 7S TS KS 9S JS KD QS AS 7C
play classic cashes-winner 3 JC AC 50 39 E TS 7S AH AC 15 16 pass pass 17 pass pass pass trump:S TD JC JD 9H JD KD reveal 9C 7D TS AS 8S KS 7H JH 8H 9H 8C 7C
play classic cashes-winner 3 JC KC 60 4 S JC 9D TH 7H 15 pass pass 16 pass pass 17 pass pass pass AD QS KC 9C JH KH AH 7H JS AS TS QS 8H reveal trump:D TC 9H TH pair 8C 9C 7C AC AD 7S JD 8D 7D QD 9D QH
play classic cashes-winner 3 JS 9S 52 41 S KD 7H JS 7D pass pass 15 16 17 18 pass pass 19 pass pass pass JD QD 9S QC 7C AC JC QC 9H 7H KH 8H QS
play classic cashes-winner 4 9D 7D 82 64 N KC JH 7D KH 15 16 pass pass 17 pass pass pass 9D TC 8C 7C TH JH 7H 9H 7C JC AC QC 7S AS JS reveal trump:D
play classic cashes-winner 4 AH 8H 48 38 N AH QS 8C JS pass pass 15 pass pass 16 17 pass pass pass TC TH 8H TS 9D reveal trump:H TH QD TD JS KS 9S 7S QS KC AS 8S 7D AD
play classic cashes-winner 4 AH QH 57 42 W 7C 7H AS AH pass 15 16 pass pass pass trump:H QH TH QC JS KD QD reveal TH AD 7H KH 8C 8H JD TD 9D
play classic cashes-winner 4 JC QD 25 17 S JC QD 9C KH 15 pass pass 16 17 pass pass 18 pass pass pass trump:C JH 9D KD AC 7C reveal TD 8C AC 9C TS 9S TC JH 8H AH QH
play classic cashes-winner 5 JH KD 16 11 E AH KC QS 7H 15 16 pass pass 17 pass pass pass trump:H 9D KD JH TD KC 9C 8C JC TS QS JS 7S TH 9H QH 7H QC AC reveal AH 8S
play classic chooses-lead 1 AD 7D 100 74 W 9D QS AH 7D pass 15 16 pass 17 pass pass pass 7C 8S AD JD JS TS 8S AS QH TH AH 9H 7S KS reveal trump:S KH QS TC JC 7C 9C QD JD 7H TD 9D 8H 8D KD
play classic chooses-lead 2 TC QD 100 0 W 9C QD TC QS pass pass 15 16 17 pass pass pass QH JS QC AD 7S 8S JS AS QH TH KH 7H 9S KS reveal trump:S 9D QS AH 9H JH QC KD AD JD TS KC 8C 9C AC
play classic chooses-lead 3 7S AH 89 79 E AC JS 7S KH 15 pass pass 16 pass pass 17 pass pass pass JH AH AD 8H AC TC reveal trump:S QH JC JD AD 8D 7D 9H JH 7H 9D JS 8S KS QS
play classic chooses-lead 3 9D 8S 83 54 S 8S QD 9S 7D pass 15 16 pass pass pass JH TC 9D KS TS JS reveal trump:C AC KS KH JH AH 7H 7D KD JD 8D QH 8H TC 9H
play classic chooses-lead 3 TD KS 100 2 S TC 9D 9H KS pass pass 15 pass pass 16 17 pass pass pass TD 7S AC QD 8S QS TS 7S 7C TC 9C JC 8H 7H 9H JH 7D JD reveal trump:C 8C QD QC AC 8D KC 9D TH KD AS
play classic chooses-lead 4 AS KH 59 23 E 7C KH 7D AS 15 16 17 18 pass pass pass 9C TD QC JD JD QD KD AD QC reveal trump:C 8S 8D KC JC 7C QS 7S 8C 9C 7H JS
play classic chooses-lead 4 AS QS 85 73 N AS AD AH QS pass 15 pass pass 16 pass pass 17 pass pass pass AC JS 8D KD KH AH reveal trump:H 7S 8H JS 8S 9S TS
play classic chooses-lead 4 QC TS 88 34 N TS QC KS 7C 15 pass pass 16 pass pass pass TC 8D JC TD KC JC reveal trump:S 7S 9S 8S QS KS JS QD 7D JD 8D AC 7C TH KD AD TD 9D AS AH KH
play classic chooses-lead 5 7S QD 39 25 S JH QD AH KC 15 16 pass pass 17 pass pass pass TD KS 8C 7S 8S 9S JS KS 7C KC JC QC 8H 7H 9H JH 8C reveal trump:H 9D AC 9C TC AH QS JD
play classic chooses-lead 5 9C QS 83 70 N 9H TS KH 7H pass 15 16 pass pass 17 pass pass pass trump:H QS 9C AC JD 7C AC QC 8C 7H 8H TH QH TD QD JD KD KH reveal JS AH JH 9D 9H 7D AD
play classic chooses-lead 5 9S QC 69 59 E QH 9D KD 9S 15 pass pass 16 17 pass pass pass trump:D QC 8H JC AD AD JD 7D 8D AC reveal KH TC JC 9D TD TS QD
play classic chooses-lead 5 AS QC 79 53 N QC 8C AH AS 15 16 17 18 pass pass pass 9C AD 8H JD JH 8H QH 7H QD AD KD TD 8C JC reveal trump:D 9D TC 7D 7S JD KH 9C KC TH 7C
play classic chooses-lead 5 KS AD 78 72 W AD 7D AH KH 15 pass pass 16 pass pass 17 pass pass pass trump:H KS 9H TC JH 8D JD 7D TD QC TC AC JC 7H 8H JH QH 9H reveal 8S TH 7C AH QS 8C QD
play classic chooses-lead 5 QD AC 56 43 S 8H QS 8C 9D pass 15 16 pass pass 17 pass pass pass JH AC AD QD 7H QH 9H JH 8C 7C KC TC AH 8H reveal trump:D 9C TH KS QS JS 8S 7D KD QC AD
play classic chooses-lead 5 TS 7H 62 55 N 9D AD 7H TS 15 pass pass 16 pass pass pass AC KD 9C TH JC AC QC 8C 7D KD JD TD 8D reveal trump:D AS 7C 9D AD QD 8H KC 9C TC QH QS
play classic counts-points 5 AD 8D 52 37 S 8D 7S 9S TS pass pass 15 16 17 pass pass 18 pass pass pass trump:S 9H AD QC TH JC 8C AC QC AH JH 8H 9H QS JS 7S AS TD
play classic counts-points 5 AD 8D 97 57 S AS JH QH AD pass 15 16 pass pass 17 pass pass pass 8D 7S 7H TC TS JS reveal trump:H TH 7S AC TC 8C JC KH 9H JH 8H 7H TD AH 7D 9S 7C AS 8S QD 9C
play classic counts-points 5 QC JC 74 49 N QC AS 9H JS 15 16 17 pass pass 18 pass pass pass trump:S KD KH JC 9S AH KH JH 8H JD 7D 9D KD 8C 7C TC
play classic draws-trumps 3 8S JD 80 62 E TS TC QH 8S 15 pass pass 16 pass pass pass JD KD 9C TH TS JS KS QS JH 8H 7H QH QC JC 7C TC 9H reveal trump:S 7S TH KH AC 9C KC 8C
play classic draws-trumps 3 QS KH 76 60 S JC AC KH 7S 15 16 17 pass pass pass TH KC JD QS 7C 9C reveal trump:S 8S KC KS 7S TS 7H 8C 7D 9S AC 8D JD 9D TD
play classic draws-trumps 3 QS QC 52 37 W JS QC AS 8D pass pass 15 pass pass 16 17 pass pass pass trump:S 7C 8S QS AD 7D JD 8D KD KC 7C JC TC JH QH 7H reveal 8S JS 7S KS TS
play classic draws-trumps 4 7C 8D 61 48 E 7C KC 9C 9S pass pass 15 pass pass 16 pass pass 17 18 pass pass 19 pass pass pass trump:C 8D 7S JS KS KC 8C QC TC AS 9S QS TS
play classic draws-trumps 4 7S 8C 62 52 N TH AD 8C JH 15 pass pass 16 pass pass pass JC 7S 7H KC KH 7H reveal trump:S 8S QH 7C QC TC JC
play classic draws-trumps 4 8D 7S 52 43 W 8D AD 7D AC pass pass 15 pass pass 16 17 pass pass pass trump:D 7S 9C 9S QH 7C TC AC JC TH JH 7H QH QD JD 7D TD 8C 9C KC reveal AH
play classic draws-trumps 5 8H JC 67 60 S QS 8C 8H 7H 15 pass pass 16 pass pass pass trump:H JC 9D KC 7S KH TH QH 7H AS JS QS 9S QD 9D 7D TD
play classic feeds-opponents 1 7D 9D 83 72 E 7C TC 8S QH 15 pass pass 16 pass pass 17 pass pass pass 9D 7D 8C JH 8S 7S JS QS TH reveal trump:C AD JH 7H 7C TS pair QC 9C QD
play classic feeds-opponents 1 8D TD 96 77 N 9S 8D JS TD pass 15 16 pass pass 17 pass pass pass trump:S JD AC TH TS QS TS KS AS QD 9D JD KD TH 7H KH JH 7S 9S 8S reveal TC
play classic feeds-opponents 1 AD 9D 97 88 W 9D 7S 8H AD 15 16 pass pass 17 pass pass pass KS QH QS JC TC AC JC QC QS JS reveal trump:D 7D TS JH 7H 8H TH AH 8D QH 9H TD
play classic feeds-opponents 1 KD 9D 37 11 W 9H TH AC QD pass pass 15 16 pass pass 17 pass pass 18 pass pass pass TS 9D JC KD 7D JD QD TD KC AC QC TC TS 8S KS 9S 8C JC reveal trump:C 8D 7C TH AH JH 7H AS 7S
play classic feeds-opponents 1 KS AS 98 92 E QC KS KC 9C 15 16 17 18 19 pass pass pass trump:C TH 8D AS TC TC 7C 8C JC 7H TH JH 8H 7D 9D QD 8D 9S 7S
play classic feeds-opponents 1 KS TS 94 86 E 7C TS 7D 8H pass pass 15 pass pass 16 17 pass pass pass KS 9H JH AH 7C TC 9C QC JC AC reveal trump:C 9H 8S AS 7S
play classic feeds-opponents 1 QC TC 15 0 W TC 7C 7H TS pass 15 pass pass 16 17 pass pass 18 pass pass pass QC 8D KS 9D 8H reveal trump:H 9S 7H JH 9H TH AD 7C JC AC 8C
play classic feeds-opponents 1 QC TC 80 67 E 7S AH KD 9H 15 pass pass 16 17 pass pass pass trump:H QC TC 7H KH KD TD 9D QD AD 7D reveal 7S KC 8H QH 7H AC JH KH TS TH 9S 9H QS JD
play classic feeds-opponents 1 QH AH 7 0 S 8H AD 8C QH 15 16 pass pass 17 pass pass pass 9C TH 8D AH 7H KH JH 8H JD 8D TD QD 9D AD 7D KD 8S reveal trump:S TH AS 7S 9H QS 9S
play classic feeds-opponents 1 TH 9H 77 60 S QS QC 7C 9H 15 pass pass 16 17 18 pass pass pass 8H AD TH KS JS reveal trump:H AH 7S QS pair QH 7H 8H 8D JD 9D AD TS KH JH
play classic feeds-opponents 3 7D AS 12 0 N 9S 7D TD AC 15 pass pass 16 pass pass 17 pass pass pass 9C JS AS AH JC AC 8C KC KS JS TS QS AH 8H JH reveal trump:D KD 7S 9S 8D QD 7C QC 9C AD 9H 7H JD
play classic feeds-opponents 4 KS TS 37 18 W TS 9H AC AH 15 16 pass pass pass QH JS KS 7S 8C JC AC 7C JH QH KH TH JD reveal trump:C 7S 9D 7D 9C
play classic feeds-opponents 5 8S TS 94 4 S 9S JS AC 9D 15 pass pass 16 pass pass 17 pass pass pass 8S TD 7H TS QD JD 8D TD AD reveal trump:H AS 9D 9H QH AH KH 7H 7D TH AC QC 7S 9S QS 8C JS KS KD 8H 9C
play classic feeds-opponents 5 QS AS 32 24 S JC QD KC QS pass pass 15 pass pass 16 17 pass pass pass JS TS 9H AS 7S 8S reveal trump:H TH TS pair 8H 9H AH 7H JC 8C AC 7C KC TC QC 9C QH QD KS JH 9S KH
play classic feeds-partner 1 9C QC 28 17 S KH TS 7S AH pass pass 15 16 17 pass pass pass 9C QC KD QS JH 7H TH KH 9H reveal trump:H TD 7C AH 8C JC KC
play classic feeds-partner 1 JC AS 87 25 E AH TS JC AS 15 pass pass 16 pass pass 17 18 pass pass pass 8S 7S 9D 8C TS QS JS reveal trump:D KD JD 9D TD QD QC 8C KC 9C JH QH AH 8H 9H KH
play classic feeds-partner 1 JD QC 100 86 S AC KD AD JH 15 16 17 pass pass 18 pass pass pass 7D AH QC JD QD 8D reveal trump:S 8H AD AC 9C pair 8C JC QH JH 7H 9D AH 9H 7S KH JS TS
play classic feeds-partner 1 JS 9H 100 93 N 8H JS TH 7C 15 16 17 pass pass pass KS KC 9H TS 7S TS QS 8S TH 7H JH QH 8D 7D reveal trump:D 7C TD JD QD AD KC 8C JC TC
play classic feeds-partner 2 9D 7D 97 56 N 7D QH 8H 9D pass pass pass JD 7S QS 8S KD JD QD 8D 7S TS reveal trump:C 9C 9S JH TH 8H 7C 8C KC JC 8S AH QH TC 7H KS KH JS QS TD
play classic feeds-partner 2 9D QD 100 93 W 8H JD 7C TC 15 pass pass 16 17 pass pass pass JS QD 9D 7H TH JH 7H 9H TS JS 7S AS JD KD TD 7D 7C QC JC 8C QH KH 8H AH KC 9C reveal trump:C KS TC AC 8S
play classic feeds-partner 2 9D TD 100 34 W QS KD 8H AS 15 16 pass pass 17 pass pass pass 9H 9D TD QC 8C KC QC 7C JD KD AD reveal trump:C 9C TS 8D QS 7S KS QH AS JS JC AC TC 8H AH JH KH 9H 9S QD
play classic feeds-partner 2 9H QH 29 0 S JS 9H 8H QH pass pass 15 16 17 pass pass 18 pass pass 19 pass pass pass TC 8D QC JC QS TS 8S JS 8D reveal trump:D AC QD 9D JD 8H 9S KH AH
play classic feeds-partner 2 9S KS 100 22 W 9H KD 9S TD 15 16 17 pass pass pass trump:D 9C KS 8D 7S AH JH 9H QH JD KD AD 7D TS 7S AS JS JC TC 9C 7C KH TH reveal TD QS 8D QD 9D 8S AC 7H
play classic feeds-partner 2 AD QS 67 53 E KS QS 8C AH 15 pass pass 16 17 pass pass 18 pass pass pass 7C 8S AD JD 7C TC JC KC TD QD JD 7D 8S TS 9S JS 9C 8C reveal trump:C 7S QC JH AH 7H 8H QH
play classic feeds-partner 3 9S 7S 59 50 N JD KD QC AS 15 pass pass 16 17 pass 18 pass pass pass TH TS 7S 9S JC QC KC 8C JS TS reveal trump:D 9H KS 8S AS 7D TD TC 9C JD 7H
play classic feeds-partner 3 AD 9S 89 66 W 7H QS AH KS pass 15 pass pass 16 17 pass pass 18 pass pass pass TH 8D 9S AD 9H QH TH 8H JH reveal trump:H 7S 7H QD QC TC 8D JC AC 9C 8C
play classic feeds-partner 3 TC QC 68 29 N TH KD KS QS pass 15 16 pass pass 17 pass pass 18 pass pass pass TC AH QC JC JH TH KH 8H QD KD JD 7D TD 9D reveal trump:H 7H AH JC KC 9C 7C QS TS 9S JS 8C
play classic feeds-partner 3 TH 8H 41 24 W QD KC 9S 8H pass pass 15 16 pass pass pass QH TC TH 7H TS KS 9S JS JD 8D AD QD 9D KD 7D reveal trump:C KC 7H AH JH KH AS 8C TC 8S
play classic feeds-partner 4 9H QH 26 17 N 8S AH QC QD 15 pass pass 16 17 pass pass pass KS 9H TS QH 7C QC 8C JC JD 7D QD TD 8D 9D reveal trump:C KS AD 9C 8S TC 7H KH
play classic feeds-partner 4 9S TS 47 32 N JH 7D 9S 7C 15 pass pass 16 17 pass pass pass KD TD TS 9H 9C 7C 8C KC JD 7D QD AD TC reveal trump:C KD QC 8S AC TD 7S 8H 7H JH TH QH 9H AH KH KS
play classic feeds-partner 4 AH 7H 86 64 N 7H 7D 8C AH 15 pass pass 16 17 pass pass 18 pass pass pass 9D KS TH QS TD 7D JD QD 8D reveal trump:S 9H KD 9D pair 8C TC JC 7C QC AC QS KC TH JH QH 8H 9C 7S 9S KS AD
play classic feeds-partner 4 JS KC 100 44 W AD JS 8H 7C 15 16 pass pass 17 pass pass pass TS 8C TH KC TD JD AD KD QS TS 7S 9S QH AH 8H 9H TC JC QC 7C JH 7H TH KH 9D QD reveal trump:H 8C 7D 8D AS
play classic feeds-partner 4 JS TS 61 28 W JS 9D 7C KH 15 pass pass 16 pass pass pass QS TS JH QD QC JC 7C 8C 7D QD JD KD 7S 9S reveal trump:C KC QS 7H JH 8H AD 9D KS AS 8D KH QH 8S 9H TD
play classic feeds-partner 5 9C 8C 34 5 E 8C 9C TS 9S pass pass 15 pass pass 16 pass pass 17 pass pass pass trump:S 9D 8D KS TH KS JS reveal 7D QS QD JD KD 9D JH QH TH 7S AD 8H TD 8D 7C JC QC
play classic feeds-partner 5 9H KH 69 50 E 8S KD 8H 9C 15 pass pass 16 pass pass pass 9H TS KC KH KD AD JD 7D 8D reveal trump:S QC TS QD KC AC pair 7C TH 7S QS AS 8S QH
play classic feeds-partner 5 TC 9C 52 35 W 9C TC 7H KH 15 16 17 pass pass 18 pass pass pass KC 8H QS JC TS AS QS JS 7D JD QD reveal trump:H JC AH 9H KH TD JH 7H 9D 8C QH 8H 7S KD 7C
play classic feeds-partner 5 TD KD 41 28 N TS AC JH TD pass pass 15 16 pass pass 17 pass pass pass 8H KD 7D AS KS TS JS 7S 8S 9S reveal trump:S QH AS KH AH JH TH AC 8C 7C 9C JC 8H TC QC 8D
play classic feeds-partner 5 TH QH 73 58 E QH 9C AD KH pass 15 pass pass 16 pass pass 17 pass pass pass 9S TH JC AC AD JD 8D reveal trump:S TC KS 7S QS 9S JC 7C KC 8C 9C 7H 9H QC
play classic guards-nine 1 7S 7D 58 11 E 7H AD TC 7D 15 16 pass pass 17 18 pass pass pass 8H AS 9D 7S AD KD reveal trump:H KH 8D 8C AC TC 7C QH 7H 9H JH 8S KS AS JS TH QC 9C 8H JC KC QD
play classic guards-nine 2 KC 9C 70 55 N 7S 9C KC KS pass pass 15 pass pass 16 pass pass pass trump:C TD JH KD JS KH JH QH 8H KD QD JD 7D TC 7C
play classic guards-nine 2 QC 9C 38 29 N TD TH QD QS 15 pass pass 16 pass pass 17 pass pass pass QC JS 9C 7D AD 7D JD 8D 8S 7S 9S JS QS KS AS reveal trump:C 7C 8C
play classic guards-nine 2 QH 9H 72 57 N JC 9H QH 9D 15 16 pass pass pass trump:H 7S QD 8D JS 7H
play classic guards-nine 3 7D 8S 83 61 E TD 8C 9S AD pass pass 15 16 pass pass pass 7D 8S 9D JD 8C KC JC reveal trump:H KH 8H JD 7H QH JH TH 9D AH 9C 9H
play classic guards-nine 3 7D 9D 58 43 N QD AH KD 7D pass pass 15 pass pass 16 17 pass pass 18 pass pass pass trump:D 8S 9D 7H AC 8D
play classic guards-nine 3 7S 9S 86 73 N 7S KS 9S QS pass 15 16 17 pass 18 pass pass pass trump:S KC 7H 8H AH 8S
play classic guards-nine 3 8D 9D 95 66 W JS 7S QS 8D pass pass 15 16 17 pass 18 pass pass pass trump:S 9D JH 9H QC KS AS JS 8S 7S reveal QH 9S KD QD AD
play classic guards-nine 3 TC 9C 44 31 N 7D AH 7H KS pass 15 pass pass 16 pass pass pass TC JS 9C QS QD 7D 9D JD TH 9H 7H 8H AD reveal trump:D AH 7S 8D JH QS QH TD AC QC
play classic guards-nine 4 AS 8H 96 79 W TH 9H AS JD pass 15 16 pass pass 17 pass pass pass JS TD AC 8H 7D 8D JD QD TH QH reveal trump:C 7C KH pair 9D 8C TD AD JC AC TC QC 9C
play classic keeps-winner 1 7C AS 30 2 S JD 9C 7C JH pass pass 15 16 17 18 pass pass pass QD QS AS 7S 8H QH 7H JH 7S KS TS JS TD JD 7D KD QS reveal trump:H 8C 8D 9S TH QD QC KH 9D
play classic keeps-winner 1 8H JH 100 0 S JH 9C 8H 9D pass pass 15 16 pass pass 17 pass pass pass QS 7S 7H TC JC 8C KC TC JS KS 8S 7S AC reveal trump:H QD AD 9C 9D TD 7D JD TH 7H 7C 9H TS 9S QS QC KH
play classic keeps-winner 1 TD JD 62 30 W KS KH 9H JH 15 16 17 pass pass 18 19 20 pass pass pass TD 8C JD 7C QS 9S KS 8S TC 7C QC JC 7H 8H JH reveal trump:D AD pair 7D 9D QH
play classic keeps-winner 1 TS JS 100 68 N TS JS 8H KH 15 pass 16 pass pass 17 pass pass pass trump:S AH JC QC QS KS QS 9S 8S 7C KC 9C JC KH TH JH 7H 8D KD reveal QC TD AC TC 8C 8H QH QD 9H AH 7S
play classic keeps-winner 2 7D 9D 86 76 E 7H 7D TH TC pass pass 15 pass pass 16 pass pass 17 pass pass pass trump:H AH 9D AS KH TC KC JC QC QS JS AS TS QH 7H JH 8H 8D JD KD
play classic keeps-winner 2 7S 9S 37 2 W 7S JC 9S JS 15 pass 16 pass pass 17 18 pass pass pass trump:S 9D 8D 9H TD KC QC JC 8C JS 8S KS TS 8D AD QD 7D JH KH TH 9H QS reveal KD 8H
play classic keeps-winner 2 8D JD 38 26 S 8H 7C 8D AS 15 16 17 pass pass pass JD 7S 9C KH 7D reveal trump:D KC KD
play classic keeps-winner 2 AC TD 67 43 E AD TD 7H TS 15 16 17 pass pass 18 pass pass pass 9C JC TC AC JC 8C QC KC 7H TH 9H QH JS KS TS 8S 7C reveal trump:H 8D TC KH AH 8H 7S 9C JH 7D 9D
play classic keeps-winner 2 AH JH 92 83 S JH JD AH 7D pass pass 15 pass pass 16 pass pass pass 9C 8S JS 8D 9D KD QD JD JS QS KS 7S 7D reveal trump:D 7H TD AD 9S 8S TS 8H KH
play classic keeps-winner 2 KS 9S 95 80 E JS QC TD KD 15 16 pass pass 17 pass pass pass trump:D AH KS 9S JD QC AC 8C 9C 8S JS 7S reveal TC KD AD 7D 9D JH AH 8H KH QS
play classic keeps-winner 2 QH JH 100 81 S 9C 8H QH JD 15 16 17 pass pass pass QS AC 8C JH JS KS TS QS 7D TD QD JD 9C JC KC 7C 9D AD KD reveal trump:H 8H 8C QC TC TH KH
play classic keeps-winner 2 TS JS 59 51 W 9H JS JC 9D 15 16 pass pass 17 18 pass pass pass QH 8D 9C TS 7C reveal trump:S 7S 9C AC 8S
play classic keeps-winner 3 9H 9S 45 28 N 9H AD 8C AC 15 pass pass 16 pass pass pass 9S TS 9C TC JS TS 7S AS QD AD 9D JD JC QC 9C KC KD reveal trump:S 8H
play classic keeps-winner 3 AH 8D 88 82 S 9D QD 8C JD pass pass 15 16 17 pass pass 18 pass pass pass trump:D 8D QC TD AH 7S TS JS reveal TD 9D AD KD 7D 8C TC AC JC QS
play classic keeps-winner 3 QC AH 92 54 E QC JH TD 9D 15 pass pass 16 17 pass pass pass trump:D KD AH KS TS TD JD 7D reveal JC 8D AD 7C KD JS 7S TS 9S AS 8S KS KC QS 8H
play classic keeps-winner 3 QS 9S 44 35 N KC JS 9S AH pass pass 15 16 17 pass 18 pass pass pass QS 9D 7H 8H JC KC reveal trump:D KH 7C 9H 7H pair QD QH 7S TS 8C JS AH KD TD TH 7D TC 9D JD 8S KS QC
play classic keeps-winner 3 TC AD 98 38 E QS 9D TH TC 15 pass pass 16 pass pass pass 8D JC AD JD JD reveal trump:H 7H QD 7D 7C TS AC JC QS 7S KS AS JH TH QH 8H 9H 8D 9S KH JS
play classic keeps-winner 3 TD KS 97 46 E JD KS QS QC pass pass 15 pass pass 16 17 pass pass pass 9H 8S TD AC QC TC 7C JC QH 9H TH 7H 8S JS 7S TS 9C reveal trump:H AH KC AC 9S 8H QS AS KH
play classic keeps-winner 3 TH 9C 96 77 W QC 8D TD JD pass 15 16 17 pass pass 18 pass pass pass trump:D 9C 9H TH 7S QD AD JD 7D 8D 9D reveal 7C KD TS JS KS 7S 9S QH 9H 8S AS 8C
play classic keeps-winner 4 7C 7H 62 53 E 7H KD AH JC pass 15 16 17 pass pass pass QD 7C QS QH QH JH reveal trump:D AD 8H 7S JS pair QS 8S JD QD TD KS 7D KD 9D 8C 9S TS TC
play classic keeps-winner 4 8C 7H 65 53 E 7H QS 7D 8C 15 pass pass 16 pass pass 17 pass pass pass 9H 8H 7S JH 7D JD 8D TD TS AS JS 7S QD reveal trump:H
play classic keeps-winner 4 8H QD 81 69 S QS JD QC QD pass 15 16 17 pass pass pass trump:D 8H AS AD TD 7C KC JC QC TC reveal
play classic keeps-winner 4 AD JD 33 0 S AD AC JD TH 15 pass pass 16 17 pass pass pass QS AS QD QH JH 8H AH QH 9H reveal trump:H KS 8C TH 7C TC QC AC AS 9S TS 7S KD TD 8D
play classic keeps-winner 4 KH 9H 22 10 W KH 9H KD TH pass 15 16 17 pass pass 18 pass pass pass trump:H 7D 8D 8C 9C JH 7H TH QH 8S KS reveal KD JS JD TD 9D 7D AS 9S 7S 9C JC AC 8C QC QS TS
play classic keeps-winner 4 TC 9H 84 68 W KH 9D AD 8S 15 16 pass pass 17 18 pass pass 19 pass pass pass 8H TC JC 9H 7S QS 8S JS JH QH AH KH 9S reveal trump:D TD KS
play classic keeps-winner 5 7H JH 95 76 E 9C 9S 9D JS 15 pass pass 16 17 pass pass pass trump:S JH 7H KS AS 9D KD 7D JD 7C 9C JC QC AC KC reveal TH KS AS 7S TC 8S JS TS 9H QS
play classic keeps-winner 5 8C AS 72 42 E 9C KS AS JS pass 15 pass pass 16 17 pass pass 18 19 pass pass 20 pass pass pass trump:S JD 7H AH 8C AH 8H KH JH 7S KS reveal 7C 9S 9H QH 7H 7D TH 8S
play classic keeps-winner 5 8S JS 49 35 E 9H QC AH 8S 15 16 17 pass pass pass AD 8H KH JS AD 9D KD JD QH KH JH 7H 8C JC 7C QC QS 7S
play classic keeps-winner 5 9C AD 61 26 E 9C TS AC AD 15 pass pass 16 17 pass pass 18 pass pass pass 9D 8S JD TC JD QD TD 8D TC 8C KC 7C AC QC reveal trump:S 9S JS 7S 8S 7H KS 7D AH 9D 8H
play classic keeps-winner 5 9H AS 96 87 W AS 9C KC QC 16 17 19 pass pass pass trump:C 9H QS JC KS 8S 7S QS JS 9S reveal TC AC KS 7C JC 7H 8C pair
play classic keeps-winner 5 9H AS 98 90 W AS 9C KC QC pass pass 15 16 pass pass 17 pass pass pass trump:C 9H QS JC KS 8S 7S QS JS 9S reveal TC AC KS 7C JC 7H 8C pair
play classic keeps-winner 5 JD 9C 74 31 S AH 9C 7S JD pass 15 16 pass pass 17 18 pass pass pass JC 8S TD JS 7D QD KD TD JS 9S AS QS JC 8C QC 7C AH QH 7H 9H JH reveal trump:H 7S KH 8H TH 8S AD KC TS
play classic keeps-winner 5 JH JC 70 59 S TD TS JC JH pass 15 pass pass 16 17 pass pass 18 pass pass pass AC QD TH 9D QC 7C 8C AC TS JS QS 7S KD reveal trump:D 8H 7D TD QD JD QH TC 8D AS 7H 9D
play classic keeps-winner 5 KC JD 100 88 W AH AD TC KS 15 16 pass pass 17 18 pass pass pass 8H KC JD TH TS JS KS reveal trump:D 7H TD AD pair QD 7D 8H JH KH 9H QH AS QC TH TC AC JC 7C 8S 7S
play classic keeps-winner 5 QC 9S 100 92 W 9S QS QC KS pass pass 15 16 17 pass 18 pass pass pass trump:S AD 9C 9D 7S 8C reveal KH 9C JC JD QD TD AD QH 8H JH 7S pair QS 9H JS 8S AH TS
play classic keeps-winner 5 TS 9S 96 78 E TH JH KD 7C pass pass 15 pass 16 17 18 pass pass pass 8H 9H TS 9S 7C JC reveal trump:D AD 8C 8D 8S KD TD KC QH 9C 8H 7H 9H 7D 9D JS QS
play classic makes-void 3 7C KH 97 79 E KH QH JH 9S 15 16 17 pass 18 pass pass pass trump:H JC AC JD 7C JH TH AH 8H 9S TS 8S JS 7D JD KD 9D QH 9H 7H reveal QC AS 8D 7S
play classic makes-void 3 AD KS 100 84 S 8C QC KS QS 15 pass pass 16 pass pass pass trump:S AS AD TC JC 8S JS 7S AS KC AC JC 7C TC reveal KH 9C TS 9S QS QD 8D 8H
play classic makes-void 3 QH TS 70 53 N 9S 8H QH JS 15 pass pass 16 pass pass 17 pass pass 18 pass pass pass trump:S QD QC TS 9C TH 8H KH JH 7S AS 9S 8S JS QS reveal 7H KS QD JD 8D TD 9D KD 7D
play classic makes-void 3 TD TH 81 45 W TH TD JH 7C pass pass 15 16 pass pass 17 pass pass pass trump:H JS KH 7D AS 7H QH KH 8H JH reveal QC AH 9H 7C JC AC 8C 9C KS KC 7D TC 7S QS
play classic makes-void 4 7D 8H 83 59 W 9H KC 9S TC 15 pass pass 16 17 pass pass pass 9C 8H 7D KH 7S TS 9S JS 7C JC AC TC 8S AS reveal trump:H
play classic makes-void 4 7H 9D 90 48 S JD 9C 9D AC 15 pass pass 16 pass pass pass trump:D 7H AS TD QD KC QC JC AC JS AS reveal TC QS TS
play classic makes-void 4 7H AS 70 57 N JS 9D TC 7H 15 pass pass 16 pass pass pass AS 8D QD TD JC TC QC KC AC reveal trump:S
play classic makes-void 4 7H KD 50 34 W 7H QD KD KS 15 pass pass 16 pass pass pass 8C AS 9D 8S TD 7D QD JD JC AC 7C 8C TC KC reveal trump:D QS
play classic makes-void 4 7S QC 57 37 N AC QD QC TD pass 15 16 pass pass 17 pass pass pass trump:C 9D KH 8D 7S 7H KH QH JH 7D AD 8D KD 8H reveal
play classic makes-void 4 8D 7C 44 27 N 9H 7C QS JS 15 16 pass pass 17 pass pass pass 7D 8D AS AC KS AS reveal trump:C 9C TS JH KH pair AH 9H QH 7S 8H 7D 7H QD 8S
play classic makes-void 4 9D KS 31 11 N KH 9D TH KS 15 16 17 pass pass pass 9C AS 8D 9S JC 9C QC KC JH KH 7H QH KD 8D QD 7D 9H TH 8H AH TC reveal trump:S
play classic makes-void 4 AC 7D 89 79 E KD 7D JD AC 15 pass pass 16 17 pass pass pass trump:D QH JH QC AH JH KH 7H 8H QC KC 8C 7C TS 7S 8S reveal
play classic makes-void 4 AC 7H 57 38 E AC JD KH 7H pass pass 15 16 17 pass pass pass trump:H 9D QH 8D TS TS AS 9S 7S QS 8S reveal
play classic makes-void 4 KS 7D 64 54 S KD 7H QC 7D 15 pass pass 16 17 pass pass pass KS JC AC 8D KH QH JH 7H 8H reveal trump:D
play classic makes-void 4 QH 9S 95 82 E QH QC 7S 9S 15 16 17 pass pass pass KD AC 9C TC KD JD 8D QD TD 9D 7D reveal trump:C
play classic makes-void 4 QS 7D 78 64 S KD QC AC KC pass 15 pass pass 16 pass pass 17 pass pass pass trump:C TC 8S 7D QS JC reveal TH 7C TC QD JD 8D KD 9H 7H pair 8S AH JH 8H
play classic makes-void 5 KD 7S 63 8 S AS AH QH KD 15 16 pass pass 17 pass pass pass JD 8C KC 7S 8H JH reveal trump:C 7C QH QD JD AD 7D AS 8S JS QS TC AC KC 9C 9H 7H KS AH KH TH JC
play classic partners-void 1 9D 8C 86 73 W QH JS TC 9D 15 16 pass pass pass AD 8C 8S AS AC KC TC reveal trump:C 7H 9S QS JS 7S AD JD KD TD 8H AH JH QH KS AS TS 7D
play classic partners-void 2 TD 8S 79 70 E JC JD TD QH pass 15 16 17 pass pass pass QS 7S 8S 9C JC KC 7C 8C QH JH 8H TH TS JS reveal trump:H 7H 7S TC 9C 8D QC JD QD 7D KD
play classic risks-ruff 1 7S TS 88 75 S JD QH KS AC 15 16 pass pass 17 pass pass pass 7D TS 7S 9H KH JH 8H QH AD KD JD 8D KS reveal trump:H 8C AS JS JC AC TC 7C 8S
play classic risks-ruff 1 8H 9D 89 9 E 8H AS JH 9C pass 15 16 pass pass 17 pass pass pass 9D KH QD JD JH 7H 9H TH JD KD 7D reveal trump:C TC 7C 9C KC JC 8D 8C QD TD 9S AS 8S 7S JS KH AD QS KS
play classic risks-ruff 1 AD 9C 100 0 N AD KD TH KC 15 16 pass pass 17 pass pass pass 9C AS JD JS 7H TH JH AH QC 7C JC KC 8H reveal trump:D AS 7D 9H QS 8S 9D JS QH KD 7S 8C JD 8D TC TD
play classic risks-ruff 2 QS JS 99 86 N 9D JS 8C QS 15 16 pass pass pass trump:S JH TC 7H 7C QC 7C AC JC 7D QD 9D JD TH 8H AH JH 7H 9H KH reveal 9C KD AD TD TC KS 7S
play classic risks-ruff 3 7S AS 75 32 E AD 8C AS 7S 15 16 17 pass pass 18 pass pass pass JH QH 9C QS AD 8D JD 7D QD reveal trump:D TH QS TD KH 7H KC QH 7C TC JC 8C 8S
play classic risks-ruff 3 AD 9H 78 34 E TH TD 9C QS pass pass 15 16 pass pass pass QD AD JC 9H JC 7C TC QC 9C 8C AC reveal trump:D 7D TS QS KD 7S JH AH 8H TH KC JS JD QD KS TD 7H 8S
play classic risks-ruff 3 AH 9S 75 58 N JD 9H TC KC pass pass 15 pass pass 16 17 pass pass pass 7S 9S 8H AH 8D JD 7D TD 9H JH TH KH 8S QS JS 7S 9D reveal trump:H 8H QD KD
play classic risks-ruff 4 KH KS 33 19 S QD KS KH TC pass 15 pass pass 16 17 pass pass pass KD QS AC JC JS 8S AS QS 7C KC reveal trump:H 7S TC
play classic risks-ruff 5 7H AC 79 50 S 9C AC 8S TS 15 pass pass 16 pass pass pass trump:C KD 8C 7H 9H 7C JC KC 8C 7S JS 8S QS TD KD 8D JD KS 9S TS reveal QD 9D
play classic risks-ruff 5 9H AS 68 62 W AH AS 9S JS pass 15 16 pass pass 17 18 pass pass pass trump:S TH 7H 9H 8H 7D 9D reveal 9S JD 7H KH JH 8S KD 8H 9C 8D TD
play classic risks-ruff 5 AH KD 79 70 E AD 9S AH TC pass 15 16 17 pass pass pass TH KD 8S QS TC JC 7C AC 8D TD 7D AD TH QH JH 7H 9C reveal trump:S 7S 8S QC
play classic risks-ruff 5 JD AD 81 52 E JD AD JC KC 15 16 pass pass 17 pass pass pass trump:D 9H AC 9S 8C 9S 8S KS JS 7C JC QC 9C 9H JH KH TH TC reveal KD 8H AC 9D QD
play classic risks-ruff 5 KS 9C 63 54 E 7D AH KD 9C pass 15 pass pass 16 17 pass pass pass AD KS JS TC TC AC 7C QC 7S 9S AS JS AH 7H JH QH 9H TH reveal trump:S
play classic risks-ruff 5 KS JH 27 11 N KS 8S 9D TS 15 16 17 pass pass 18 pass pass pass trump:S 9S QH AH JH TC reveal 9D 9C JC KH AS QH 8H 7D TS TD QD 8S QS KD AD KC 7C AC 9S
play classic risks-ruff 5 QC AC 84 18 W QC QH 8H 7D pass 15 pass pass 16 17 pass pass 18 pass pass pass 9S TH JH AC 8D TD 7D JD 7H 9H reveal trump:S QD TH 7S AD 9S 8S JH KH KC KD 8H AH QS TC JC 9C
play classic saves-pair 2 9C QC 100 0 N JD 9C JH KC pass pass 15 16 17 pass pass pass QH 9D AS QC JS AS TS 7S QD JD TD AD JH 7H TH reveal trump:C 7C KD 9D AC 8D 9H 8H JC QH 7D
play classic saves-pair 2 9C QD 27 0 N KD AD KH QD 15 16 pass 17 18 19 pass pass pass trump:D 8C 9C KS QS JH KH TH 9H TC 8C QC JC 8D 7D AD JD 7H reveal 9S AH QS QH KS 8H 7S 8S
play classic saves-pair 2 9S QS 100 69 E 7S KD 9S QS pass 15 pass pass 16 pass pass 17 18 pass pass pass trump:S 8D TC KS QH TC 7C JC KC JD 7D KD QD JH 9H QH TH TD 9D 8D AD JS 7S TS reveal 7H AC
play classic saves-trumps 1 8S KS 78 59 N KS QH TC 9S 15 pass pass 16 pass pass 17 pass pass pass 8S 7S QD JC JD QD TD 8D 7H QH JH KH JS reveal trump:S AC AD 7S 9D TH 7D
play classic saves-trumps 1 9S KC 98 88 N JC TS KC QC 15 16 pass pass pass trump:C 9S AD TC 7H 8D AD JD 7D AC 7C 9C JC 7H 8H JH QH 8S KS TS AS 9H TH KH reveal TC pair QC KD 8C 7S
play classic saves-trumps 1 AD AC 14 5 W AH KH JS AC 15 pass pass 16 pass pass pass AD 7D 7C 9D QC JC 7C TC QH AH JH 8H 7H TH reveal trump:C 8C KH TS JS 7S QS 7D KD JD 8D 9H TD
play classic saves-trumps 1 QH 9D 75 55 E 8D QD QH 7C 15 pass pass 16 pass pass pass AH 9D 7S JC 7S 8S TS 9S 7D 8D AD KD KC 8C TC 7C JD QD reveal trump:D 9C QC AC JC KS 9H
play classic saves-trumps 1 QS 8D 81 65 E QH 9S 8S 9D 15 16 17 pass pass pass 8D AC QS 7C 8S JS TS AS AD JD TD 9D TH JH QH 9H KS 9S 7S reveal trump:D 9C
play classic saves-trumps 1 TH JH 82 55 W 8C 7D 9D TC pass pass 15 16 17 18 pass pass pass JD JH TH 7H KS QS reveal trump:H 7D TS 7S 9S JS 7H JD KD AD 9H KH
play classic saves-trumps 2 8C 9C 100 41 N JH 7D 8C 7C 15 pass pass 16 17 pass pass pass 9C AS QS TH TD 7D JD reveal trump:C AC 7H KH JH AH QS KS 7S AD JS 8S 8D AS 9H 8H KD TH TS 9S JC 7C QC
play classic saves-trumps 2 QC 9C 46 38 E QC QS 9C JD pass pass 15 16 17 pass pass pass trump:C QD KS 7S 9S QS TS 8S JS TC
play classic saves-trumps 3 7H JH 96 89 N JH TD QD TH pass pass 15 pass pass 16 pass pass pass trump:H 8D 7H 7C 8C 7S reveal 7C AS JS KC TC 8C 9C 7D JD KD TD AD 9D 8D JC 8H
play classic saves-trumps 3 KC JD 86 62 S AD JD KD KC 15 pass pass 16 17 pass pass 18 pass pass pass trump:D TD QS 8S 8C 9S 7S reveal AH 8S JS KS 9C QS JC 7D 7C 8C 8D QD KD QH
play classic saves-trumps 3 KH TD 88 71 E KH JD TD AD 15 pass pass 16 17 pass pass 18 19 pass pass pass trump:D QC QD KD TS TS QS AS JS JC QC 8C TC AC reveal
play classic saves-trumps 3 QC AS 80 71 E AS QS QC TS pass 15 16 pass 17 pass pass pass trump:S JS 8C 9H JC QS KS 7S reveal TH JH 8H QH 9H JD QD 7D TS JC 9C TC 7C 8C AD KC AC 7H
play classic saves-trumps 4 7C 8H 100 75 N AH 8H 7D 7C 15 16 17 pass pass pass KS 9H AS JS 7H AH JH QH TS 8S 7S AS 7D JD AD 9D QS reveal trump:H QD KH KS TD
play classic saves-trumps 4 7C JH 95 74 E 7C TH 8D 9H 15 16 pass pass 17 pass pass pass trump:H QC JH QD KD QC TC reveal QH KC 7D AD 8D TD 9S TH 8S JS
play classic saves-trumps 4 KH 7S 87 51 E TD 9S 7S 7C 15 16 pass pass 17 pass pass pass trump:S AS JS KH QS 7C TC 8C JC JD TD QD 8D AD reveal
play classic saves-trumps 5 9C JD 81 65 W JD AD AS 7C 15 pass pass 16 pass pass 17 pass pass pass trump:D AC QS 8D 9C JC 8C AC TC 9S TS QS 7S JS reveal KD AS JH 8H 8D 7H TH
play classic saves-trumps 5 9S TC 100 0 S KD AH TS 9S 15 16 pass pass pass TH JC 9H TC JD reveal trump:C 9C 7D KD 7H 9D TH JH 8H KH QS 9H AH QH 7S AC JS TS 8D 8S TD
play classic saves-trumps 5 AC 9D 69 50 E 9D TD QC AD pass pass 15 16 17 pass pass 18 19 pass pass pass trump:D AS TH AC 7D AS QS JS 9S 8S reveal JD TH 7S JC QC TC 7C AH 7D 7H KH
play classic saves-trumps 5 KH 9S 53 39 S AS 9S KH JS 15 16 17 18 19 pass pass 20 pass pass pass trump:S 8H KD 7D JC TS 8S 7S AS 7D AD JD TD 7C KC JC 8C 8H JH AH 9H 9C QC reveal QS JS
play classic saves-trumps 5 TD 9S 66 56 W KS 8C 9S JS pass 15 pass pass 16 17 18 pass pass pass trump:S TH 8H KD TD AD reveal 7S KD JD AH 8H KH JH JC TC 8C 7C QC 9C JS KC
play classic takes-trick 1 7C TH 99 52 W 9C TH 8H 9D 15 pass pass 16 pass pass pass AD 7C 8S JC QD 8D AD KD 9C KC reveal trump:C TS 8C JC AC JD QC 9D TD 7D TC JH 8H 9H QH JS 8S KS QS 7S
play classic takes-trick 1 9C QC 49 0 W KS 9S QC QH 15 16 pass pass pass 9C 7H QD JS JH 8H 7H reveal trump:H 8D 7S 7D JS QS 9S TS 8S TH 9H QH 9D KH JD QD KD AH AS 8C KS KC 7C TC
play classic takes-trick 1 9C TC 30 0 S JD QC 9C 7H 15 pass pass 16 17 pass pass pass KD TC TH TD JS 7S TS reveal trump:S KD 8H 9H AH TH 7C JC QC 8C KS 7H 8S QH 8D TD AD 9D KC AC
play classic takes-trick 1 9D 8D 71 23 E 9D TC TS QS 15 pass pass 16 17 pass pass pass trump:S 8H 9C 8D AH TS 9S JS 7S QH TH 8H JH 7C JC QC 9C 8S KS QS reveal TD KH AH 9H AS QD KD
play classic takes-trick 1 JC 7D 68 54 W 7S 9S 7D QD 15 16 pass pass 17 pass pass pass 8S JC 9C AC KS AS 9S JS JH AH 8H reveal trump:C 9C AC 7H pair QC 7C QD 9D TD JD QH
play classic takes-trick 1 JC TC 67 58 N AS AC 8C TC pass 15 16 17 pass pass pass 7S AH JC KC 9D reveal trump:H AH 7D AD 7S KS pair JS 8S 8D JD KC TD QC
play classic takes-trick 1 JD 7C 21 10 S 8D TD TH TC pass pass 15 16 pass pass pass trump:D JD AH KH 7C JS 7S 9S reveal 8D TC 8C KC JC KD TD 9D QD TS 8S 9H
play classic takes-trick 1 JH KH 52 15 N 8C TS 7C 7H 15 16 17 18 pass pass pass JH 9C KH 8H JS TS 9S 7S KD reveal trump:C 7C QD TD 8C QC TC JC 7D 7H JD KC TH 8D
play classic takes-trick 1 JS QS 41 27 E 9H JH AC QS 15 16 pass pass 17 pass pass pass trump:H 7D 8C 7C JS 7C JC TC 9C 9D 8D JD 7D 8S
play classic takes-trick 1 KD AD 100 95 E JC 8S QH AD pass 15 16 17 pass pass 18 pass pass pass 9D AS KD AH JC 7C 8C TC QH reveal trump:H TD 9H 8H JH KS AH QS 7D AC
play classic takes-trick 2 9C TC 57 33 E TH 7C KS QS pass 15 pass pass 16 pass pass pass trump:S 9S 9D 9C TC 7C KC 8C JC 8H TH 9H JH QC reveal KD
play classic takes-trick 2 JC KC 34 8 W 8D JC KC JD pass pass 15 16 pass pass 17 pass pass pass trump:C 9S JH KD 7D 8H QH JH TH JD QD TD reveal AC TS 9S JS KS AD 9D 7H 7D QC KH
play classic takes-trick 3 9C 8C 60 43 S KH 8C 9C JC pass pass 15 16 17 pass pass 18 19 pass pass pass 9S QS KS JD 7D 9D KD JD JC reveal trump:D 8D KC QC QD QH TD KH TC
play classic takes-trick 3 9C KH 100 75 E 9S JC JD JS 15 pass pass 16 17 pass pass pass trump:S KH TC 9C AD 9S 8S AS 7S JS reveal 8H AC TS JC 7C KC 8C TC QC 9H 7H JD TD KD 7D
play classic takes-trick 3 9C QC 69 59 W JD 7H QC 7D pass pass 15 pass 16 17 pass pass pass 8S 9C QH QS JS TS 8S 9S 8C TC
play classic takes-trick 3 9H 7H 42 34 N JC KC 7D TH 15 16 17 pass pass pass AD 7H 9H TD 8C JC QC 9C TD KD QD JD JH TH AH QH 8H
play classic takes-trick 3 9H 8H 38 30 N JH 8D 7C 8H pass pass 15 16 17 pass pass pass QC 9H TS 7D JD 7D QD TD TC 7C AC JC JS reveal trump:H TH TS 8S pair QH JH 7H AD QC 9C 7S KC QS AS KH 8D 9D
play classic takes-trick 3 9H KH 74 61 E 8C 9H 9S KD 15 pass pass 16 pass pass 17 pass pass pass KH 8D TS JS 8C TC 7C JC AS JS QS 7S KD JD reveal trump:C 9C TD AC 7H 9S QC TH AH
play classic takes-trick 3 AD QD 100 33 W JD KD TH QD pass pass 15 16 17 pass 18 pass pass pass trump:D KS 9C AD 7H 7C TC 9C AC KS JS QS 7S TS 9S reveal 9D JD pair TH 8H QH 9H JH 7H AS KH JC
play classic takes-trick 3 AS 8S 23 13 E JD KH QC AS 15 pass pass 16 pass pass 17 18 pass pass pass TD 8C 8S 8H 8H AH JH TH KD QD TD 9D KC AC JC 8C 7C QC reveal trump:C 7H 9C 7S QS
play classic takes-trick 3 JD QD 80 65 N 8H QD 7H JH 15 16 17 pass 18 19 pass pass pass trump:H QH TH KS JD JC reveal 7H 7C 8C JH AH KH QS 8H 9H 7S 9C AD 8D TD
play classic takes-trick 3 KH 7C 77 36 N 8H TS KC AH pass pass 15 16 pass pass pass 7C TD JH KH 7S TS JS KS 8C JC AC KC 8S 9S reveal trump:S 8H 9H QH JH 8D 7H AH AD 9D TH
play classic takes-trick 4 9S KS 42 34 E 7D KS QH 9S 15 pass pass 16 pass pass pass AC QC AD 9C QH AH JH KH TH 9H reveal trump:S
play classic takes-trick 5 9C KC 66 47 E 7D 9H AH TS pass pass 15 16 17 pass 18 pass pass pass 9C KH TH KC TH 7H 8H JH JS TS 9S reveal trump:D 9D AD TD 7D 8D 7C TC
play classic takes-trick 5 9D 8H 39 0 E AH TD KC 9D pass pass 15 16 17 pass pass pass trump:D AC 8H 8S KH 8S KS TS 9S 7H KH JH reveal 8D pair QC 8C AC JC 9C 7C JS KC TH QD QH AH JD AS TD 7D TC 7S
play classic takes-trick 5 9H QH 92 70 S 9D 9H KH JD pass pass 15 16 17 pass pass pass TS 9C QH AS 7C AC reveal trump:C 7H 9C TS KS JS QS TH AH
play classic takes-trick 5 9S 8D 70 51 W QS 9S 7S 7D 15 16 17 pass pass pass trump:S 8D JH 7H QD KH QH JH 8H QS TS JS reveal AC QC 8C 7H JC KS 8S TD 7S TH AS 9H 7D 7C 9C
play classic takes-trick 5 JD 8D 62 53 S KC JS TC KD 15 pass pass 16 17 pass pass pass QS 8D KH JD 7S 8S KS QS JH KH 7H 8H AH reveal trump:D TC 8C TH AD
play classic takes-trick 5 KC AC 42 31 E AC 7H KC AH 15 pass pass 16 pass pass pass 8S KS JD KD 7H QH 9H JH TH AH 8H reveal trump:C TD JD QD 9D 7D KS 7S JS QS TS 9S 8S AD 8C
play dhaka cashes-winner 2 JS AS 100 66 N QS QH AS KC 16 pass pass pass secret pass pass 7C JS AC 7D pass pass pass pass 7S QS KS 9S JH 7H QH 8H 9H TH 7D KH 8D QD 7C 9D TS TC 8S
play dhaka cashes-winner 2 TD KD 73 59 W TH QC TD KC pass 16 pass pass trump:seventh pass pass 7H 9C AC KD pass pass pass pass 9C JC TC 8C 9H JH QH TH JS 7S AC 8S TS KS reveal QD
play dhaka cashes-winner 3 9D 8D 54 36 S 7H 8D JS KC 16 pass pass pass secret pass pass AS 9S 9D TH pass pass pass pass 7C JC AC KC TS 7S JS 8S 9S reveal trump:D TD QH QS QD KD 7D
play dhaka chooses-lead 5 AH QD 49 15 S KS AD TH QD 16 pass pass pass secret pass pass 7D QC 7H AH pass pass pass pass KC JC 9C QC KD 9D 7D 9S JS KS TS QS 7S 7H 8S AS TC reveal trump:H QH TH 7C
play dhaka counts-points 5 TH 8H 32 14 W 8S 9H AD 8H pass 16 17 pass pass secret pass pass TH QH 7C 7H pass pass pass pass 7H KD KH AH TC 7C reveal trump:none AS QC AC AD 7D JC JS 8C 8S 7S JD 9D 9H 8D TS KC
play dhaka draws-trumps 3 TS 7D 29 4 S 9S KS 7D JD 16 pass pass pass trump:seventh pass double pass redouble TC KH TS 8H pass pass pass pass TH AH JH 8H 8C TC JC KC 9H reveal AS QS 7H KH KD TD JD QD KS 7S 8D 8S
play dhaka feeds-opponents 1 7S JS 90 33 N QC TH TS 9S 16 pass pass pass secret pass pass AS JD 7S JS pass pass pass pass 9H TH JH 7H 8C AC 7C QC 8D AD JD KD 9S 8S TD KS TS QS reveal trump:C KC 9C AH AS 8H KH 9D
play dhaka feeds-opponents 1 QD TD 54 38 W QD 8S AH TD pass 16 pass pass secret pass pass 7D AD 9H TH pass pass pass pass TH KH 8H 7H AH JH QH AC KD reveal trump:H 9C JD 7D 8D
play dhaka feeds-partner 1 9H QH 97 90 E JS KD 9H TC 16 pass pass pass secret pass pass QC JD 9C QH pass pass pass pass TD 8D JD 7D JS 8S AS 7S KD QD 9D reveal trump:D TH JH KH
play dhaka feeds-partner 1 AC 7C 54 39 S QS AC 8H 7S 16 pass pass pass secret pass pass 8C AS 7C JD pass pass pass pass KD AH 7D JD QS TS JS 8S JC QC
play dhaka feeds-partner 3 JC KS 70 46 E JC KS 7C AS pass pass 16 pass trump:seventh pass pass JS AD TH QC pass pass pass pass 8C QH QC AC JH KH 7H TH 9D JD 8D AD KC reveal TS 7C 9H QD
play dhaka feeds-partner 5 9H KH 38 2 S AC 8S JS KH 16 pass pass pass trump:seventh pass pass KS QD 9H 7H pass pass pass pass TD KD reveal AD 8H QD JD 8D 9S KS 7D 9D 7C AC KC TC 7H JC 7S AS QH 8S 9C 8C
play dhaka feeds-partner 5 TD 8D 85 62 E QS TD 7D TH 16 17 pass pass pass secret pass pass 8D 7S JD 9H pass pass pass pass JS 8S 7S KS 9S 7C QS AS QH KH 9H 7H JD QD 9D reveal trump:H JH AH TH 8H TS JC 7D KC TC AC
play dhaka guards-nine 2 7S 9S 59 50 W TC JC 7S 9S 16 pass pass 17 17 pass trump:C pass pass AH 7C TD QC pass pass pass pass JC KC 8C AC TD KD 7D JD TS
play dhaka guards-nine 3 KS KD 49 36 W 9D AC JS KS 16 pass pass pass trump:seventh pass double redouble QS KD TS TH pass pass pass pass AC 8C KC JC 9C TH QC 7C JH reveal pair QS 8H KH JS 7S TD AS
play dhaka keeps-winner 1 QC AC 98 32 E 7D QC 8D AS pass 16 pass pass secret pass pass AD 7S JC AC pass pass pass pass QS TS 7S JS 7H AH JH reveal trump:D 7D JC 8C 9C KD 9H AD 8S KH AS KS 7C 8H 8D TD 9D JD TH
play dhaka keeps-winner 3 QD JD 56 47 E TH JD TD QD 16 pass 17 pass pass trump:D pass pass 8H 8C TC QH pass pass pass pass JS QS TC TS 8S 7S 8C 9S AD 7D KD
play dhaka keeps-winner 4 AS AH 81 65 W 9D AH 8H KD 16 pass pass pass trump:D pass pass 7H AS AD 8S pass pass pass pass 7H KH JH reveal TD 7D KD QD JD JC 8C
play dhaka keeps-winner 5 9C AC 13 7 E 9C AS 9H 7S pass 16 pass pass trump:seventh pass pass AC KC AH TD pass pass pass pass TC JC KC 8C 8S 7S JS reveal TS AD pair 7D JD QD TD JH 7H 9H 8H QH TH AH KH
play dhaka makes-void 3 7D TC 99 86 E JC AD 7C AC 16 17 pass 18 pass pass trump:C pass pass 7H 7D TC KS pass pass pass pass JS 7S KS 8S QH 8H 7H AH QS reveal 9C pair 9S AD TH QC
play dhaka makes-void 3 8D AS 100 9 W AS KC AC 9S 16 pass pass pass trump:S pass pass 8D TD KS TS pass pass pass pass KS QS 7S reveal 7C TS JS 8S 9C JC TC 8C KC TH JH QH TD 8H KH
play dhaka partners-void 5 KD 7S 100 85 N 7S TC KH JH 16 17 pass pass pass trump:H pass pass QD JS KD 9H pass pass pass pass 8H KH reveal 8D QH JS KS TS 8S TC JC QC 9C 9D TH 7D QD 7H AD JH 7C
play dhaka partners-void 5 QS 7D 86 42 W TC KH 9H JD 16 pass pass 17 pass secret double redouble TD 7D QS 9S pass pass pass pass JD 8D AD KD TD 9D QD 7H 8S 7S TS 9S TC reveal trump:C KS 8C 7C
play dhaka risks-ruff 1 AC 9S 99 0 S 8S 9S 9C QH 16 pass pass pass trump:seventh pass pass AC 7C TH KD pass pass pass pass 8D TD QD KD QS AD 8S JS 8C TC JC 7C 8H TH JH 9H 7H KS AH QH KH reveal QC 9C 7S TS
play dhaka risks-ruff 3 7H AD 19 8 E QC AD 9D AS 16 pass pass pass secret pass pass 7C TD 7H 9S pass pass pass pass 8C JC QC TC 7D TD JD 8D 9C reveal trump:H TH KC 7C QS 7S AS JS TS QD 8S 9S
play dhaka risks-ruff 5 KH 8D 32 9 W 8D QH 9D KH pass 16 pass pass secret pass pass JS 8S TC AD pass pass pass pass JS QS AS reveal trump:H TH 7C pair TC 7H KC 9S KS 7D 8S TS 7S 8C QH
play dhaka saves-pair 5 AC QC 30 13 N KC QS KD QC 16 pass pass pass secret pass pass AC KS TH 8H pass pass pass pass QD KD TD JD QH 7D 8H AH 7S 9S JS QS 7C
play dhaka saves-trumps 3 7D 7H 42 26 W 7H TC TS 7D 16 pass pass pass trump:seventh pass pass JH 9C 8H 9H pass pass pass pass 9H reveal 8C KH QH TS AS KS JS JC TC JD 7C 7S
play dhaka saves-trumps 3 9D TC 50 37 W TC TS 7S JC 16 pass pass pass trump:C pass pass AS 9D AH QC pass pass pass pass JC 8C AD 7C QC AC reveal QS KC QH 8H TH AH TS 8S KS JS 7H
play dhaka saves-trumps 5 AH 9D 94 89 S JD TD TH AH 16 pass pass 17 pass trump:D double pass pass JH 8S 9D 8C pass pass pass pass JS QS TS 8S KC QC JC 8C TC TH 9C reveal AD 7D KD JD 8D
play dhaka takes-trick 1 AH QH 100 91 W 7D JH 9C AH 16 pass pass pass trump:H pass pass 8S QH 9S AS pass pass pass pass 8S KS TH 7S KC JC TC 9C JD TD 7D QD 8D 7H AS 9D KH KD 8H
play dhaka takes-trick 1 JH 7H 99 51 S 7H KS AC 9D 16 17 pass 18 18 pass pass secret pass pass JH 9S 7C 7S pass pass pass pass JS QS TS KS TC JC KC AC 8C 7D 7C KH QH 8H
play dhaka takes-trick 2 9H QH 47 25 E AS QH 8S 9S 16 17 17 18 18 pass pass pass secret pass pass AC 7D 9H AD pass pass pass pass 7S JS 8S TS TD AD JD reveal trump:C QC 9C KC AC 8C 7C QS 7D KH 8H KS
play dhaka takes-trick 2 9S 7S 46 39 S 9H 9S 7S QH 16 pass pass 17 17 pass secret pass pass AD JD KC AS pass pass pass pass JH KH TC QH 8H AH reveal trump:H 8D 9H JD TD 7D QD AS KS 8S JS JC KC 7C AC QS
play dhaka takes-trick 2 9S 8S 66 29 E 7H 8S QC 8D 16 17 pass pass pass secret pass pass 8H 9S AC TD pass pass pass pass JD 9D TD 7D JC 7C AC KC QS KS
play dhaka takes-trick 3 TS 8D 53 36 W TS QH 9S 7S 16 pass pass pass trump:S pass pass KC 8D JD AH pass pass pass pass 7S AS reveal 7C QS KH 9H TH AH 8C JC KC TC QD JD 9D KD
play dhaka takes-trick 5 AD 7H 100 21 W 7H JD 8H 9C 16 pass pass pass trump:seventh pass pass AD 7S KC 7D pass pass pass pass 7S AS KS 9S KD 7D 9D 8D 8C QC 7C 9C JD QD TD reveal AC KC TC JC QS 8S TS
play dhaka takes-trick 5 JD AD 92 44 S TC 9C TS JD 16 pass pass 17 pass trump:C pass pass AD 7C 8S KH pass pass pass pass JH 7H TH KH JS KS AS 8S QC 8C KC TC 7C 7S JC QH 9S QS TS KD 7D TD
play kolkata cashes-winner 3 JD 9D 53 33 W JD 8H 7H TD 16 pass pass 17 17 18 18 19 19 20 pass secret pass pass 7S JH 9D 8C pass pass pass pass 8S TS 7S JS 9C KS AC 8C JC reveal trump:C AS 7C 7H AD 8D 7D
play kolkata cashes-winner 3 JD TD 33 8 E JD 7S AS AC pass 16 pass 17 pass secret pass pass TC 8H KS TD pass pass pass pass TC JC KC 9C JS 9S 8S 7S QH TH JH 8H TS AS reveal trump:S 8C KD KS QC 7H QS AC QD 7C KH
play kolkata cashes-winner 4 AH QC 62 55 E QC 7D AH QH pass 16 pass pass secret pass pass JH AD KH QD pass pass pass pass JH 9H 9S 7H
play kolkata chooses-lead 1 JC JH 77 9 S QS 8D 7D JC 16 pass pass pass secret pass pass 7S QD JH AD pass pass pass pass JS TS KS QS AS reveal trump:reverse JD 8S 7S 7D TD TH 9D 8D KD TC QC AD 8H AC AH QD KH QH 7H
play kolkata chooses-lead 3 9D KC 44 6 S QS KC AH TC 16 pass 17 pass pass secret pass pass 9D 9S QH 7H pass pass pass pass 7S KS JS QS TS 9S AS 8S QH reveal trump:H TD TH 9H JH 7H QD 7C 8H AH KD 9C
play kolkata chooses-lead 3 QH 7S 99 45 S 7S QH JS 9D pass pass 16 pass secret pass pass 9H JC TD 8H pass pass pass pass TC 7C 8C JC 8H TH KH JH 7D TD QD 8D 9H 7H AH reveal trump:D AD QC 9D KC TS JS AS KS QS
play kolkata chooses-lead 5 AC TD 39 28 N AC 7H 9C TD 16 pass 17 pass pass secret pass pass JD 9H JC AS pass pass pass pass QH 9H JH TH AH KH TS 7H 8C QC KC JC 9C TC 9S 7C JD 7D 8D KD
play kolkata chooses-lead 5 JC KS 77 46 S QD QC 9H JC pass pass 16 pass secret pass pass QH 8S 7D KS pass pass pass pass 7C 9C reveal trump:reverse 9S QC TD TH 8D 7D QD JD JS AD
play kolkata chooses-lead 5 TH KS 35 21 E JS JD AD KS 16 pass pass pass trump:D pass pass KH AC QH TH pass pass pass pass QH AH JH 8H 7C JC AC TC 7D AD 9D 8D KD QS TD JD JS 8S 9C 7S
play kolkata chooses-lead 5 TS QC 39 3 S 7C 9S TS QD 16 17 pass pass pass secret pass double pass pass AH 7H QC 8H pass pass pass pass JH reveal trump:D 7D TH 7H JD 8D QD KD 8C KC 7C TC 9D TD 9C 8H 9H AD QH AH KS 8S 9S AS
play kolkata counts-points 2 AD 7D 100 2 N AC JD 9C TH 16 17 17 pass pass pass secret pass pass 7D 7H 7S AD pass pass pass pass 8C AC JC QC JH QH 9H 7H KC 7C TC 9C JD 8D JS QD 7S AS 8S 8H 9S QS KH reveal trump:D
play kolkata draws-trumps 3 QH KS 65 54 W JD AH 9H QH 16 pass 17 pass pass trump:H pass pass KS 8H 7C TS pass pass pass pass JC AC 7C 8C 7D 8D JD QD 8H TH reveal QS 7H QC 9C KH 9H
play kolkata draws-trumps 5 QH 8D 71 47 W AD QS 8D JD 16 17 pass 18 18 19 19 pass pass secret pass double pass pass TC QH AH 8H pass pass pass pass JC reveal trump:H 7H TC 9C QD JD KD TD 8H 9H 7D KH KC 8C TS QS AC QC 9S AH
play kolkata feeds-opponents 3 QC AS 48 19 S JS QC 8S AS 16 pass pass 17 17 18 18 19 19 pass secret pass pass 9S TH 8H TD pass pass pass pass JD QD KD TD QS 7S TS JS TH AH KH JH 9D reveal trump:D 8S AD KS 7H 8H 9H 8C 7D 9C 7C
play kolkata feeds-opponents 5 8H TH 55 36 N 8C 7C KC 7S pass 16 pass pass trump:reverse pass pass 8H AC JC TH pass pass pass pass TS 7S JS 8S 8D 7D JD reveal JC QH KH
play kolkata feeds-partner 1 9D QD 49 39 S TS 7H 7C 9D pass 16 pass pass secret pass pass 9C QD 8C 7S pass pass pass pass JH KH AH 7H TH 9H reveal trump:H KC TS JC TC 9C QC JD 8D
play kolkata feeds-partner 3 AS 8S 100 54 W 8S QD AS 7D 16 pass pass pass secret pass pass 7S QC AD 9S pass pass pass pass 9C KC QC 8C JC KS AD TD KH 9H reveal trump:C 7D JH JD 9D 8D QD JS TC TS 9S AC KD 7S QS 7C 8H
play kolkata feeds-partner 3 TH KH 79 41 E 8H 8S AD TH pass 16 17 pass pass secret pass pass QD KH JH 9C pass pass pass pass QD JD reveal trump:C KC 7D AH 7H JH QH 8S JS QS 9S TS KS 8D 9C AD KD 7C 9D 9H TC 8H AS QC
play kolkata feeds-partner 5 9C AS 98 87 N 9H 8S KS QC 16 pass pass pass secret pass pass 9D AS 7S 9C pass pass pass pass 8D 9D reveal trump:D 8C QD 7S TS QS JS KD 9H 7H JD AD TD
play kolkata feeds-partner 5 9D QD 22 7 E JS AH KD QD pass 16 pass 17 pass secret pass pass JD KH 9S 9D pass pass pass pass JS QS 7S TS JD 7D TD reveal trump:C QC 7C KH KC 8C 7H 9H JH AH TC
play kolkata feeds-partner 5 TH 9C 59 45 E JH KH 8C QS pass 16 pass 17 pass secret pass pass JS 9H 9C TH pass pass pass pass 9H QH 8H 7H JS 8S KS 7S QS AS 9S TS JC reveal trump:D TD 8C TC JD KH 7D KD 8D
play kolkata guards-nine 1 7S 9S 71 55 N TH QH AH 7H 16 17 17 18 pass pass pass trump:H pass pass 8H 9S 7S AC pass pass pass pass JD reveal 7H 8D 9D 8H KH JH 7D KC JC AC TC TS
play kolkata guards-nine 3 7S 9S 16 2 S 7H KC 9S QD pass 16 pass pass secret pass double pass pass 7S TH 8H KH pass pass pass pass JH QH 9H KH 7C reveal trump:S TS TC KC pair QS JC
play kolkata keeps-winner 2 JH 8H 38 22 S 8D 8H JC AS 16 pass pass pass secret pass pass AC JD 7D JH pass pass pass pass QC TC reveal trump:reverse QD AC 7H AH KH
play kolkata keeps-winner 2 QS 7S 69 58 E QD 7S 9C QS 16 pass pass pass trump:reverse pass pass JH 7D JC QH pass pass pass pass JC QC AC TC JH KH TH AH 9C 7C KC 8C QH 9H 8H 7H JS KS TD
play kolkata keeps-winner 3 7D JD 94 81 S 9S KC JC 7C pass 16 pass pass secret pass pass 7D TS TC JD pass pass pass pass JS AS 9D TS 7S AH reveal trump:C AC 9S KD
play kolkata keeps-winner 3 KC 7C 56 43 N JH 7S QS 7C pass 16 17 17 pass pass trump:reverse pass pass KC KS AD KD pass pass pass pass AC
play kolkata keeps-winner 3 KD 8D 42 31 N KD 8S 7S 9C pass 16 pass pass trump:reverse pass pass 8C 7C 7H 8D pass pass pass pass 9H 7H JH 8H JD AD 7D
play kolkata keeps-winner 3 KS JS 88 48 E JS AC AD AS 16 pass pass pass trump:S pass double pass pass QH 8C 8H KS pass pass pass pass AD TD QD JD JC 8C 9C QC TH 8H 9H JH 9D 7D QH KD 8S 7S
play kolkata keeps-winner 3 QH JH 60 43 W JC TS AS 7S pass 16 17 pass pass trump:S pass pass AC QH 7D JH pass pass pass pass 8S 9S 7S JS AD KD JD 7D KH
play kolkata keeps-winner 3 TC 7D 93 83 E 8C JS 7C 9H 16 pass pass pass trump:reverse pass pass TC JH 7D AS pass pass pass pass JH 8H TH 7H JS 7S 8S TS 9H reveal TD 9C QH AH AS AC QS KH
play kolkata keeps-winner 3 TS 7S 78 65 S JC 9H 9D TS 16 pass pass pass secret pass pass JD AD 8C 7S pass pass pass pass QC 9C KC JC JD TD 8D KD 9D 7D QD reveal trump:reverse 9S 7H AH 8H 9H TH JH QH 8C KH
play kolkata keeps-winner 4 9D QD 97 84 N 9C 7H QD 9D 16 pass pass pass secret pass pass JD KC TC 8D pass pass pass pass JH 7H 9H KH TD JD 7D KD TC 8C QC AC AD 8D TH reveal trump:C 7C KS TS 9C 8S
play kolkata keeps-winner 4 9H JD 52 41 S 9S JS 9H JD 16 pass pass 17 17 18 pass trump:S pass pass AH AD 7C QH pass pass pass pass JH 7H KH QH 7S QS KS JS 7C QC JC AC 8C 8H AD 9C TS reveal TH 8S 9S
play kolkata keeps-winner 4 AC 7S 75 57 E AD AC 9D 8S pass 16 17 17 18 pass pass secret pass pass 7S AS AH TD pass pass pass pass TD 7D reveal trump:S 9S KD pair QH JH AH TH 7H
play kolkata keeps-winner 4 QC JC 95 79 N JD AH QH AS pass 16 pass pass trump:H pass pass JC 9H AC QC pass pass pass pass JH QH 7H KH QD JD AD 7D AS JS 8S 9S 8H TH reveal TD 9H
play kolkata keeps-winner 5 7H JH 30 22 W JH 7H QH QS pass pass 16 pass trump:H pass pass KD AH KS QC pass pass pass pass TS 8S QS JS 7D TD JD KD 8H QH 7S KC
play kolkata keeps-winner 5 8D TH 73 59 W 8H 9H TD 7C pass 16 17 pass pass trump:H pass pass 9S 8D TH KC pass pass pass pass KS JS 9S 7S 7H 8H JH QH 9C reveal AH QC KC TS QS 7C 9D 8S JC
play kolkata keeps-winner 5 AD 7H 75 61 N 7D AD QS QD pass 16 pass pass trump:D pass pass JH 9C 9D 7H pass pass pass pass JC 9C KC 8C TC QS 7C reveal KD AH 8H JH QH QD 8D TS KS
play kolkata makes-void 3 AC AH 100 67 N 9H AC 7H 8C pass 16 17 17 pass pass trump:H pass pass AS TS TH AH pass pass pass pass KH 7H 7S 8H TD 8C 9D JD KS 9S TS JS 8S QC reveal KC AS TH QS JH 7D KD 8D
play kolkata makes-void 3 KH QS 100 80 W AS AH 9S QS 16 pass 17 pass pass trump:S pass pass 8S KH 7C QH pass pass pass pass KD JD reveal 9S TD 8S TS 7S JS 9D 7C 8D AD 7D QH TH KS JC TC AH 8C KC AC
play kolkata saves-trumps 5 7C 9S 57 19 N JS 7S TH QD pass 16 pass pass trump:S pass pass 7C 9H JC 9S pass pass pass pass JD QD 7D KD JH TH AH KH 9D reveal 7S TS TD 7H 8H QH 9H JC KC QC TC JS QS 8S AS
play kolkata saves-trumps 5 8H AH 90 82 N 8H JS KH AH pass 16 pass pass trump:H pass pass 7H JD TC KS pass pass pass pass 8D JD KD AD 7H 9H TH 9S 7S TS 8S KS 9C AC TC 7C 8C 9D reveal
play kolkata saves-trumps 5 AH JS 88 82 S KC AS JS 7S pass 16 pass 17 pass trump:S pass pass QS 7D TH AH pass pass pass pass QC TC JC KC 7H TH 9H JH KD JD 7D QD 8D reveal 7S 7C 9D
play kolkata saves-trumps 5 QC JH 85 57 E TH QC QH JH 16 pass pass pass trump:H pass pass 8D 8C KH AS pass pass pass pass 8D AH JD 7D 7S QS AS JS 9C AC TC 8C 7H 8H reveal QD TH pair
play kolkata saves-trumps 5 TC JH 95 85 E TS KS AH JH 16 pass pass pass trump:H pass pass JC TC AS KH pass pass pass pass TS JS QS 7S 7C 8C AC JC KS 8S 9S reveal 9H TH AH 8H 7H
play kolkata takes-trick 1 9D QD 100 0 W 9D QS 7H AC pass 16 pass pass secret pass pass 9H QD TC JC pass pass pass pass 9S TS QS reveal trump:D 7D 7C AS KC TC JC 8C JS TD JH 7H TH AD 7S QH AC QC 8S KH 9H 8H 8D KD
play kolkata takes-trick 5 7H 9H 56 50 W QH 7H 9H AC 16 pass pass pass secret pass pass AS QS AH QD pass pass pass pass JH 8H
play kolkata takes-trick 5 9H KH 96 70 N KS JC KC QC pass 16 pass pass trump:C pass pass JS 8D KH 9H pass pass pass pass 8S JS 7S TS 8D 9D 7D TD 9C 8C TC JC QC TH AC 7C 7H AH
play kolkata takes-trick 5 QD QH 97 87 E 8C JD KC 7C 16 pass pass pass trump:reverse pass pass TS QH QD 9D pass pass pass pass JD 8D AD KD 9D TC JC 7D
"""

WITHDRAWN = ""
